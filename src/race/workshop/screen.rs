//! The workshop's screen: the bench, and the panel beside it.

use dungeon_engine::race::{Board, MAX_SEATS, Size};
use leptos::prelude::*;

use super::bench::{Bench, Draft, Outcome};
use super::die::Die;
use super::editable::EditableBoard;
use super::faces::DieFaces;
use super::shelf::Shelf;
use super::tools::{Tool, Tools};
use crate::browser::{address_bar, entropy};
use crate::memory::boards;
use crate::race::layout::board_in;
use crate::race::text::names::size_options;
use crate::route::{Param, Route};
use crate::text::{phrase, t, tenths};
use crate::widgets::{Art, Choice, ShareLink, Sheet, Toggle, icon};

#[component]
pub fn Workshop(layout: Param<Board>) -> impl IntoView {
    let left = boards::left_on_bench().map(|(board, name)| Draft::new(board, name));
    let bench = RwSignal::new(Bench::new(board_in(layout), left));
    // A board that is only looked at does not displace the one that was left here.
    let draft = Memo::new(move |_| bench.read().draft.clone());
    let keep = |draft: &Draft| boards::leave_on_bench(&draft.board, draft.name.as_deref());
    Effect::watch(move || draft.get(), move |draft, _, _| keep(draft), false);
    let board = Memo::new(move |_| draft.read().board.clone());
    let analysis = Memo::new(move |_| board.read().analyse(MAX_SEATS));
    let (tool, shows_heat) = (RwSignal::new(Tool::Chest), RwSignal::new(true));
    let rounds = move || t!("workshop-rounds", rounds = tenths(analysis.read().rounds));
    let layout = move || Param::Valid(board.get());
    let link = Signal::derive(move || address_bar::absolute(&Route::Workshop(layout())));
    // The address follows the board, so a reload keeps it.
    Effect::new(move || address_bar::relabel(&Route::Workshop(layout())));
    view! {
        <Sheet title=t!("workshop-title") class="workshop">
            <div class="bench">
                <Tools chosen=tool />
                <EditableBoard bench board analysis tool shows_heat />
                <LastChange bench />
            </div>
            <section class="parchment">
                <h2>{t!("workshop-your-board")}</h2>
                <p aria-live="polite">{t!("workshop-length")} " " <b data-rounds="">{rounds}</b></p>
                <Toggle
                    label=t!("workshop-heat")
                    detail=t!("workshop-heat.detail")
                    on=shows_heat
                    set=move |on: bool| shows_heat.set(on)
                />
                <DieFaces bench die=Die::Pit />
                <DieFaces bench die=Die::Door />
                <StartAgain bench />
                <p class="buttons">
                    <a class="button primary" href=move || Route::setup_on(&board.read()).to_string()>
                        <Art of=icon!("play-button") />
                        {t!("workshop-play")}
                    </a>
                    <a class="button" href=move || Route::Print(layout()).to_string()>
                        <Art of=icon!("scissors") />
                        {t!("print-button")}
                    </a>
                </p>
                <Shelf bench />
                <h3>{t!("workshop-share")}</h3>
                <ShareLink link for_scanning=link>
                    <input readonly value=move || link.get() />
                </ShareLink>
            </section>
        </Sheet>
    }
    .into_any()
}

/// What the last change did. Each line is a live region of its own kind, and neither holds the other.
#[component]
fn LastChange(bench: RwSignal<Bench>) -> impl IntoView {
    let news = move || match bench.read().outcome.clone() {
        Outcome::Done(news) => Some(news.worded()),
        Outcome::Refused(_) => None,
    };
    let refusal = move || match bench.read().outcome.clone() {
        Outcome::Done(_) => None,
        Outcome::Refused(why) => Some(view! { <p role="alert" class="warning">{why.worded()}</p> }),
    };
    view! { <div class="outcome parchment"><p role="status">{news}</p>{refusal}</div> }
}

/// The changes that replace the whole board.
#[component]
fn StartAgain(bench: RwSignal<Bench>) -> impl IntoView {
    let size = Signal::derive(move || bench.read().draft.board.size());
    let empty = move |size: Size| {
        bench.write().replace(Draft::new(Board::empty(size), None), phrase!("workshop-emptied"))
    };
    let surprise = move |_| {
        let board = Board::generate(size.get_untracked(), entropy());
        bench.write().replace(Draft::new(board, None), phrase!("workshop-generated"));
    };
    view! {
        <Choice label=t!("workshop-size") options=size_options() chosen=size choose=empty />
        <p class="buttons">
            <button on:click=move |_| bench.write().undo()>
                <Art of=icon!("anticlockwise-rotation") />
                {t!("undo")}
            </button>
            <button on:click=move |_| empty(size.get_untracked())>{t!("workshop-clear-all")}</button>
            <button on:click=surprise>{t!("workshop-surprise")}</button>
        </p>
    }
}
