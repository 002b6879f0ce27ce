//! The Race's board, in play and in the workshop.

use std::fmt::Write;

use crate::prelude::*;
use dungeon_art::race as art;
use dungeon_engine::Seat;
use dungeon_engine::race::{Board, Event, Prompt, Race};

use super::guide;
use crate::alerts::Alerts;
use crate::play::{Note, Pawns, Scene, on_key};
use crate::route;
use crate::widgets::tapped_space;

/// The address of one of the Race's pages, for a board.
pub fn address(page: &str, board: &Board) -> String {
    format!("#/race/{page}?layout={board}")
}

/// The board that an address's query spells out. If it cannot be read, the player is told why.
pub fn from_query(query: &str) -> Option<Board> {
    let (_, layout) = route::parameters(query).into_iter().find(|(name, _)| name == "layout")?;
    let warn =
        |cause| Alerts::get().warn(format!("The board in this address cannot be used: {cause}."));
    layout.parse().map_err(warn).ok()
}

/// A tappable shape for each space. `extra` adds attributes to one.
pub fn spaces(board: &Board, extra: &dyn Fn(u8) -> String) -> String {
    let mut markup = String::new();
    for space in board.spaces() {
        let (kind, level) = (board.kind(space).name(), board.level(space));
        let _ =
            write!(markup, "<path data-space='{space}' data-kind='{kind}' data-level='{level}'");
        if let Some(to) = board.leads_to(space) {
            let _ = write!(markup, " data-to='{to}'");
        }
        let _ = write!(markup, " d='{}' {}/>", art::outline(board, space), extra(space));
    }
    markup
}

pub fn in_play(scene: Scene<Race>) -> AnyView {
    let (stage, game) = (scene.stage, scene.game());
    let board = game.board();
    let locate = move |seat: Seat, space: u16| {
        art::token_centre(scene.game().board(), space as u8, stage.token(seat))
    };
    let explain = move |click| {
        if let Some(space) = tapped_space(&click) {
            stage.explain(guide::space_note(scene.game().board(), space as u8));
        }
    };
    let destination = Memo::new(move |_| {
        scene.position.with(|position| {
            let game = scene.game();
            let is_deciding =
                matches!(position.prompt(), Prompt::DoorChoice | Prompt::DoorDie | Prompt::PitDie);
            game.leads_to(position).filter(|_| is_deciding).map(|to| art::outline(game.board(), to))
        })
    });

    on_key(move |key| {
        if key == "n" {
            stage.explain(look_ahead(scene));
        }
    });
    view! {
        <svg class="race-board" role="img" aria-label="The board" viewBox=art::view_box(board)>
            <g use:element=move |picture| swing_doors_and_lids(scene, picture) inner_html=art::picture(board)></g>
            <g class="spaces" inner_html=spaces(board, &|_| String::new()) on:click=explain></g>
            <path class="destination" d=move || destination.get()></path>
            <Pawns stage locate />
        </svg>
    }
}

fn swing_doors_and_lids(scene: Scene<Race>, picture: web_sys::Element) {
    let open_part = Memo::new(move |_| {
        let exit = scene.game().board().exit();
        match scene.event.get() {
            _ if scene.stage.pawns.with(|pawns| pawns.iter().any(|pawn| pawn.0 > exit.into())) => {
                format!("[data-door='{exit}']")
            }
            Some(Event::DoorOpened { from, to, .. }) => format!("[data-door='{}']", from.min(to)),
            Some(Event::Chest { space, .. }) => format!("[data-chest='{space}']"),
            _ => "nothing".to_owned(),
        }
    });
    effect(move || {
        let open_part = open_part.get();
        let Ok(parts) = picture.query_selector_all(&format!(".is-open, {open_part}")) else {
            return;
        };
        for part in (0..parts.length()).filter_map(|index| parts.item(index)) {
            let part: web_sys::Element = wasm_bindgen::JsCast::unchecked_into(part);
            let _ = part
                .class_list()
                .toggle_with_force("is-open", part.matches(&open_part) == Ok(true));
        }
    });
}

/// What each roll would reach, for the seat in play.
fn look_ahead(scene: Scene<Race>) -> Note {
    let (game, position) = (scene.game(), scene.position.get_untracked());
    let board = game.board();
    let mut text = String::new();
    for pips in 1..=6 {
        let space = position.space(position.turn()) + pips;
        if space > board.exit() {
            let _ = write!(text, "{pips} or more: out of the Exit Door.");
            break;
        }
        let holder = scene.stage.seats().find(|&seat| position.space(seat) == space);
        let holder = holder.map(|seat| format!(", where {} stands", scene.stage.name(seat)));
        let _ = writeln!(
            text,
            "{pips}: {}{}.",
            guide::space_name(board, space),
            holder.unwrap_or_default()
        );
    }
    Note::new(icon!("footprint"), "Ahead", &text)
}
