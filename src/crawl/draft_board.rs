//! A draft of classes: whose pick it is, the order, and the cards with those who have taken them.

use dungeon_engine::{Player, Seat};
use dungeon_live::ClassDraft;
use leptos::prelude::*;

use super::class_card::ClassCard;
use super::pictures;
use super::text::names;
use crate::plan::DraftCard;
use crate::text::{self, t};
use crate::widgets::{Art, Picture};

#[component]
pub fn DraftBoard(
    #[prop(into)] players: Signal<Vec<Player>>,
    #[prop(into)] cards: Signal<Vec<DraftCard>>,
    #[prop(into)] draft: Signal<ClassDraft>,
    /// Whether the one who must pick is at this device.
    #[prop(into)]
    may_pick: Signal<bool>,
    #[prop(into)] pick: Callback<(u8,)>,
) -> impl IntoView {
    let name = move |seat: Seat| Some(text::name(&players.read().get(seat.index())?.name));
    let class_of = move |seat: Seat| {
        let card = (*draft.read().picks.get(seat.index())?)?;
        Some(cards.read().get(usize::from(card))?.class.clone())
    };
    let chip = move |seat: Seat| {
        let token = players.read().get(seat.index())?.token;
        let token = Picture::Token(token, class_of(seat).as_ref().map(pictures::made));
        Some(view! { <span class="chip"><Art of=token /><bdi>{name(seat)}</bdi></span> })
    };
    let heading = move || match draft.read().turn.and_then(name) {
        Some(name) if may_pick.get() => t!("draft-own-pick", name = name),
        Some(name) => t!("draft-picking", name = name),
        None => t!("draft-done"),
    };
    let place = move |seat: Seat| {
        let class = move || class_of(seat).map(|class| names::made(&class).worded());
        view! {
            <li aria-current=move || (draft.read().turn == Some(seat)).then_some("step")>
                {move || chip(seat)} " " <span class="spoken">{class}</span>
            </li>
        }
    };
    let card = move |(card, DraftCard { class, target, is_hopeless }): (u8, DraftCard)| {
        let terms =
            if is_hopeless { t!("draft-hopeless") } else { t!("figures-target", gold = target) };
        let holder = move || draft.read().holder(card);
        let is_taken = Signal::derive(move || holder().is_some());
        let is_closed = move || is_taken.get() || !may_pick.get();
        let choose = move || {
            if !untrack(is_closed) {
                pick.run((card,));
            }
        };
        view! {
            <ClassCard class is_chosen=is_taken choose attr:aria-disabled=move || is_closed().to_string()>
                {terms} " " {move || holder().and_then(chip)}
            </ClassCard>
        }
    };
    view! {
        <section class="draft" class:own=may_pick>
            <div aria-live="polite">
                <h2>{heading}</h2>
                <ol>
                    <For each=move || draft.read().order.clone() key=|seat| seat.0 children=place />
                </ol>
            </div>
            <div class="class-cards">{move || (0..).zip(cards.get()).map(card).collect_view()}</div>
        </section>
    }
}
