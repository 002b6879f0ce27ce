//! What each day of the week asks.

/// The character of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// Every seat plays the week's class.
    Mastery,
    Clock,
    Chase,
    Ambush,
    /// Moving by a die.
    Dice,
    /// A full-size dungeon, for a class that hunts on its lower levels.
    Deep,
    /// No race home.
    Rush,

    /// A short board.
    Sprint,
    Duel,
    /// The Race as published.
    Classic,
    /// The rivals have a head start.
    CatchUp,
    Pits,
    Doors,
    /// A long board.
    Marathon,
}

impl Twist {
    /// From Monday.
    pub const CRAWL_WEEK: [Self; 7] =
        [Self::Mastery, Self::Clock, Self::Chase, Self::Ambush, Self::Dice, Self::Deep, Self::Rush];
    /// From Monday.
    pub const RACE_WEEK: [Self; 7] = [
        Self::Sprint,
        Self::Duel,
        Self::Pits,
        Self::Classic,
        Self::Doors,
        Self::Marathon,
        Self::CatchUp,
    ];

    /// How many play.
    pub const fn seats(self) -> u8 {
        match self {
            Self::Clock | Self::Chase => 1,
            Self::Duel => 2,
            Self::Mastery
            | Self::Ambush
            | Self::Dice
            | Self::Deep
            | Self::Rush
            | Self::Sprint
            | Self::Classic
            | Self::CatchUp
            | Self::Pits
            | Self::Doors
            | Self::Marathon => 4,
        }
    }
}
