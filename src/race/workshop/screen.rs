//! The workshop's screen: the bench, and the panel beside it.

use dungeon_engine::race::{Board, MAX_SEATS, Size};
use leptos::prelude::*;

use super::bench::{BoardBench, Sketch};
use super::die::SpecialDie;
use super::editable::EditableBoard;
use super::faces::DieFaces;
use super::shelf::SavedBoards;
use super::tools::{Tool, Tools};
use crate::browser::{address_bar, entropy};
use crate::race::layout::board_in;
use crate::race::text::names::size_options;
use crate::route::{Param, Route};
use crate::text::{phrase, t, tenths};
use crate::widgets::{Art, Choice, ShareLink, Sheet, Toggle, icon};
use crate::workbench::LatestRemark;

#[component]
pub fn Workshop(layout: Param<Board>) -> impl IntoView {
    let mut bench = BoardBench::open(board_in(layout).map(Sketch::from), Board::standard().into());
    bench.say(phrase!("workshop-begin"));
    let bench = RwSignal::new(bench);
    let board = Memo::new(move |_| bench.read().work().board.clone());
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
                <div class="workshop-news parchment">
                    <LatestRemark bench set_aside=|name| t!("workshop-set-aside", name = name) />
                </div>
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
                <DieFaces bench die=SpecialDie::Pit />
                <DieFaces bench die=SpecialDie::Door />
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
                <SavedBoards bench />
                <h3>{t!("workshop-share")}</h3>
                <ShareLink link />
            </section>
        </Sheet>
    }
}

/// The changes that replace the whole board.
#[component]
fn StartAgain(bench: RwSignal<BoardBench>) -> impl IntoView {
    let size = Signal::derive(move || bench.read().work().board.size());
    let start_again = move |board: Board, news| {
        let mut bench = bench.write();
        bench.start_again(board.into());
        bench.say(news);
    };
    let empty = move |size: Size| start_again(Board::empty(size), phrase!("workshop-emptied"));
    let surprise = move |_| {
        start_again(Board::generate(size.get_untracked(), entropy()), phrase!("workshop-generated"))
    };
    view! {
        <Choice label=t!("workshop-size") options=size_options() chosen=size choose=empty />
        <p class="buttons">
            <button
                aria-disabled=move || (!bench.read().can_undo()).to_string()
                on:click=move |_| bench.write().undo()
            >
                <Art of=icon!("anticlockwise-rotation") />
                {t!("undo")}
            </button>
            <button on:click=move |_| empty(size.get_untracked())>{t!("workshop-clear-all")}</button>
            <button on:click=surprise>{t!("workshop-surprise")}</button>
        </p>
    }
}
