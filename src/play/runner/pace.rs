//! Waiting, hurrying and cancelling, for a run of steps.

use std::cell::Cell;

use dungeon_engine::Speed;
use leptos::prelude::*;

use crate::browser::{clock, speech};

/// How soon a pause notices a request to hurry, in milliseconds.
pub const NAP: u32 = 90;
/// A voice that has not finished after this long, in milliseconds, is not waited for.
pub const LONGEST_SPEECH: f64 = 10_000.0;
/// The same, for the count of one hop.
pub const LONGEST_COUNT: f64 = 900.0;

/// The run has been replaced by another, or its screen has closed.
pub struct Cancelled;

/// Only the latest run may touch the game, so an undo or a new screen leaves no stray move.
#[derive(Clone, Copy, PartialEq)]
pub struct Run(u32);

pub struct Pace {
    speed: Memo<Speed>,
    latest: Cell<Run>,
    hurrying: Cell<bool>,
    slice: clock::Slice,
}

impl Pace {
    pub fn new(speed: Memo<Speed>) -> Self {
        Self {
            speed,
            latest: Cell::new(Run(0)),
            hurrying: Cell::new(false),
            slice: clock::Slice::begin(),
        }
    }

    /// Begins a run, and cancels the one before.
    pub fn begin(&self) -> Run {
        self.latest.set(Run(self.latest.get().0 + 1));
        self.hurrying.set(false);
        self.slice.renew();
        self.latest.get()
    }

    /// Skips every animation until the run ends.
    pub fn hurry(&self) {
        self.hurrying.set(true);
    }

    pub fn is_instant(&self) -> bool {
        self.hurrying.get() || self.speed.get_untracked() == Speed::Instant
    }

    pub fn is_slice_spent(&self) -> bool {
        self.slice.is_spent()
    }

    pub fn check(&self, run: Run) -> Result<(), Cancelled> {
        let is_closed = self.speed.try_get_untracked().is_none();
        if is_closed || self.latest.get() != run { Err(Cancelled) } else { Ok(()) }
    }

    /// Lets the page draw what it has so far.
    pub async fn draw(&self, run: Run) -> Result<(), Cancelled> {
        clock::painted().await;
        self.check(run)
    }

    /// Waits for exactly this long, whatever the speed.
    pub async fn sleep(&self, run: Run, millis: u32) -> Result<(), Cancelled> {
        clock::sleep(millis).await;
        self.slice.renew();
        self.check(run)
    }

    /// Waits until all that is being read aloud has been said.
    pub async fn hear_out(&self, run: Run, longest: f64) -> Result<(), Cancelled> {
        let end = clock::millis() + longest;
        // The latest line reaches the voice only once the page has had a turn.
        self.sleep(run, 0).await?;
        while speech::is_speaking() && !self.is_instant() && clock::millis() < end {
            self.sleep(run, NAP).await?;
        }
        Ok(())
    }

    /// Waits for what takes `millis` at normal speed.
    pub async fn pause(&self, run: Run, millis: u32) -> Result<(), Cancelled> {
        let percent = self.speed.get_untracked().percent();
        let end = clock::millis() + f64::from(millis * percent / 100);
        while !self.is_instant() && clock::millis() + 1.0 < end {
            self.sleep(run, NAP.min((end - clock::millis()) as u32)).await?;
        }
        Ok(())
    }
}
