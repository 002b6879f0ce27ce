//! The faces of the three dice: ivory for the numbered die, red for the Pit Dice and blue for
//! the Door Dice, like the slides and the doors' carpets on the board.

use dungeon_engine::race::Step;

use crate::markup::put;
use crate::race::brush::{OUTLINED, shade, solid, stroke};
use crate::race::parts;

/// What a die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// The numbered die, 1 to 6. Any other number is a blank face.
    Pips(u8),
    /// The Pit Dice's safe face.
    Stone,
    Pit,
    Closed,
    Open,
}

impl Face {
    /// The face that a step of the Race stands for, if it is a die's.
    pub const fn of(step: Step) -> Option<Self> {
        Some(match step {
            Step::Die(pips) => Self::Pips(pips),
            Step::Stone => Self::Stone,
            Step::Pit => Self::Pit,
            Step::Closed => Self::Closed,
            Step::Open => Self::Open,
            Step::Wade | Step::TryDoor | Step::LeaveDoor => return None,
        })
    }

    pub(crate) const fn body_colour(self) -> &'static str {
        match self {
            Self::Pips(_) => "#fbf1da",
            Self::Stone | Self::Pit => "#c9372a",
            Self::Closed | Self::Open => "#2f5bc0",
        }
    }

    /// What is printed on the face, centred on 0,0.
    pub(crate) fn emblem(self) -> String {
        match self {
            Self::Pips(pips) => spots(pips),
            Self::Stone => STONE.into(),
            Self::Pit => [r#"<g transform="scale(.9)">"#, parts::PIT, "</g>"].concat(),
            Self::Closed => [parts::DOORWAY, parts::DOOR_LEAF].concat(),
            Self::Open => [parts::DOORWAY, parts::OPEN_LEAF].concat(),
        }
    }
}

const STONE: &str = concat!(
    solid!("#e6dfd0", "M-32-30h38v20h-38zM-12-10h44v20h-44zM-32 10h32v20h-32z"),
    solid!("#c4bbab", "M6-30h26v20h-26zM-32-10h20v20h-20zM0 10h32v20h-32z"),
    stroke!("#fff", 2, "M-27-25h26M-7-5h32M-27 15h20"),
);

const BEVEL: &str = concat!(
    shade!("#fff", ".35", "M-44 26v-55q0-15 15-15h55q-48 2-58 8-10 10-12 62z"),
    shade!("#000", ".2", "M46-28v57q0 17-17 17h-57q54-2 64-9 8-10 10-65z"),
);

fn spots(pips: u8) -> String {
    // Each spot, and the faces that have it: bit 1 for a one, up to bit 6 for a six.
    const SPOTS: [(i32, i32, u8); 7] = [
        (0, 0, 0b010_1010),
        (22, -22, 0b111_1100),
        (-22, 22, 0b111_1100),
        (-22, -22, 0b111_0000),
        (22, 22, 0b111_0000),
        (-22, 0, 0b100_0000),
        (22, 0, 0b100_0000),
    ];
    let mut svg = String::new();
    for (x, y, faces) in SPOTS {
        if (faces >> pips.min(7)) & 1 == 1 {
            put!(&mut svg, r##"<circle cx="{x}" cy="{y}" r="7" fill="#2b1d10"/>"##);
        }
    }
    svg
}

/// A die showing a face, as the inside of an `<svg>` whose `viewBox` is `0 0 100 100`.
pub fn picture(face: Face) -> String {
    format!(
        r#"{OUTLINED}<rect x="3" y="3" width="94" height="94" rx="18" stroke-width="4" fill="{}"/><g transform="translate(50 50)">{BEVEL}{}</g></g>"#,
        face.body_colour(),
        face.emblem()
    )
}
