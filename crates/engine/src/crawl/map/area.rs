//! The ground that one space covers.

use super::space::SpaceKind;

/// The outline of a space within its rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The whole rectangle.
    Square,
    /// With its corners cut off.
    Octagon,
    /// A circle, or two half circles with straight walls between.
    Round,
    /// With rough walls.
    Cave,
    /// Without its four corner cells.
    Cross,
    /// Without one quarter, rounded down to whole cells.
    Ell {
        /// Whether the missing quarter is on the east side.
        east: bool,
        /// Whether the missing quarter is on the south side.
        south: bool,
    },
}

impl Form {
    /// Every form, in the order that the packing numbers them.
    pub(super) const ALL: [Self; 9] = [
        Self::Square,
        Self::Octagon,
        Self::Round,
        Self::Cave,
        Self::Cross,
        Self::ell(false, false),
        Self::ell(true, false),
        Self::ell(false, true),
        Self::ell(true, true),
    ];

    pub(super) const fn ell(east: bool, south: bool) -> Self {
        Self::Ell { east, south }
    }
}

/// What a chamber holds. It suits the chamber's name, and changes nothing in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Pillars,
    Pool,
    /// Stone chests or tombs.
    Vault,
    /// Boulders.
    Cavern,
}

/// Where a space lies, in cells the size of a corridor slab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The column of its west side.
    pub x: i32,
    /// The row of its north side.
    pub y: i32,
    /// How many columns it spans.
    pub width: i32,
    /// How many rows it spans.
    pub height: i32,
    pub form: Form,
    pub(super) kind: SpaceKind,
    pub(super) level: u8,
    /// Which of its level's names a chamber has.
    pub(super) name: u8,
}

impl Area {
    /// One cell of corridor, and the base for other areas.
    pub(super) const SLAB: Self = Self {
        x: 0,
        y: 0,
        width: 1,
        height: 1,
        form: Form::Square,
        kind: SpaceKind::Corridor,
        level: 1,
        name: 0,
    };

    /// What it holds, if it is a chamber.
    pub fn theme(&self) -> Theme {
        match self.name / 2 {
            0 => Theme::Pillars,
            1 => Theme::Pool,
            2 => Theme::Vault,
            _ => Theme::Cavern,
        }
    }

    /// The columns that it covers in one of its rows, both counted from its corner.
    pub(super) fn columns(&self, row: i32) -> std::ops::Range<i32> {
        let (width, height) = (self.width, self.height);
        match self.form {
            Form::Cross if row == 0 || row == height - 1 => 1..width - 1,
            Form::Ell { east, south }
                if height / 2 > if south { height - 1 - row } else { row } =>
            {
                if east {
                    0..width - width / 2
                } else {
                    width / 2..width
                }
            }
            _ => 0..width,
        }
    }

    /// Whether the outer walls of a cell run along the grid, so that a door fits in them.
    pub(super) fn takes_door(&self, x: i32, y: i32) -> bool {
        let shorter = self.width.min(self.height);
        let corner = match self.form {
            Form::Round => (shorter - 1) / 2,
            Form::Octagon | Form::Cave => i32::from(shorter > 2),
            _ => 0,
        };
        let inset = |at: i32, length: i32| at.min(length - 1 - at);
        inset(x - self.x, self.width).max(inset(y - self.y, self.height)) >= corner
    }
}
