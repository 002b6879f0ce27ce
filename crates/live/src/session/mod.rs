//! One device's part in a live game.

mod acting;
mod hearing;
mod moving;
mod posting;
mod seating;

use crate::relay::Relay;
use crate::{Check, Membership, Millis, Notice, Order, SharedTable};

/// The state of the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    /// Some relay has been read, and takes posts.
    Live,
    /// Every relay has failed. They are still being tried.
    Offline,
}

/// A membership, and the relays that keep it up to date.
pub struct Session {
    member: Membership,
    check: Check,
    relays: Vec<Relay>,
    /// The time of the latest poll or report.
    now: Millis,
    /// The date of the latest poll.
    date: u64,
    /// How many times the membership has changed.
    revision: u64,
    orders: Vec<(usize, Order)>,
    notices: Vec<Notice>,
    /// The notices that are given only once.
    warnings: Vec<Notice>,
    schedule: posting::Schedule,
    changed_seats: seating::ChangedSeats,
    /// Since when the connection has been live and the game has stood still.
    silent_since: Millis,
    /// The round and step from which this device plays the bots, though another moved last.
    bots_from: Option<(u32, u32)>,
}

impl Session {
    /// `check` is [`check`](crate::check) for the table's kind of game.
    pub fn new(member: Membership, check: Check) -> Self {
        Self {
            relays: member.invitation.relays.iter().cloned().map(Relay::new).collect(),
            date: member.changed_on,
            member,
            check,
            now: 0,
            revision: 0,
            orders: Vec::new(),
            notices: Vec::new(),
            warnings: Vec::new(),
            schedule: posting::Schedule::default(),
            changed_seats: seating::ChangedSeats::default(),
            silent_since: 0,
            bots_from: None,
        }
    }

    pub fn membership(&self) -> &Membership {
        &self.member
    }

    /// It rises whenever the membership changes, and so should be stored again.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn table(&self) -> Option<&SharedTable> {
        self.member.table()
    }

    pub fn status(&self) -> Status {
        if self.relays.iter().any(Relay::works) {
            Status::Live
        } else if self.relays.iter().all(Relay::has_failed) {
            Status::Offline
        } else {
            Status::Connecting
        }
    }

    /// Whether some relay holds all that this device has shared.
    pub fn is_sent(&self) -> bool {
        self.table().is_none_or(|table| self.relays.iter().any(|relay| relay.has(table)))
    }

    /// What to do now, and with which relay. Call it after any change, and a few times a second.
    /// `date` is in seconds since 1970. It dates posts and changes: nothing is ever ordered by it.
    pub fn poll(&mut self, now: Millis, date: u64) -> Vec<(usize, Order)> {
        (self.now, self.date) = (now, date);
        for (index, relay) in self.relays.iter_mut().enumerate() {
            self.orders.extend(relay.upkeep(now).map(|order| (index, order)));
        }
        self.choose_relays();
        self.settle_seats();
        self.take_over_bots();
        self.post();
        std::mem::take(&mut self.orders)
    }

    /// Tries every relay at once, as when a phone wakes or finds a network.
    pub fn wake(&mut self) {
        self.relays.iter_mut().for_each(Relay::hurry);
    }

    /// What has happened since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Changes the table on this device's own account.
    fn edit(&mut self, change: &mut dyn FnMut(&mut SharedTable)) {
        let Some(table) = &mut self.member.table else { return };
        let before = table.clone();
        change(table);
        if *table != before {
            self.member.takes_part = true;
            self.schedule.note_own_change();
            self.note_change(&before);
        }
    }

    fn note_change(&mut self, before: &SharedTable) {
        let Some(table) = &self.member.table else { return };
        self.revision += 1;
        self.member.changed_on = self.date;
        self.changed_seats.note(before, table);
        if before.round() != table.round() {
            self.silent_since = self.now;
        }
        let is_in_this_game =
            table.clash.map(|(round, _)| round) == table.round().map(|round| round.number);
        if table.clash != before.clash && is_in_this_game && before.round().is_some() {
            self.notices.push(Notice::Clash);
        }
    }

    fn warn_once(&mut self, warning: Notice) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
            self.notices.push(warning);
        }
    }
}
