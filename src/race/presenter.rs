//! What the shared screens ask of the Race.

use std::ops::RangeInclusive;

use dungeon_art::dice::Face;
use dungeon_engine::race::{Board, Position, Prompt, Race, Reason, Step};
use dungeon_engine::{Advice, Party, Record, Seat};
use leptos::prelude::*;

use super::board::RaceBoard;
use super::guide::Guide;
use super::text::{awards, players, questions};
use crate::play::{Award, Note, Presenter, Question, Shown, Standing};
use crate::text::{self, t};

impl Presenter for Race {
    const HAS_UNDO: bool = false;
    const ROLLS_PAIRS: bool = false;

    fn board(shown: Shown<Self>) -> AnyView {
        view! { <RaceBoard shown /> }.into_any()
    }

    fn panel(_: Shown<Self>) -> AnyView {
        ().into_any()
    }

    fn guide(_: Option<&Self>) -> AnyView {
        view! { <Guide standard=Board::standard() /> }.into_any()
    }

    fn keys() -> Vec<(String, String)> {
        vec![("N".to_owned(), t!("race-key-ahead"))]
    }

    fn space_of(&self, position: &Position, seat: Seat) -> u16 {
        position.space(seat).into()
    }

    fn standing(&self, position: &Position, seat: Seat) -> Standing {
        players::standing(self, position, seat)
    }

    fn describe(&self, position: &Position, seat: Seat, name: &str) -> Note {
        players::describe(self, position, seat, name)
    }

    fn question(record: &Record<Self>) -> Question {
        let position = record.position();
        questions::ask(
            record.game(),
            position,
            &text::name(&record.party().player(position.turn()).name),
        )
    }

    /// Trying a door is itself the press.
    fn waits_for_roll(&self, position: &Position) -> bool {
        position.prompt() != Prompt::DoorDie
    }

    fn face(step: Step) -> Option<Face> {
        Face::of(step)
    }

    fn numbers_for(&self, face: Step) -> Option<RangeInclusive<u8>> {
        questions::numbers_for(self.board(), face)
    }

    fn is_opening(&self, position: &Position) -> bool {
        position.prompt() == Prompt::OpeningRoll
    }

    fn awards(record: &Record<Self>) -> Vec<Award> {
        awards::awards(record)
    }

    fn explain(&self, _: &Position, _: &Party, advice: Advice<Step, Reason>) -> String {
        questions::hint(advice)
    }
}
