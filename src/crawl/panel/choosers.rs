//! Choices with too many answers for a row of buttons: a prize, or a far target.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Step};
use leptos::prelude::*;

use super::steppers::chosen_mix;
use crate::crawl::pictures;
use crate::crawl::text::{names, offers};
use crate::play::{Change, Shown};
use crate::text::t;
use crate::widgets::{Art, icon};

/// A list of steps that stays folded until it is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Fold {
    Jumps,
    Gazes,
}

impl Fold {
    pub fn holds(self, step: Step) -> bool {
        matches!((self, step), (Self::Jumps, Step::Teleport(_)) | (Self::Gazes, Step::Gaze(_)))
    }

    /// The step that a tap on the map picks while this list is open.
    pub fn aimed_at(self, space: Space) -> Option<Step> {
        [Step::Teleport(space), Step::Gaze(space)].into_iter().find(|&step| self.holds(step))
    }
}

/// The list that is unfolded, if any. It folds again when the choice has been made.
pub type OpenFold = RwSignal<Option<Fold>>;

#[component]
pub fn Choosers(shown: Shown<Crawl>, fold: OpenFold) -> impl IntoView {
    Effect::new(move || {
        shown.choices.track();
        shown.table.steps.track();
        fold.change_to(None);
    });
    let drops = Memo::new(move |_| choices(shown, &|step| matches!(step, Step::Drop(_))));
    // A player uses the steppers, but the page promises an element for each step.
    let other_mixes = Memo::new(move |_| {
        choices(shown, &|step| matches!(step, Step::Equip(mix) if Some(mix) != chosen_mix(shown)))
    });
    let folded = |list| view! { <Folded shown list open=fold /> };
    view! {
        <Show when=move || !drops.read().is_empty()>
            <div hidden=move || !shown.table.question.read().plans.is_empty()>
                <Picks shown steps=drops is_seen=true />
            </div>
        </Show>
        {[Fold::Jumps, Fold::Gazes].into_iter().map(folded).collect_view()}
        <div hidden><Picks shown steps=other_mixes is_seen=false /></div>
    }
}

fn choices(shown: Shown<Crawl>, is_wanted: &dyn Fn(Step) -> bool) -> Vec<Step> {
    shown.choices.read().iter().copied().filter(|&step| is_wanted(step)).collect()
}

#[component]
fn Folded(shown: Shown<Crawl>, list: Fold, open: OpenFold) -> impl IntoView {
    let steps = Memo::new(move |_| choices(shown, &|step| list.holds(step)));
    let (icon, title) = match list {
        Fold::Jumps => (icon!("teleport"), "choose-jump"),
        Fold::Gazes => (pictures::CRYSTAL_BALL, "choose-gaze"),
    };
    let spell = move || {
        let position = shown.position.get();
        names::supply(offers::jump_spell(position.player(position.acting_seat())))
    };
    let is_open = Memo::new(move |_| open.get() == Some(list));
    let toggle = move |click: web_sys::MouseEvent| {
        click.prevent_default();
        open.set((!is_open.get()).then_some(list));
    };
    view! {
        <Show when=move || !steps.read().is_empty()>
            <details class="aiming" open=move || is_open.get()>
                <summary class="button" on:click=toggle><Art of=icon />{move || t!(title, spell = spell())}</summary>
                <Picks shown steps is_seen=is_open />
            </details>
        </Show>
    }
}

/// A button for each step. There may be ninety, so they are worded only once they can be seen.
#[component]
fn Picks(
    shown: Shown<Crawl>,
    steps: Memo<Vec<Step>>,
    #[prop(into)] is_seen: Signal<bool>,
) -> impl IntoView {
    let table = shown.table;
    let picks = move || {
        let (hinted, is_seen) = (table.hinted.get(), is_seen.get());
        let steps = if table.is_asking() { steps.get() } else { Vec::new() };
        shown.table.steps.track();
        offers::in_view(shown, |offers| {
            let pick = |step: Step| {
                let face = is_seen.then(|| offers.of(step)).map(|offer| {
                    view! {
                        {matches!(step, Step::Drop(_)).then(|| view! { <Art of=offer.picture /> })}
                        <span>{offer.label} " " <small>{offer.detail}</small></span>
                    }
                });
                view! {
                    <li>
                        <button
                            data-action=step.to_string()
                            class:hinted=hinted == Some(step.into())
                            on:click=move |click| table.press(step, &click)
                        >
                            {face}
                        </button>
                    </li>
                }
            };
            steps.into_iter().map(pick).collect_view()
        })
    };
    view! { <ul class="picks">{picks}</ul> }
}
