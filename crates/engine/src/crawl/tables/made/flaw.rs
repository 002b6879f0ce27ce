//! Why a made class is refused.

/// Why a text is not a class, or a class cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It does not begin with one of the ten.
    UnknownBase(String),
    /// No trait has this word.
    UnknownTrait(String),
    /// This trait is given twice.
    Repeated(String),
    /// This ability is neither `on` nor `off`.
    NotOnOrOff(String),
    /// Its moves are out of range.
    Moves,
    /// It fights by no column, or by a spell's.
    Column,
    /// The face that opens a secret door is not on a die.
    Doors,
    /// Its number of supplies is out of range.
    Supplies,
    /// It has more kinds of supply than a mix holds.
    TooManyKinds,
    /// It has supplies, but may hold none.
    NoRoomForSupplies,
    /// It has both Teleport and Transference, which are one spell.
    TwoTeleports,
    /// Its target is out of range.
    Target,
    /// Its name is too long, or has hidden characters.
    Name,
    /// There is no such emblem.
    Emblem,
    /// Its advised levels are not a span of the dungeon's.
    Levels,
}
