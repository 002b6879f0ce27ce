//! The parts of a board that swing open: doors' leaves and chests' lids.

use dungeon_engine::race::{Board, SpaceKind};

use super::brush::OUTLINED;
use super::layout::{EXIT_DOOR, chest_centre, wall_between};
use super::parts;

/// Something that opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hinged {
    /// A door is known by its lower space, and the Exit Door by Exit.
    Door(u8),
    Chest(u8),
}

/// A leaf or a lid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hinge {
    /// What it belongs to.
    pub opens: Hinged,
    /// The SVG transform that puts it in its place.
    pub transform: String,
    /// Its picture, shut.
    pub markup: String,
}

/// Every leaf and lid of a board.
pub fn hinges(board: &Board) -> Vec<Hinge> {
    let hinge = |opens, part: &str, (x, y): (i32, i32), flip: &str| Hinge {
        opens,
        transform: format!("translate({x} {y}){flip}"),
        markup: [OUTLINED, part, "</g>"].concat(),
    };
    let on_space = |space| match (board.kind(space), board.leads_to(space)) {
        (SpaceKind::Chest, _) => {
            Some(hinge(Hinged::Chest(space), parts::CHEST_LID, chest_centre(board, space), ""))
        }
        (SpaceKind::Door, Some(upper)) if upper > space => {
            let wall = wall_between(board, space, upper);
            Some(hinge(Hinged::Door(space), parts::DOOR_LEAF, wall, ""))
        }
        _ => None,
    };
    let exit_leaf = |flip| hinge(Hinged::Door(board.exit()), parts::EXIT_LEAF, EXIT_DOOR, flip);
    board.spaces().filter_map(on_space).chain(["", "scale(-1 1)"].map(exit_leaf)).collect()
}

pub(super) fn shut(board: &Board) -> String {
    let placed = |it: Hinge| format!(r#"<g transform="{}">{}</g>"#, it.transform, it.markup);
    hinges(board).into_iter().map(placed).collect()
}
