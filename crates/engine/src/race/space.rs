//! What each space asks of a token. The numbers are those of `docs/race-rules.md`.

use super::{Board, Prompt, SpaceKind};

/// What the rules need to know of a space, worked out once.
#[derive(Clone, Copy, Debug)]
pub(super) struct SpaceRule {
    /// The space across the wall, for a pit or a door.
    pub to: u8,
    pub kind: SpaceKind,
    /// What a token that stops here is asked, or `None` if its turn ends.
    pub on_stopping: Option<Prompt>,
    /// What a token that begins its turn here is asked.
    pub on_starting: Prompt,
}

impl SpaceRule {
    pub fn of(board: &Board, space: u8) -> Self {
        let kind = board.kind(space);
        Self {
            to: board.leads_to(space).unwrap_or(space),
            kind,
            on_stopping: match kind {
                _ if space > board.exit() => Some(Prompt::Over), // Rule 5
                SpaceKind::Chest => Some(Prompt::MoveRoll),      // Rule 6
                SpaceKind::Pit => Some(Prompt::PitDie),          // Rule 7
                SpaceKind::Door => Some(Prompt::DoorChoice),     // Rule 9
                SpaceKind::Start
                | SpaceKind::Floor
                | SpaceKind::Steps
                | SpaceKind::Slime
                | SpaceKind::Exit => None,
            },
            on_starting: match kind {
                SpaceKind::Slime => Prompt::Slimed, // Rule 8
                _ => Prompt::MoveRoll,
            },
        }
    }
}
