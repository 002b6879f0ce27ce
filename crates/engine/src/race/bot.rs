//! The Race's bot. A door is the only choice, so every skill plays alike.

use super::{Position, Prompt, Race, Step};
use crate::{Advice, Advisor, Skill};

/// Why the bot chose a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// A token in slime has one move.
    OnlyMove,
    /// The door is tried if fewer turns are needed from its far side.
    Door {
        /// The space on the far side.
        to: u8,
        /// The turns still needed from this side, on average.
        turns_from_here: f32,
        /// The turns still needed from the far side, on average.
        turns_from_there: f32,
    },
}

impl Advisor for Race {
    /// The table was solved when it was set up, so there is nothing left to search.
    type Search = Advice<Step, Reason>;
    type Reason = Reason;

    fn search(&self, position: &Position, _: Skill, _: u64) -> Self::Search {
        let here = position.here();
        let (Prompt::DoorChoice, Some(to)) = (position.prompt, self.leads_to(position)) else {
            return Advice { step: Step::Wade, reason: Reason::OnlyMove };
        };
        let tries = self.solo.tries_door(&self.board, here);
        Advice {
            step: if tries { Step::TryDoor } else { Step::LeaveDoor },
            reason: Reason::Door {
                to,
                turns_from_here: self.solo.turns(here),
                turns_from_there: self.solo.turns(to),
            },
        }
    }

    fn advance(&self, search: &mut Self::Search) -> Option<Advice<Step, Reason>> {
        Some(*search)
    }

    fn win_chances(&self, position: &Position) -> Vec<f32> {
        self.forecast(position)
    }
}
