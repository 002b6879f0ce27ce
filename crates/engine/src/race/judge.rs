//! Reviewing the Race, whose one choice is whether to try a door.

use super::{Event, Position, Prompt, Race, Step};
use crate::review::{Hazard, Judge, Source};
use crate::{Actor, Game, Seat};

impl Judge for Race {
    const PLAYOUT_STEPS: u32 = 12_000_000;

    fn turn_begun(event: &Event) -> Option<Seat> {
        if let Event::TurnBegan { seat } = *event { Some(seat) } else { None }
    }

    fn hazard(&self, position: &Position) -> Option<Hazard<Step>> {
        let Actor::Die(_) = self.actor(position) else { return None };
        Some(Hazard { outcomes: self.faces[position.prompt as usize].to_vec(), throws: 1 })
    }

    fn purpose(position: &Position) -> u8 {
        position.prompt as u8
    }

    fn source(position: &Position) -> Option<Source> {
        match position.prompt {
            Prompt::MoveRoll => Some(Source::Roll),
            Prompt::PitDie | Prompt::DoorChoice | Prompt::DoorDie => Some(Source::Sequel),
            Prompt::OpeningRoll | Prompt::Slimed | Prompt::Over => None,
        }
    }
}
