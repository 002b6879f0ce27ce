//! One tile on its own.

use dungeon_engine::race::SpaceKind;

use super::board::TINTS;
use super::brush::{OUTLINED, solid};
use super::parts;

/// A kind of space, as the inside of an `<svg>` whose `viewBox` is `0 0 100 100`.
pub fn feature_picture(kind: SpaceKind) -> String {
    let layers: &[&str] = match kind {
        SpaceKind::Start => {
            &[r#"<g transform="scale(.5)">"#, parts::ROOM, "</g>", parts::WIZARDS_HAT]
        }
        SpaceKind::Floor => &[parts::ARROW],
        SpaceKind::Steps => &[parts::CURVED_STEPS, parts::CURVED_ARROW],
        SpaceKind::Chest => &[parts::CHEST, parts::CHEST_LID],
        SpaceKind::Pit => &[parts::PIT],
        SpaceKind::Slime => &[parts::SLIME],
        SpaceKind::Door => {
            &[r#"<g transform="scale(1.2)">"#, parts::DOORWAY, parts::DOOR_LEAF, "</g>"]
        }
        SpaceKind::Exit => &[
            r#"<g transform="translate(0 4)scale(.75)">"#,
            parts::EXIT_ARCH,
            parts::EXIT_LEAF,
            r#"<g transform="scale(-1 1)">"#,
            parts::EXIT_LEAF,
            "</g></g>",
        ],
    };
    format!(
        r#"{OUTLINED}<g transform="translate(50 50)"><path fill="{}" d="M-50-50h100v100h-100z"/>{}{}</g></g>"#,
        TINTS[3],
        parts::SLAB,
        layers.concat()
    )
}

/// An answer to a door's question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorAnswer {
    /// Try a door that leads up.
    Up,
    /// Try a door that leads down.
    Down,
    /// Leave it shut.
    Leave,
}

/// An answer for a player who cannot read, as the inside of the same `<svg>`.
pub fn door_answer_picture(answer: DoorAnswer) -> String {
    let (leaf, sign) = match answer {
        DoorAnswer::Up => (parts::OPEN_LEAF, solid!("#35b94a", "M0-20l19 22h-11v26h-16v-26h-11z")),
        DoorAnswer::Down => {
            (parts::OPEN_LEAF, solid!("#e0402f", "M0 29l19-22h-11v-26h-16v26h-11z"))
        }
        DoorAnswer::Leave => (
            parts::DOOR_LEAF,
            solid!("#ffffff", "M0-3l13-13 8 8-13 13 13 13-8 8-13-13-13 13-8-8 13-13-13-13 8-8z"),
        ),
    };
    let doorway = parts::DOORWAY;
    format!(r#"{OUTLINED}<g transform="translate(52 50)scale(1.28)">{doorway}{leaf}{sign}</g></g>"#)
}
