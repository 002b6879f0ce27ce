//! The forge's screen: the card, the controls that change it, and its trial.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{Class, MadeClass};
use leptos::prelude::*;

use super::bench::Bench;
use super::card::ForgedCard;
use super::editor::{Bases, Figures, Identity, Powers, Refusal, Supplies};
use super::shelf::{Shelf, ShelfList};
use super::target::TargetField;
use super::trial::{Stage, Trial};
use super::verdict::Verdict;
use crate::browser::address_bar;
use crate::memory::classes;
use crate::plan::Draft;
use crate::route::{Param, Route};
use crate::text::{flaw, t};
use crate::widgets::{Alerts, Art, ShareLink, Sheet, icon};

#[component]
pub fn Forge(class: Param<MadeClass>, seat: Option<usize>) -> impl IntoView {
    let sent = class.value().unwrap_or_else(|cause| {
        Alerts::get().warn(t!("forge-unreadable", reason = flaw(&cause)));
        None
    });
    let first = sent.or_else(classes::left_on_bench).unwrap_or(Class::Hero.into());
    let shelf = Shelf::new(&first);
    let (bench, trial) = (RwSignal::new(Bench::new(first)), Trial::new());
    let class = Memo::new(move |_| bench.read().class.clone());
    // The address follows the class, so a reload keeps it. One that is only looked at does not
    // displace the one that was left here.
    let keep = move |class: &MadeClass| {
        address_bar::relabel(&Route::Forge(Param::Valid(class.clone()), seat));
        classes::leave_on_bench(class);
    };
    Effect::watch(move || class.get(), move |class, _, _| keep(class), false);
    let revision = Memo::new(move |_| bench.read().revision);
    Effect::watch(move || revision.get(), move |_, _, _| trial.discard(), false);
    Effect::new(move || {
        if let Some(found) = trial.finding() {
            bench.write().adopt(found);
        }
    });
    let link = Signal::derive(move || address_bar::absolute(&Route::Forge(Param::Valid(class.get()), None)));
    view! {
        <Sheet title=t!("forge-title") class="forge">
            <div class="anvil">
                <article class="forged-card" tabindex="0" aria-label=t!("forge-card")>
                    {move || view! { <ForgedCard class=class.get() /> }}
                </article>
                <button
                    class="round"
                    aria-label=t!("undo")
                    title=t!("undo")
                    aria-disabled=move || (!bench.read().can_undo()).to_string()
                    on:click=move |_| bench.write().undo()
                >
                    <Art of=icon!("anticlockwise-rotation") />
                </button>
            </div>
            <div class="choices">
                <Bases bench />
                <Identity bench />
                <Figures bench />
                <Powers bench />
                <Supplies bench />
                <OwnTarget bench trial />
                <ShelfList shelf bench />
                <section class="parchment">
                    <h2>{t!("forge-share")}</h2>
                    <ShareLink link for_scanning=link>
                        <input readonly prop:value=link />
                    </ShareLink>
                </section>
            </div>
            <section class="parchment trial" aria-label=t!("forge-trial")>
                <Refusal bench />
                <Verdict trial />
                <Actions class trial shelf seat />
            </section>
        </Sheet>
    }
    .into_any()
}

#[component]
fn OwnTarget(bench: RwSignal<Bench>, trial: Trial) -> impl IntoView {
    let set = move |target: Option<u32>| {
        // A trial in progress would overwrite it.
        if trial.stage.get_untracked() == Stage::Playing {
            trial.stop();
        }
        bench.write().choose_target(target);
    };
    view! {
        <section class="parchment">
            <h2>{t!("setup-targets")}</h2>
            <p>{t!("forge-target.detail")}</p>
            <TargetField
                label=t!("forge-target")
                target=Signal::derive(move || bench.read().class.target)
                usual=Signal::derive(move || bench.read().class.base.target(Size::Standard, true))
                set
            />
        </section>
    }
}

#[component]
fn Actions(
    class: Memo<MadeClass>,
    trial: Trial,
    shelf: Shelf,
    seat: Option<usize>,
) -> impl IntoView {
    let is_playing = Memo::new(move |_| trial.stage.get() == Stage::Playing);
    let is_ready = move || class.read().target.is_some() && !is_playing.get();
    let is_saved = Memo::new(move |_| shelf.has(&class.read()));
    let try_out = move |click: web_sys::MouseEvent| match is_playing.get_untracked() {
        // A double click must not stop what it began.
        _ if click.detail() > 1 => {}
        true => trial.stop(),
        false => trial.start(&class.read_untracked()),
    };
    let play = move |_| {
        let class = class.get_untracked();
        if !class.is_standard() {
            shelf.save(&class);
        }
        address_bar::go(&Draft::with_class(&class, seat));
    };
    view! {
        <div class="deeds">
            <button class:primary=move || !is_ready() data-try="" on:click=try_out>
                <Art of=icon!("scales") />
                {move || if is_playing.get() { t!("forge-stop") } else { t!("forge-find") }}
            </button>
            <button on:click=move |_| shelf.save(&class.read_untracked())>
                {move || view! { <Art of=if is_saved.get() { icon!("check-mark") } else { icon!("save-arrow") } /> }}
                <span aria-live="polite">
                    {move || if is_saved.get() { t!("forge-saved") } else { t!("shelf-save") }}
                </span>
            </button>
            <button class:primary=is_ready on:click=play>
                <Art of=icon!("play-button") />
                {t!("forge-play")}
            </button>
        </div>
    }
    .into_any()
}
