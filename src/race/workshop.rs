//! The Wizard's workshop, where a player builds a board of their own.

use crate::prelude::*;
use dungeon_art::dice::Face;
use dungeon_art::race as art;
use dungeon_engine::race::{Analysis, Board, Edit, Kind, MAX_SEATS, Size};

use super::{board, guide, shelf};
use crate::browser::entropy;
use crate::play::face_name;
use crate::route;
use crate::widgets::{Art, Choice, Picture, ShareLink, Sheet, Toggle, tapped_space, tenths};

/// What a tap may place: its picture, its name and its edit.
type Tool = (Kind, &'static str, fn(u8) -> Edit);

const TOOLS: [Tool; 5] = [
    (Kind::Chest, "Chest", Edit::Chest),
    (Kind::Pit, "Pit", Edit::Pit),
    (Kind::Slime, "Slime", Edit::Slime),
    (Kind::Door, "Door", Edit::Door),
    (Kind::Floor, "Clear", Edit::Clear),
];

/// The board on the bench, with the boards that it was before.
#[derive(Clone, Copy)]
struct Bench {
    board: RwSignal<Board>,
    earlier: StoredValue<Vec<Board>>,
    /// What the last change did, or why it was refused.
    outcome: RwSignal<Result<String, String>>,
}

impl Bench {
    fn replace(self, board: Board, outcome: &str) {
        self.earlier.update_value(|earlier| earlier.push(self.board.get_untracked()));
        self.board.set(board);
        self.outcome.set(Ok(outcome.to_owned()));
    }

    fn edit(self, edit: Edit, describe: &dyn Fn(&Board) -> String) {
        let mut board = self.board.get_untracked();
        match board.edit(edit) {
            Ok(()) => self.replace(board.clone(), &describe(&board)),
            Err(reason) => self.outcome.set(Err(format!("That cannot be done: {reason}."))),
        }
    }

    fn undo(self) {
        if let Some(board) = self.earlier.try_update_value(Vec::pop).flatten() {
            self.board.set(board);
            self.outcome.set(Ok("Undone.".to_owned()));
        }
    }
}

pub fn page(query: &str) -> AnyView {
    let board = RwSignal::new(board::from_query(query).unwrap_or_else(Board::standard));
    let bench = Bench {
        board,
        earlier: StoredValue::new(Vec::new()),
        outcome: RwSignal::new(Ok("Pick a tool, then tap a space.".to_owned())),
    };
    let analysis = Memo::new(move |_| board.with(|board| board.analyse(MAX_SEATS)));
    let address = move |page| board.with(|board| board::address(page, board));
    // The address follows the board, so a reload keeps it.
    effect(move || route::relabel(&address("workshop")));
    let link = Signal::derive(move || route::absolute(&address("workshop")));
    let shows_heat = RwSignal::new(true);
    let tool = RwSignal::new(0);
    let tool_button = move |(index, (kind, name, _)): (usize, Tool)| {
        view! {
            <button aria-pressed=move || (tool.get() == index).to_string() on:click=move |_| tool.set(index)>
                <Art of=guide::picture(kind) />
                {name}
            </button>
        }
    };
    let outcome = move || match bench.outcome.get() {
        Ok(news) => view! { <p role="status">{news}</p> },
        Err(reason) => view! { <p role="alert" class="warning">{reason}</p> },
    };
    let length = move || tenths(analysis.get().rounds) + " rounds";
    let size = move || board.with(Board::size);
    view! {
        <Sheet title="The Wizard’s workshop" class="workshop">
            <div class="bench">
                <div class="tools" role="group" aria-label="Tools">
                    {TOOLS.into_iter().enumerate().map(tool_button).collect::<Vec<_>>()}
                </div>
                <EditableBoard bench tool analysis shows_heat />
                <div class="outcome parchment" aria-live="polite">{outcome}</div>
            </div>
            <section class="parchment">
                <h2>"Your board"</h2>
                <p aria-live="polite">"A game of four takes about " <b data-rounds="">{length}</b> "."</p>
                <Toggle
                    label="Heat map"
                    detail="Landings on each space in an average game: the more, the redder"
                    on=shows_heat.into()
                    set=move |on| shows_heat.set(on)
                />
                <DieFaces bench label="Pit Dice" faces=[Face::Pit, Face::Stone] count=Board::pit_faces edit=Edit::PitFaces />
                <DieFaces bench label="Door Dice" faces=[Face::Open, Face::Closed] count=Board::open_faces edit=Edit::OpenFaces />
                <Choice
                    label="Start again at another size"
                    options=vec!["Short", "Standard", "Long"]
                    chosen=Signal::derive(move || size() as usize)
                    choose=move |index: usize| bench.replace(Board::empty(Size::ALL[index]), "An empty board.")
                />
                <p class="buttons">
                    <button on:click=move |_| bench.undo()><Art of=icon!("anticlockwise-rotation") />"Undo"</button>
                    <button on:click=move |_| bench.replace(Board::empty(size()), "An empty board.")>"Clear all"</button>
                    <button on:click=move |_| bench.replace(Board::generate(size(), entropy()), "A new board.")>"Surprise me"</button>
                </p>
                <p class="buttons">
                    <a class="button primary" href=move || address("new")><Art of=icon!("play-button") />"Play this board"</a>
                    <a class="button" href=move || address("print")><Art of=icon!("scissors") />"Print"</a>
                </p>
                <shelf::Shelf board=board.into() open=move |board| bench.replace(board, "Your saved board.") />
                <h3>"Share it"</h3>
                <ShareLink link for_scanning=link><input readonly value=move || link.get() /></ShareLink>
            </section>
        </Sheet>
    }
}

#[component]
fn EditableBoard(
    bench: Bench,
    tool: RwSignal<usize>,
    analysis: Memo<Analysis>,
    shows_heat: RwSignal<bool>,
) -> AnyView {
    let board = bench.board;
    let place = move |space: u8| {
        let (kind, _, edit) = TOOLS[tool.get_untracked()];
        // A second tap with the same tool takes the piece away.
        let is_there = board.with_untracked(|board| board.kind(space) == kind);
        let edit = if is_there { Edit::Clear(space) } else { edit(space) };
        bench.edit(edit, &|board| format!("Now {}.", guide::space_name(board, space)));
    };
    let cursor = RwSignal::new(1_u8);
    let on_key = move |key: web_sys::KeyboardEvent| {
        let (at, exit) = (cursor.get_untracked(), board.with_untracked(Board::exit));
        let to = match key.key().as_str() {
            "ArrowRight" | "ArrowUp" => exit.min(at + 1),
            "ArrowLeft" | "ArrowDown" => at.saturating_sub(1),
            "Enter" | " " => {
                key.prevent_default();
                return place(at.min(exit));
            }
            _ => return,
        };
        key.prevent_default();
        cursor.set(to);
        bench
            .outcome
            .set(Ok(format!("At {}.", board.with_untracked(|board| guide::space_name(board, to)))));
    };
    let spaces = move || {
        let landings = analysis.get().landings;
        let most = landings.iter().skip(1).copied().fold(0.01, f32::max);
        let heat = |space: u8| {
            let share =
                if shows_heat.get() { (landings[usize::from(space)] / most).min(1.0) } else { 0.0 };
            format!("fill-opacity='{}%'", (share * share * 60.0) as u32)
        };
        board.with(|board| {
            let figures =
                if shows_heat.get() { landing_figures(board, &landings) } else { String::new() };
            board::spaces(board, &heat) + &figures
        })
    };
    view! {
        <svg
            class="race-board"
            role="application"
            tabindex="0"
            aria-label="The board. Arrow keys move along it, and Enter uses the tool."
            viewBox=move || board.with(art::view_box)
            on:keydown=on_key
        >
            <g aria-hidden="true" inner_html=move || board.with(art::picture)></g>
            <g class="spaces heat" inner_html=spaces on:click=move |click| _ = tapped_space(&click).map(|space| place(space as u8))></g>
            <path class="cursor" d=move || board.with(|board| art::outline(board, cursor.get().min(board.exit())))></path>
        </svg>
    }
}

/// Each space's landings in an average game, written in its corner.
fn landing_figures(board: &Board, landings: &[f32]) -> String {
    let mut markup = String::new();
    for space in board.spaces().skip(1) {
        let (x, y) = art::token_centre(board, space, 0);
        let figure = tenths(landings[usize::from(space)]);
        markup += &format!("<text aria-hidden='true' x='{x}' y='{}'>{figure}</text>", y + 40);
    }
    markup
}

/// A special die's six faces. Tapping one turns it over.
#[component]
fn DieFaces(
    bench: Bench,
    label: &'static str,
    /// The face that is counted, then the other.
    faces: [Face; 2],
    count: fn(&Board) -> u8,
    edit: fn(u8) -> Edit,
) -> AnyView {
    let button = |index: u8| {
        let is_counted = move || index < bench.board.with(count);
        let face = move || faces[usize::from(!is_counted())];
        let turn = move |_| {
            let wanted = index + u8::from(!is_counted());
            bench.edit(edit(wanted), &|_| {
                format!("The {label} shows “{}” on {wanted} of its faces.", face_name(faces[0]))
            });
        };
        view! {
            <button class="token" aria-label=move || face_name(face()) on:click=turn>
                {move || view! { <Art of=Picture::from(face()) /> }}
            </button>
        }
    };
    view! { <fieldset class="faces-editor"><legend>{label}</legend>{(0..6).map(button).collect::<Vec<_>>()}</fieldset> }
}
