//! How one seat is doing, as its panel shows it.

use crate::widgets::Icon;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// The number of the space that its pawn is on.
    pub space: u16,
    /// The seat's class, in a game that has classes.
    pub role: Option<Role>,
    /// The picture that its token wears, in a game that has none.
    pub character: Option<Icon>,
    /// Progress in words, such as "12 of 80".
    pub score: String,
    /// The same in fewer letters, for a crowded table.
    pub short_score: String,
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

impl Standing {
    pub fn emblem(&self) -> Option<Icon> {
        self.role.as_ref().map(|role| role.emblem).or(self.character)
    }
}
