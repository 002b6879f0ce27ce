//! The board on the bench, edited by tap or by keyboard.

use dungeon_art::race as art;
use dungeon_engine::race::{Analysis, Board};
use leptos::prelude::*;

use super::bench::BoardBench;
use super::heat;
use super::tools::Tool;
use crate::race::board::Spaces;
use crate::race::text::names::space_name;
use crate::text::{phrase, t};

#[component]
pub fn EditableBoard(
    bench: RwSignal<BoardBench>,
    board: Memo<Board>,
    analysis: Memo<Analysis>,
    #[prop(into)] tool: Signal<Tool>,
    #[prop(into)] shows_heat: Signal<bool>,
) -> impl IntoView {
    let use_tool = move |space: u8| {
        bench.update(|bench| {
            bench.edit_board(tool.get_untracked().edit(&bench.work().board, space))
        });
    };
    let wanted = RwSignal::new(1_u8);
    // The board may have become shorter since the cursor last moved.
    let cursor = move || wanted.get().min(board.read().exit());
    let step = move |by: i8| {
        wanted.set(untrack(cursor).saturating_add_signed(by));
        let space = space_name(&board.read_untracked(), untrack(cursor));
        bench.write().say(phrase!("workshop-at", space = space));
    };
    let on_key = move |key: web_sys::KeyboardEvent| {
        match key.key().as_str() {
            "ArrowRight" | "ArrowUp" => step(1),
            "ArrowLeft" | "ArrowDown" => step(-1),
            "Enter" | " " => use_tool(untrack(cursor)),
            _ => return,
        }
        key.prevent_default();
    };
    let heat = Memo::new(move |_| {
        let landings = &analysis.read().landings;
        if shows_heat.get() { heat::tints(landings) } else { vec![0; landings.len()] }
    });
    view! {
        <svg
            class="race-board"
            role="application"
            tabindex="0"
            aria-label=t!("workshop-board")
            viewBox=move || art::view_box(&board.read())
            on:keydown=on_key
        >
            <g aria-hidden="true" inner_html=move || art::picture(&board.read())></g>
            <Spaces board tap=use_tool heat=Signal::from(heat) />
            <path class="cursor" d=move || art::outline(&board.read(), cursor())></path>
        </svg>
    }
}
