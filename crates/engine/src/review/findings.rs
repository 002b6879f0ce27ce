//! What a review finds.

use serde::{Deserialize, Serialize};

use crate::Seat;

/// Why each seat won or lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review<Step> {
    /// In seat order.
    pub seats: Vec<Account>,
    /// The few turns and choices that mattered, in the order of play.
    pub moments: Vec<Moment<Step>>,
    /// The chances where the known history begins, as each turn does, and at its end.
    pub chart: Vec<ChartPoint>,
}

/// One seat's chance of winning at the start, and what was added to it. In a finished game the
/// four add up to 1 for the winner and 0 for the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub start: f32,
    /// Everyone's dice and cards, and whatever is too slight to be put down to a choice.
    pub luck: f32,
    /// Its own choices, beside the best that are known. Never above 0.
    pub choices: f32,
    /// Its share of what the others' choices gave up.
    pub rivals: f32,
    /// How often it had more than one step to choose from.
    pub decisions: u32,
    /// How many of those choices cost more than the judge's own error.
    pub mistakes: u32,
}

/// Each seat's chance of winning after so many steps of the known history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChartPoint {
    pub steps: usize,
    pub chances: Vec<f32>,
}

/// A turn's luck, or a choice that cost something.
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
    /// For a choice, the step to take in its place.
    pub better: Option<Step>,
}

/// Why a moment mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MomentKind {
    Lucky,
    Cruel,
    Mistake,
    /// A choice that was probably worse than the judge's, but by less than the judge's error.
    Doubtful,
}
