//! The one socket to a relay: when it is opened and read, and the rate limit that all tables share.

use super::{Objection, PATIENCE, nth_wait};
use crate::Millis;

/// At the last of these, ten devices in one room stay well within 48 connections a minute.
const RECONNECTIONS: [Millis; 7] = [500, 1_000, 2_000, 4_000, 8_000, 15_000, 30_000];
/// A connection that has lasted this long ends a run of failures.
const STEADY: Millis = 30_000;
/// A quiet relay is read again, in case it dropped a message, forgot one or has silently gone.
const REREADINGS: [Millis; 4] = [8_000, 16_000, 32_000, 60_000];
/// After a relay has complained of haste, it is spared what can wait for this long.
const THRIFT: Millis = 60_000;
/// The strictest limit refills within this time, and whoever waits for that has had their turn.
const CALM: Millis = 240_000;

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Closed,
    Opening,
    Idle,
    Reading,
    Refused,
}

/// What a socket needs next.
pub(super) enum Chore {
    Connect,
    Ask,
    GiveUp,
}

#[derive(Default)]
pub(crate) struct Socket {
    pub address: String,
    stage: Stage,
    /// When the stage ends: by the next chore, or by giving up on the relay.
    until: Millis,
    opened_at: Option<Millis>,
    /// A post awaits its answer. Twenty tables must not all be refused to learn of one limit.
    pub is_busy: bool,
    rest_until: Millis,
    limited_at: Option<Millis>,
    /// Each of these counts a run, and lengthens a wait.
    failures: usize,
    refused_asks: usize,
    hasty_posts: usize,
    quiet_readings: usize,
}

impl Socket {
    pub(super) fn new(address: String) -> Self {
        Self { address, ..Self::default() }
    }

    pub fn takes_post(&self, now: Millis) -> bool {
        !self.is_busy && now >= self.rest_until
    }

    /// Whether it may be sent what is only a further copy.
    pub fn has_room(&self, now: Millis) -> bool {
        self.limited_at.is_none_or(|then| now >= then + THRIFT)
    }

    /// Whether it may be sent what is probably needless.
    pub fn is_calm(&self, now: Millis) -> bool {
        self.limited_at.is_none_or(|then| now >= then + CALM)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.stage == Stage::Closed
    }

    pub(super) fn refuses_asks(&self) -> bool {
        self.stage == Stage::Refused
    }

    /// What keeps it open and its reading fresh.
    pub(super) fn upkeep(&mut self, now: Millis, is_reading_wanted: bool) -> Option<Chore> {
        let (stage, chore) = match self.stage {
            Stage::Idle if is_reading_wanted => (Stage::Reading, Chore::Ask),
            _ if now < self.until => return None,
            Stage::Opening | Stage::Reading => return Some(Chore::GiveUp),
            Stage::Closed => (Stage::Opening, Chore::Connect),
            Stage::Idle | Stage::Refused => (Stage::Reading, Chore::Ask),
        };
        (self.stage, self.until) = (stage, now + PATIENCE);
        Some(chore)
    }

    /// Cuts short the wait before the next connection or reading.
    pub(super) fn hurry(&mut self) {
        if let Stage::Closed | Stage::Idle = self.stage {
            self.until = 0;
        }
    }

    pub(super) fn opened(&mut self, now: Millis) {
        if self.stage == Stage::Opening {
            (self.stage, self.until, self.opened_at) = (Stage::Idle, 0, Some(now));
        }
    }

    pub(super) fn all_read(&mut self, now: Millis) {
        if self.stage == Stage::Reading {
            (self.stage, self.until) =
                (Stage::Idle, now + nth_wait(&REREADINGS, self.quiet_readings));
            (self.quiet_readings, self.refused_asks) = (self.quiet_readings + 1, 0);
        }
    }

    pub(super) fn note_news(&mut self, now: Millis) {
        self.quiet_readings = 0;
        if self.stage == Stage::Idle {
            self.until = now + REREADINGS[0];
        }
    }

    pub(super) fn ask_refused(&mut self, objection: Objection, now: Millis) {
        if let Stage::Reading | Stage::Idle = self.stage {
            (self.stage, self.until) = (Stage::Refused, now + objection.rest(self.refused_asks));
            self.refused_asks += 1;
        }
    }

    pub(super) fn rate_limited(&mut self, now: Millis) {
        self.rest_until = now + Objection::RateLimited.rest(self.hasty_posts);
        (self.limited_at, self.hasty_posts) = (Some(now), self.hasty_posts + 1);
    }

    pub(super) fn end_rest(&mut self) {
        (self.rest_until, self.hasty_posts) = (0, 0);
    }

    pub(super) fn fail(&mut self, now: Millis) {
        let rest_until = match self.stage {
            Stage::Closed => return,
            Stage::Refused => self.until,
            Stage::Opening | Stage::Idle | Stage::Reading => 0,
        };
        if self.opened_at.is_some_and(|then| now >= then + STEADY) {
            self.failures = 0;
        }
        self.close(rest_until.max(now + nth_wait(&RECONNECTIONS, self.failures)));
        self.failures += 1;
    }

    pub(super) fn close(&mut self, until: Millis) {
        (self.stage, self.until) = (Stage::Closed, until);
        (self.opened_at, self.quiet_readings) = (None, 0);
    }
}
