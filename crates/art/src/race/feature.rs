//! One tile on its own.

use dungeon_engine::race::Kind;

use super::board::TINTS;
use super::brush::OUTLINED;
use super::parts;

/// A kind of space, as the inside of an `<svg>` whose `viewBox` is `0 0 100 100`.
pub fn feature_picture(kind: Kind) -> String {
    let layers: &[&str] = match kind {
        Kind::Start => &[r#"<g transform="scale(.5)">"#, parts::ROOM, "</g>", parts::WIZARDS_HAT],
        Kind::Floor => &[parts::ARROW],
        Kind::Steps => &[parts::CURVED_STEPS, parts::CURVED_ARROW],
        Kind::Chest => &[parts::CHEST, parts::CHEST_LID],
        Kind::Pit => &[parts::PIT],
        Kind::Slime => &[parts::SLIME],
        Kind::Door => &[r#"<g transform="scale(1.2)">"#, parts::DOORWAY, parts::DOOR_LEAF, "</g>"],
        Kind::Exit => &[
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
