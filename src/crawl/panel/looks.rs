//! The cover over what a person has seen in private.

use dungeon_engine::crawl::Crawl;
use leptos::prelude::*;

use crate::crawl::text::{notes, offers};
use crate::crawl::{pictures, privacy};
use crate::play::{Command, Shown, State, on_key};
use crate::text::t;
use crate::widgets::{Art, icon};

/// A gaze ends the turn, so its cover stays until its owner has looked, or has passed the device on.
#[component]
pub fn PrivateLooks(shown: Shown<Crawl>) -> impl IntoView {
    let table = shown.table;
    let is_choosing = move |seat| seat == table.turn.get() && !shown.choices.read().is_empty();
    // A phone that one person holds is private enough.
    let is_open = move || table.hand.is_up.get() && !table.is_shared();
    let owner = Memo::new(move |_| {
        let seat = table.confidant.get()?;
        let is_due =
            is_open() || is_choosing(seat) || table.looker.read().is_some() && table.is_at_rest();
        (is_due && !privacy::looks(&shown.game(), &shown.position.read(), seat).is_empty())
            .then_some(seat)
    });
    let next = Memo::new(move |_| {
        let (turn, is_asked) = (table.turn.get(), table.state.get() == State::Waiting);
        (is_asked && table.is_here(turn) && owner.get()? != turn).then_some(turn)
    });
    let uncover = move || {
        let Some(seat) = owner.get() else { return };
        let advises = is_choosing(seat) && (!table.is_unaided || table.hinted.get().is_some());
        table.explain(offers::in_view(shown, |offers| notes::private(offers, seat, advises)));
    };
    on_key(move |key| {
        if key == "v" {
            untrack(uncover);
        }
    });
    // A look that has been read and closed must not wait for the next person's tap.
    Effect::new(move |was_read: Option<bool>| {
        let is_read = table.note.read().as_ref().is_some_and(|note| note.is_secret);
        if was_read == Some(true) && !is_read && next.get_untracked().is_some() {
            table.command(Command::PassOn);
        }
        is_read
    });
    // A screen reader has heard whose look it is from the sentence.
    let name = move || table.is_shared().then(|| owner.get())?.map(|seat| table.name(seat));
    let seen = Memo::new(move |_| {
        let seat = owner.get().filter(|_| is_open())?;
        Some(notes::private_in_brief(&shown.game(), &shown.position.read(), seat))
    });
    let label = move || seen.get().unwrap_or_else(|| t!("choose-uncover"));
    view! {
        <Show when=move || owner.read().is_some()>
            <button data-private="" on:click=move |_| untrack(uncover)>
                <Art of=pictures::CRYSTAL_BALL />
                <span>{label} " " <small aria-hidden="true"><bdi>{name}</bdi></small></span>
            </button>
        </Show>
        <Show when=move || next.read().is_some()>
            <button on:click=move |_| table.command(Command::PassOn)>
                <Art of=icon!("next-button") />
                {move || next.get().map(|seat| t!("choose-pass-on", name = table.name(seat)))}
            </button>
        </Show>
    }
}
