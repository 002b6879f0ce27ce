//! What a review finds.

use serde::{Deserialize, Serialize};

use crate::Seat;

/// Why each seat won or lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review<Step> {
    /// In seat order.
    pub seats: Vec<Account>,
    /// The few rolls, cards and choices that mattered, in the order of play.
    pub moments: Vec<Moment<Step>>,
    /// The chances where the known history begins, as each turn does, and at its end.
    pub chart: Vec<ChartPoint>,
}

/// One seat's chance of winning at the start, and what was added to it. In a finished game `start`,
/// `luck`, `choices`, `rivals` and `unexplained` add up to 1 for the winner and 0 for the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub start: f32,
    /// What everyone's dice and cards gave, each against the average of all that could have come.
    pub luck: f32,
    /// The part of that which came of its own dice and cards.
    pub own_luck: f32,
    /// What its mistakes cost. Below 0 if it made any, and else 0.
    pub choices: f32,
    /// Its share of what the others' mistakes cost them.
    pub rivals: f32,
    /// Choices too slight to confirm, cards that were seen in private, and the estimate's error.
    pub unexplained: f32,
    /// How many of its choices were judged. A step with no alternative is none.
    pub decisions: u32,
    /// How many of those looked clearly weaker than the hard bot's.
    pub doubts: u32,
    /// How many were played out, and proved to cost something.
    pub mistakes: u32,
}

/// Each seat's chance of winning after so many steps of the known history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChartPoint {
    pub steps: usize,
    pub chances: Vec<f32>,
}

/// A stroke of luck, or a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment<Step> {
    pub kind: MomentKind,
    pub seat: Seat,
    /// Which of that seat's turns it was in, from 1.
    pub turn: u32,
    /// The steps of the known history that come before it, and those that have by its end.
    pub from: usize,
    pub to: usize,
    /// The seat's chance of winning before it, and what it added to that.
    pub before: f32,
    pub change: f32,
    /// For a mistake, the step to take in its place.
    pub better: Option<Step>,
}

/// Why a moment mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MomentKind {
    /// A roll, with the rolls that it led to.
    Lucky,
    Cruel,
    /// A trap, or a monster that was not beaten in that turn.
    BadCard,
    FinePrize,
    PoorPrize,
    Mistake,
}
