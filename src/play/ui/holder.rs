//! The head of a hand: whose it is, whether their turn has come, and the way to the board.

use dungeon_engine::Seat;
use leptos::prelude::*;

use crate::browser::sound::Sound;
use crate::browser::{stay_awake, vibrate};
use crate::play::Change;
use crate::play::command::Command;
use crate::play::note::Note;
use crate::play::phase::State;
use crate::play::table::Table;
use crate::text::{phrase, t};
use crate::widgets::{Art, icon};

/// Over the board, only its last button is seen.
#[component]
pub fn Holder(table: Table) -> impl IntoView {
    let Table { hand, viewer, .. } = table;
    // A phone that sleeps hears nothing of its turn.
    stay_awake();
    call_each_player(table);
    tell_of_screen(table);
    let change_of_plan = Memo::new(move |_| table.question.read().change_of_plan.clone());
    Effect::new(move || change_of_plan.get().into_iter().for_each(|note| table.explain(note)));
    let is_own_turn = Memo::new(move |_| table.is_own_turn());
    let whose = move || {
        let seat = viewer.get();
        let (piece, name) = (table.piece(seat), table.name(seat));
        let call = is_own_turn.get().then(|| t!("live-notification"));
        view! { <Art of=piece /><p><b>{t!("hand-of", name = name)}</b> " " <strong>{call}</strong></p> }
    };
    let next = Memo::new(move |_| {
        let people = hand.people.read();
        let after = people.iter().find(|seat| seat.0 > viewer.get().0).or(people.first());
        let is_free = hand.is_up.get() && !table.is_own_turn();
        let seat = *after.filter(|&&seat| is_free && seat != viewer.get())?;
        Some((seat, table.piece(seat), table.name(seat)))
    });
    let pass_on = move |_| {
        hand.taker.set(next.get_untracked().map(|(seat, ..)| seat));
        table.command(Command::PassOn);
    };
    let next_face = move || {
        let (_, piece, name) = next.get()?;
        Some(view! { <Art of=piece />{t!("choose-pass-on", name = name)} })
    };
    let other_side = move || {
        let game = table.kind.word();
        let (icon, label) = match hand.is_up.get() {
            true => (icon!(later "treasure-map"), t!("hand-show-board", game = game)),
            false if table.manner.has_sheets => {
                (icon!(later "poker-hand"), t!("hand-show", game = game))
            }
            false => (icon!("rolling-dices"), t!("hand-show", game = game)),
        };
        view! { <Art of=icon />{label} }
    };
    view! {
        <div class="holder" style=("--token", move || dungeon_art::token::colour(table.token(viewer.get())))>
            {whose}
            <button hidden=move || next.read().is_none() on:click=pass_on>{next_face}</button>
            <button class="turn-over" hidden=move || !hand.is_on_screen.get() on:click=move |_| hand.turn_over()>{other_side}</button>
        </div>
    }
}

/// Says why the hand has given way to the board, until it is back.
fn tell_of_screen(table: Table) {
    let tell = move |&is_there: &bool, _: Option<&_>, _| {
        let gone = phrase!("night-screen-gone");
        let note = Note::new(icon!("three-friends"), gone.clone(), gone.part("text"));
        match is_there {
            true => table.note.maybe_update(|open| open.take_if(|it| *it == note).is_some()),
            false => table.explain(note),
        }
    };
    Effect::watch(move || table.hand.is_on_screen.get(), tell, false);
}

/// Buzzes at the first question of each turn. The table's own chime calls a device only once, so
/// those who share one have another.
fn call_each_player(table: Table) {
    Effect::new(move |called: Option<Option<Seat>>| {
        let (turn, called) = (table.turn.get(), called.flatten());
        if !table.is_own_turn() {
            return None;
        }
        table.hand.taker.change_to(None);
        if table.state.get() != State::Waiting || called == Some(turn) {
            return called;
        }
        vibrate();
        if called.is_some() && table.settings.sound.is_on() {
            Sound::Turn.play();
        }
        Some(turn)
    });
}
