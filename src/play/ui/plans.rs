//! Equal answers as cards, in the place of the main button.

use leptos::prelude::*;

use super::keys::MAIN_BUTTON;
use super::notes::Legend;
use crate::browser::focus;
use crate::play::action::{Action, Aid};
use crate::play::phase::State;
use crate::play::question::{Figure, Offer, PlanCard};
use crate::play::table::Table;
use crate::text::t;
use crate::widgets::Art;

/// Its children are the smaller buttons, which it folds away.
#[component]
pub fn PlanCards(table: Table, children: ChildrenFn) -> impl IntoView {
    let offered = Memo::new(move |_| {
        let question = table.question.read();
        let is_due = table.state.get() == State::Waiting && !question.plans.is_empty();
        is_due.then(|| (question.plans.clone(), !question.others.is_empty()))
    });
    // The focus goes to the group and not to a card, so that a repeated Enter chooses nothing.
    Effect::watch(move || offered.track(), |_, _, _| focus::rescue(MAIN_BUTTON), false);
    move || {
        let (cards, has_more) = offered.get()?;
        let cards = cards.into_iter().map(|card| view! { <Card table card /> });
        let more = has_more.then(|| {
            view! {
                <details>
                    <summary class="button" aria-label=t!("plans-more") title=t!("plans-more")></summary>
                    <div><Legend entries=table.question.read_untracked().legend() />{children()}</div>
                </details>
            }
        });
        Some(view! {
            <div class="plans" role="group" tabindex="-1" aria-label=t!("plans")>
                <div>{cards.collect_view()}</div>
                {more}
            </div>
        })
    }
}

#[component]
fn Card(table: Table, card: PlanCard) -> impl IntoView {
    let (Offer { action, is_shortcut, .. }, goal) = (card.offer.clone(), card.goal);
    let mark = if let Action::Aid(Aid::Plan(place)) = action { Some(place) } else { None };
    let is_hinted = card.is_hinted;
    view! {
        <button
            data-plan=move || mark.filter(|_| table.is_asking()).map(|_| goal.to_string())
            data-mark=mark.map(|place| place.to_string())
            data-action=move || (!is_shortcut && table.is_asking()).then(|| action.to_string())
            class:hinted=is_hinted
            class:pressed=move || table.pressed.get() == Some(action)
            on:click=move |click| table.press(action, &click)
        >
            <PlanFace card />
        </button>
    }
}

/// What is printed on a card.
#[component]
pub fn PlanFace(card: PlanCard) -> impl IntoView {
    let PlanCard { offer: Offer { label, detail, picture, .. }, figures, .. } = card;
    let figure = |Figure { icon, brief, words, .. }| {
        let is_minor = brief.is_none();
        view! {
            <span class="figure" class:minor=is_minor>
                <Art of=icon />
                <b aria-hidden="true">{brief}</b>
                <span>{words}<span class="spoken">". "</span></span>
            </span>
        }
    };
    view! {
        <small><Art of=picture /><span>{detail}</span></small> " "
        <strong>{label}</strong> " "
        <span class="figures">{figures.into_iter().map(figure).collect_view()}</span>
    }
}
