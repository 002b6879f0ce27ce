//! The steps of the Race, and their names.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Cause;

/// A die's face or a player's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The numbered die shows 1 to 6.
    Die(u8),
    /// The Pit Dice shows stone.
    Stone,
    /// The Pit Dice shows a pit.
    Pit,
    /// The Door Dice shows a closed door.
    Closed,
    /// The Door Dice shows an open door.
    Open,
    /// The player moves one space, out of slime.
    Wade,
    /// The player tries the door.
    TryDoor,
    /// The player leaves the door alone.
    LeaveDoor,
}

/// Links store a step as its place in this list, so new steps go at the end.
const NAMES: [(Step, &str); 13] = [
    (Step::Die(1), "die-1"),
    (Step::Die(2), "die-2"),
    (Step::Die(3), "die-3"),
    (Step::Die(4), "die-4"),
    (Step::Die(5), "die-5"),
    (Step::Die(6), "die-6"),
    (Step::Stone, "stone"),
    (Step::Pit, "pit"),
    (Step::Closed, "closed"),
    (Step::Open, "open"),
    (Step::Wade, "step"),
    (Step::TryDoor, "try-door"),
    (Step::LeaveDoor, "leave-door"),
];

impl Step {
    /// What the numbered die shows, and 0 for any other step.
    #[inline]
    pub(super) const fn pips(self) -> u8 {
        if let Self::Die(pips) = self { pips } else { 0 }
    }

    /// The step's own bit in a set of steps. A face that no die has is in no table's set.
    #[inline]
    pub(super) fn bit(self) -> u64 {
        let kind = match self {
            Self::Die(_) => 0,
            Self::Stone => 1,
            Self::Pit => 2,
            Self::Closed => 3,
            Self::Open => 4,
            Self::Wade => 5,
            Self::TryDoor => 6,
            Self::LeaveDoor => 7,
        };
        1 << (8 * kind + self.pips().min(7))
    }

    /// The place in [`NAMES`]; past its end for a face that no die has.
    fn index(self) -> usize {
        NAMES.iter().take_while(|(step, _)| *step != self).count()
    }

    fn name(self) -> &'static str {
        NAMES.get(self.index()).map_or("die", |(_, name)| name)
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Step {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        NAMES.iter().find(|(_, name)| *name == text).map(|(step, _)| *step).ok_or(Cause::RaceStep)
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(self.name())
        } else {
            serializer.serialize_u8(self.index() as u8)
        }
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let step = if deserializer.is_human_readable() {
            String::deserialize(deserializer)?.parse()
        } else {
            let index = usize::from(u8::deserialize(deserializer)?);
            NAMES.get(index).map(|(step, _)| *step).ok_or(Cause::RaceStep)
        };
        step.map_err(de::Error::custom)
    }
}
