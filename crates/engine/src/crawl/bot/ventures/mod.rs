//! The few plans that a person chooses from, in place of being told a move.
//!
//! `choosing` picks them, `figures` says what each promises, a `Quest` follows one step by step,
//! and a `Habit` takes them without thought.

mod choosing;
mod figures;
mod habits;
mod heading;
mod quest;

pub use habits::{Follower, Habit};
pub use heading::{Heading, Means};
pub use quest::Quest;

use super::Blow;
use crate::Seat;
use crate::crawl::query::{Itinerary, Risk};

/// One plan, with what the whole table can know of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Venture {
    /// What sets it apart. It is read from the figures, and says nothing of how good the plan is.
    pub aim: Aim,
    /// Where it leads.
    pub heading: Heading,
    /// The way there, which is empty for a plan that stays.
    pub way: Itinerary,
    /// The turns until it is done, the present one included, if nothing holds it up.
    pub turns: u8,
    /// The likeliest first blow at its end.
    pub blow: Option<Blow>,
    /// What that blow risks.
    pub risk: Risk,
    /// The gold that it would bring. In an ambush, the rival's smallest prize.
    pub gold: u32,
    /// What a solo rule holds against it.
    pub peril: Option<Peril>,
}

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Of the plans for gold, it does best by its chance less its risk, and none risks less.
    Safer,
    /// No other has more gold.
    Richer,
    /// No other takes fewer turns.
    Nearer,
    /// A prize with none of those claims.
    Hunt,
    /// No prize is nearer to this rival, who could be there within a turn after the plan is.
    Race(Seat),
    /// Gold that nothing guards.
    Loot,
    /// Gold that was dropped, with a monster on it.
    Recover,
    /// The monster that the pawn is with.
    FightOn,
    /// So many turns of rest, each of which brings back a supply.
    Refill(u8),
    /// The target is in hand.
    Home,
    /// This rival can be reached in this turn.
    Ambush(Seat),
}

/// What a solo rule holds against a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peril {
    /// The pursuer can reach the space where its first turn ends.
    Caught,
    /// Even the shortest walk there and home would outlast the clock.
    TooLate,
}
