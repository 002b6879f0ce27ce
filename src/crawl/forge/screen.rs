//! The forge's screen: the card, the controls that change it, and its trial.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{Class, Deck, MadeClass};
use leptos::prelude::*;

use super::bench::ClassBench;
use super::card::ForgedCard;
use super::editor::{Bases, Figures, Identity, Powers, Supplies};
use super::shelf::SavedClasses;
use super::target::{TargetField, targets_are_sound};
use super::trial::{ClassTrial, FairJob};
use super::verdict::Verdict;
use crate::browser::{self, address_bar};
use crate::plan::Draft;
use crate::route::{Param, Route};
use crate::text::{flaw, t};
use crate::widgets::{Alerts, Art, ShareLink, Sheet, icon};
use crate::workbench::{LatestRemark, SaveButton, TrialButton, TrialStage, UndoButton, is_stored};

#[component]
pub fn Forge(class: Param<MadeClass>, seat: Option<usize>) -> impl IntoView {
    let sent = class.value().unwrap_or_else(|cause| {
        Alerts::get().warn(t!("forge-unreadable", reason = flaw(&cause)));
        None
    });
    // The cards that the class will be played with, for every figure on the screen.
    let deck = Draft::table(seat.is_some()).crawl.deck;
    let is_amended = !deck.plays_as_standard();
    provide_context(deck.clone());
    let (bench, trial) =
        (RwSignal::new(ClassBench::open(sent, Class::Hero.into())), ClassTrial::new());
    let class = Memo::new(move |_| bench.read().work().clone());
    // The address follows the class, so a reload keeps it.
    let here = move || Route::Forge(Param::Valid(class.get()), seat);
    Effect::watch(here, |here, _, _| address_bar::relabel(here), false);
    let revision = Memo::new(move |_| bench.read().revision());
    Effect::watch(move || revision.get(), move |_, _, _| trial.discard(), false);
    Effect::new(move || {
        if let Some(found) = trial.finding() {
            bench.write().adopt(found, &deck);
        }
    });
    let link = Signal::derive(move || {
        address_bar::absolute(&Route::Forge(Param::Valid(class.get()), None))
    });
    view! {
        <Sheet title=t!("forge-title") class="forge">
            <div class="anvil">
                <article class="forged-card" tabindex="0" aria-label=t!("forge-card")>
                    {move || view! { <ForgedCard class=class.get() /> }}
                </article>
                <UndoButton
                    can_undo=Signal::derive(move || bench.read().can_undo())
                    undo=move || bench.write().undo()
                />
            </div>
            <div class="choices">
                <Bases bench />
                <Identity bench />
                <Figures bench />
                <Powers bench />
                <Supplies bench />
                <OwnTarget bench trial />
                <SavedClasses bench />
                <section class="parchment">
                    <h2>{t!("forge-share")}</h2>
                    <ShareLink link />
                </section>
            </div>
            <section class="parchment trial" aria-label=t!("forge-trial")>
                <LatestRemark bench set_aside=|_| t!("forge-shelf.set-aside") />
                <Verdict trial is_amended />
                <Actions bench class trial seat />
            </section>
        </Sheet>
    }
}

#[component]
fn OwnTarget(bench: RwSignal<ClassBench>, trial: ClassTrial) -> impl IntoView {
    let deck = expect_context::<Deck>();
    let set = move |target: Option<u32>| {
        // A trial in progress would overwrite it.
        if trial.stage.get_untracked() == TrialStage::Playing {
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
                target=Signal::derive(move || bench.read().work().target)
                usual=Signal::derive(move || deck.target(bench.read().work().base, Size::Standard, true))
                set
            />
        </section>
    }
}

#[component]
fn Actions(
    bench: RwSignal<ClassBench>,
    class: Memo<MadeClass>,
    trial: ClassTrial,
    seat: Option<usize>,
) -> impl IntoView {
    let deck = expect_context::<Deck>();
    let is_playing = Memo::new(move |_| trial.stage.get() == TrialStage::Playing);
    let is_ready = move || class.read().target.is_some() && !is_playing.get();
    let is_saved = Memo::new(move |_| {
        let text = class.read().to_string();
        bench.read().holding(&text).is_some_and(|it| is_stored::<MadeClass>(&it.name))
    });
    let save = move || {
        bench.write().save_class();
        browser::ask_to_keep_storage();
    };
    let play = move |_| {
        let class = class.get_untracked();
        if targets_are_sound() {
            if !class.is_standard() {
                save();
            }
            address_bar::go(&Draft::with_class(&class, seat));
        }
    };
    view! {
        <div class="deeds">
            <TrialButton
                label=t!("forge-find")
                stage=trial.stage
                is_primary=Signal::derive(move || !is_ready())
                start=move || trial.start(&FairJob::new(&class.read_untracked(), &deck))
                stop=move || trial.stop()
            />
            <SaveButton is_saved save=move || if targets_are_sound() { save() } />
            <button class:primary=is_ready on:click=play>
                <Art of=icon!("play-button") />
                {t!("forge-play")}
            </button>
        </div>
    }
}
