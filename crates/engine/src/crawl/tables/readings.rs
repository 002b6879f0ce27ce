//! The readings of the rules that stored games keep.

/// How a table reads the rules that have been corrected. A game keeps the readings that it began
/// with, or its history would no longer replay. Each of these also keeps the faults of the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Readings {
    /// Death costs the hardy a turn, a theft needs 12 on the dice alone, and the Fireball trap
    /// touches the warded like anyone else.
    First,
    /// A miss with Hold brings the losing table.
    Second,
    /// Those of a new game.
    #[default]
    Latest,
}
