//! What spaces and sizes are called.

use dungeon_engine::race::{Board, Size, SpaceKind};

use crate::text::{Phrase, phrase, t};

/// A space as a noun, such as "space 23, a pit on level 2".
pub fn space_name(board: &Board, space: u8) -> Phrase {
    let name = match board.kind(space) {
        SpaceKind::Start => phrase!("race-space-start"),
        SpaceKind::Floor => phrase!("race-space-floor"),
        SpaceKind::Steps => phrase!("race-space-steps"),
        SpaceKind::Chest => phrase!("race-space-chest"),
        SpaceKind::Pit => phrase!("race-space-pit"),
        SpaceKind::Slime => phrase!("race-space-slime"),
        SpaceKind::Door if board.leads_to(space) > Some(space) => phrase!("race-space-door-up"),
        SpaceKind::Door => phrase!("race-space-door-down"),
        SpaceKind::Exit => phrase!("race-space-exit"),
    };
    name.with("number", space).with("level", board.level(space))
}

/// Each size of board, with its label.
pub fn size_options() -> Vec<(Size, String)> {
    vec![
        (Size::Short, t!("race-size-short")),
        (Size::Standard, t!("race-size-standard")),
        (Size::Long, t!("race-size-long")),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_space_has_a_name() {
        let names =
            [0, 3, 13, 2, 23, 8, 4, 18, 93].map(|space| space_name(&Board::standard(), space));
        assert_eq!(
            names.map(Phrase::worded),
            [
                "a tile of the Wizard’s Room",
                "space 3, floor on level 1",
                "space 13, the steps to level 2",
                "space 2, a chest on level 1",
                "space 23, a pit on level 2",
                "space 8, slime on level 1",
                "space 4, a door up from level 1",
                "space 18, a door down from level 2",
                "space 93, the Exit on level 4",
            ]
        );
    }
}
