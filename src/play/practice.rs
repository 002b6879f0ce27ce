//! Playing on from a moment of a finished game.

use dungeon_engine::Record;
use leptos::prelude::*;

use super::any_game::{AnyGame, with_record};
use super::presenter::Presenter;
use super::result::PRACTICE;
use crate::browser::address_bar;
use crate::memory::saves;
use crate::plan;
use crate::route::{Kind, Route};
use crate::text::t;
use crate::widgets::{Art, icon};

/// Saves and opens a separate game that goes on after the first `count` steps of this one.
pub fn begin(game: &dyn AnyGame, count: usize) {
    with_record!(game, |record| fork(record, count));
}

fn fork<G: Presenter>(record: &Record<G>, count: usize) {
    let mut practice = record.fork(count, saves::fresh_id());
    plan::carry_over(record, &mut practice);
    G::keep_for_practice(record, &mut practice);
    practice.notes_mut().set(PRACTICE, "");
    saves::store(&mut practice);
    address_bar::go(&Route::Play(Kind::of::<G>(), practice.id()));
}

#[component]
pub fn PlayFromHere(#[prop(into)] press: Callback<()>) -> impl IntoView {
    view! {
        <button data-practise="" on:click=move |_| press.run(())>
            <Art of=icon!("anticlockwise-rotation") />{t!("review-play-from-here")}
        </button>
    }
}
