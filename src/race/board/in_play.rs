//! The board of a game in play.

use dungeon_art::race as art;
use dungeon_engine::race::{Position, Prompt, Race, Step};
use dungeon_engine::{Game, Seat};
use leptos::prelude::*;

use super::hinges::Hinges;
use super::spaces::Spaces;
use crate::play::{Action, Pawns, Shown, on_key};
use crate::race::text::notes;
use crate::text::t;

#[component]
pub fn RaceBoard(shown: Shown<Race>) -> impl IntoView {
    let (table, board) = (shown.table, shown.game().board().clone());
    let locate = Callback::new(move |(seat, space): (Seat, u16)| {
        let race = shown.game();
        let is_out = space > race.board().exit().into();
        let slot = if is_out {
            out_before(&race, &shown.position.read(), seat)
        } else {
            table.token(seat)
        };
        art::token_centre(race.board(), space as u8, slot)
    });
    let explain = move |space: u8| table.explain(notes::about_space(shown.game().board(), space));
    on_key(move |key: &str| {
        if key == "n" {
            let (position, party) = (shown.position.get_untracked(), table.party.get_untracked());
            table.explain(notes::ahead(&shown.game(), &position, &party));
        }
    });
    let (view_box, backdrop) = (art::view_box(&board), art::backdrop(&board));
    view! {
        <svg class="race-board" role="img" aria-label=t!("race-board") viewBox=view_box>
            <g inner_html=backdrop></g>
            <Hinges shown />
            <Spaces board tap=explain />
            <Destination shown />
            <Advised shown />
            <Pawns table locate />
        </svg>
    }
}

/// How many tokens got out before this one, which may still be on its way through the door.
fn out_before(race: &Race, position: &Position, seat: Seat) -> u8 {
    let is_earlier = |&other: &Seat| {
        race.is_out(position, other) && race.place(position, other) < race.place(position, seat)
    };
    race.seats().filter(is_earlier).count() as u8
}

/// Marks where the door or the pit in question leads.
#[component]
fn Destination(shown: Shown<Race>) -> impl IntoView {
    let outline = Memo::new(move |_| {
        let (game, position) = (shown.game(), shown.position.get());
        let is_in_question =
            matches!(position.prompt(), Prompt::DoorChoice | Prompt::DoorDie | Prompt::PitDie);
        let to = game.leads_to(&position).filter(|_| is_in_question)?;
        Some(art::outline(game.board(), to))
    });
    view! { <path class="destination" d=move || outline.get()></path> }
}

/// Marks the side of a door that a hint or a review advises.
#[component]
fn Advised(shown: Shown<Race>) -> impl IntoView {
    let outline = move || {
        let (game, turn, position) = (shown.game(), shown.table.turn.get(), shown.position.get());
        let space = match shown.table.hinted.get()? {
            Action::Race(Step::TryDoor) => game.leads_to(&position)?,
            Action::Race(Step::LeaveDoor) => position.space(turn),
            _ => return None,
        };
        Some(art::outline(game.board(), space))
    };
    view! { <path class="advised" d=outline></path> }
}
