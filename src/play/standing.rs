//! How one seat is doing, as its panel shows it.

use crate::text::Phrase;
use crate::widgets::Icon;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// The number of the space that its pawn is on.
    pub space: u16,
    /// The seat's class, in a game that has classes.
    pub role: Option<Role>,
    /// The picture that its token wears, in a game that has none.
    pub character: Option<Icon>,
    /// Progress in words, such as "12 of 80". Only what has changed is worded, and not every seat
    /// at every step.
    pub score: Phrase,
    /// The same in fewer letters, for a narrow panel.
    pub short_score: Phrase,
    /// What the seat has to play with, which the whole table may know.
    pub kit: Vec<Gear>,
    /// What holds the seat up or spurs it on just now.
    pub chips: Vec<Chip>,
    /// The engine's figures: thousandths of the way to the goal, and the rank from 1.
    pub progress: u32,
    pub place: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Role {
    /// What the hall of fame stores.
    pub id: String,
    pub name: String,
    pub emblem: Icon,
}

/// A small fact about a seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub icon: Icon,
    pub count: Option<u32>,
    pub meaning: String,
}

/// A magic item, or a kind of spell, missile or song.
#[derive(Clone, Debug, PartialEq)]
pub struct Gear {
    pub icon: Icon,
    pub name: Phrase,
    /// Of what gets used up: its word in a step, and how many are left.
    pub supply: Option<(&'static str, u8)>,
    /// What it adds to a roll.
    pub bonus: u8,
}

impl Standing {
    pub fn emblem(&self) -> Option<Icon> {
        self.role.as_ref().map(|role| role.emblem).or(self.character)
    }
}
