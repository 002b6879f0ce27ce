//! Equal answers as cards, in the place of the main button.

use leptos::prelude::*;

use super::controls::OfferButton;
use super::keys::MAIN_BUTTON;
use crate::browser::focus;
use crate::play::action::{Action, Aid};
use crate::play::phase::State;
use crate::play::question::{Figure, Offer, PlanCard};
use crate::play::table::Table;
use crate::text::t;
use crate::widgets::Art;

#[component]
pub fn PlanCards(table: Table) -> impl IntoView {
    let offered = Memo::new(move |_| {
        let question = table.question.read();
        let is_due = table.state.get() == State::Waiting && !question.plans.is_empty();
        is_due.then(|| (question.plans.clone(), question.others.clone()))
    });
    // The focus goes to the group and not to a card, so that a repeated Enter chooses nothing.
    Effect::watch(move || offered.track(), |_, _, _| focus::rescue(MAIN_BUTTON), false);
    move || {
        let (cards, others) = offered.get()?;
        let cards = cards.into_iter().map(|card| view! { <Card table card /> });
        let more = (!others.is_empty()).then(|| {
            let others = others.into_iter().map(|offer| view! { <OfferButton table offer /> });
            view! {
                <details>
                    <summary class="button" aria-label=t!("plans-more") title=t!("plans-more")></summary>
                    <div>{others.collect_view()}</div>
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
    let PlanCard { offer, goal, figures, is_hinted } = card;
    let Offer { action, label, detail, picture, is_shortcut, .. } = offer;
    let mark = if let Action::Aid(Aid::Plan(place)) = action { Some(place) } else { None };
    let figure = |Figure { icon, brief, words }| {
        view! {
            <span class="figure" class:minor=brief.is_none()>
                <Art of=icon />
                <b aria-hidden="true">{brief}</b>
                <span>{words}<span class="spoken">". "</span></span>
            </span>
        }
    };
    view! {
        <button
            data-plan=move || mark.filter(|_| table.state.get() == State::Waiting).map(|_| goal.to_string())
            data-mark=mark.map(|place| place.to_string())
            data-action=move || (!is_shortcut && table.state.get() == State::Waiting).then(|| action.to_string())
            class:hinted=is_hinted
            on:click=move |click| table.press(action, &click)
        >
            <small>{mark.is_none().then(|| view! { <Art of=picture /> })}<span>{detail}</span></small> " "
            <strong>{label}</strong> " "
            <span class="figures">{figures.into_iter().map(figure).collect_view()}</span>
        </button>
    }
}
