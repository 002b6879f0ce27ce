//! Choosing a board, with its picture.

use dungeon_engine::crawl::map;
use dungeon_engine::race::{self, Board};
use leptos::prelude::*;

use crate::browser::entropy;
use crate::crawl::CrawlPreview;
use crate::plan::{BoardPlan, Plan, address};
use crate::race::{RacePreview, size_options};
use crate::route::{Kind, Param, Route};
use crate::text::t;
use crate::widgets::{Art, Choice, icon};

/// Board numbers that are picked for the player stay short enough to tell a friend.
const SHORT_NUMBERS: u64 = 100_000;

fn another_board() -> BoardPlan {
    BoardPlan::Generated(entropy() % SHORT_NUMBERS)
}

/// Gives the plan a board of the size that was just chosen. A numbered board keeps its number.
fn fit_board(plan: &mut Plan) {
    match plan.board {
        BoardPlan::Generated(_) => {}
        _ if plan.has_standard_size() => plan.board = BoardPlan::Standard,
        _ => plan.board = another_board(),
    }
}

#[component]
pub fn BoardPicker(plan: RwSignal<Plan>) -> impl IntoView {
    let name = Memo::new(move |_| match plan.read().board {
        BoardPlan::Standard => t!("setup-board-standard"),
        // As text, since a board's number is never written with commas.
        BoardPlan::Generated(number) => t!("setup-board-numbered", number = number.to_string()),
        BoardPlan::Layout(_) => t!("setup-board-from-workshop"),
    });
    let use_standard = move |_| {
        plan.write().fits_length = false;
        plan.write().use_standard_board();
    };
    let kind = plan.read_untracked().kind;
    let size_and_picture = match kind {
        Kind::Race => view! { <RaceBoard plan /> }.into_any(),
        Kind::Crawl => view! { <CrawlMap plan /> }.into_any(),
    };
    view! {
        <section class="parchment board-picker">
            <h2 aria-live="polite">{name}</h2>
            <p class="buttons">
                <button data-another-board="" on:click=move |_| plan.write().board = another_board()>
                    <Art of=icon!("cycle") />
                    {t!("setup-another-board")}
                </button>
                <button on:click=use_standard>
                    {t!("setup-use-standard")}
                </button>
            </p>
            {size_and_picture}
        </section>
    }
}

#[component]
fn RaceBoard(plan: RwSignal<Plan>) -> impl IntoView {
    let size = Signal::derive(move || plan.read().race.size);
    let resize = move |size: race::Size| {
        plan.write().race.size = size;
        plan.update(fit_board);
    };
    // Generating a board is slow, so it is not done again for a change of seats.
    let chosen = Memo::new(move |_| (plan.read().board.clone(), size.get()));
    let board = Memo::<Board>::new(move |_| chosen.with(|_| plan.read_untracked().race_board()));
    let address =
        move |page: fn(Param<Board>) -> Route| move || page(Param::Valid(board.get())).to_string();
    view! {
        <Choice label=t!("setup-size") options=size_options() chosen=size choose=resize />
        <div class="frame">
            <For each=move || [board.get()] key=Board::to_string let:board>
                <RacePreview board label=t!("setup-board-picture") />
            </For>
        </div>
        <p class="buttons">
            <a class="button" href=address(Route::Workshop)>{t!("workshop-edit-link")}</a>
            <a class="button" href=address(Route::Print)>{t!("print-title")}</a>
        </p>
    }
}

/// Each map gets new elements, since markup that is redrawn in place keeps stray nodes.
fn map_key((board, size): &(BoardPlan, map::Size)) -> Option<(u64, bool)> {
    let BoardPlan::Generated(number) = board else { return None };
    Some((*number, *size == map::Size::Quick))
}

#[component]
fn CrawlMap(plan: RwSignal<Plan>) -> impl IntoView {
    let size = Signal::derive(move || plan.read().crawl.size);
    let sizes = vec![
        (map::Size::Standard, t!("setup-size-standard")),
        (map::Size::Quick, t!("setup-size-quick")),
    ];
    let resize = move |size: map::Size| {
        plan.write().fits_length = false;
        plan.write().resize_dungeon(size);
        plan.update(fit_board);
    };
    let chosen = Memo::new(move |_| (plan.read().board.clone(), size.get()));
    let picture = move |_| {
        let map = plan.read_untracked().crawl_map();
        view! { <CrawlPreview map label=t!("setup-board-picture") /> }
    };
    let printing = move || Route::CrawlPrint(address::write(&plan.read())).to_string();
    view! {
        <Choice label=t!("setup-size") options=sizes chosen=size choose=resize />
        <div class="frame">
            <For each=move || [chosen.get()] key=map_key children=picture />
        </div>
        <p class="buttons"><a class="button" href=printing>{t!("print-title")}</a></p>
    }
}
