//! What a game supplies so that it can be reviewed.

use crate::{Advisor, Seat};

/// A choice beside a better one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict<Step> {
    /// The step that the judge would have taken.
    pub better: Step,
    /// The chance of winning that the choice gave up.
    pub loss: f32,
    /// How far out that figure may be.
    pub error: f32,
}

/// A game whose choices can be told from its luck.
pub trait Judge: Advisor {
    /// The seat whose turn this event begins, if it begins one.
    fn turn_begun(event: &Self::Event) -> Option<Seat>;

    /// Whether a roll succeeded, if this event tells of one whose outcome is all that it decides.
    fn is_success(_event: &Self::Event) -> Option<bool> {
        None
    }

    /// Each seat's chance of winning as a turn begins, from what the whole table can see.
    fn prospects(&self, position: &Self::Position) -> Vec<f32> {
        self.win_chances(position)
    }

    /// Weighs a choice by what its seat could know. None if no better step is known, or if some
    /// of that has been withheld.
    fn weigh(&self, position: &Self::Position, step: Self::Step) -> Option<Verdict<Self::Step>>;
}
