//! One device's part in a live game.

mod acting;
mod gathering;
mod hearing;
mod linking;
mod moving;
mod posting;
mod reaching;
mod seating;
mod showing;
mod sparing;

pub use linking::Linking;
pub(crate) use posting::PageSight;
pub use reaching::{Outage, Status};

use crate::relays::Lane;
use crate::{Check, Membership, Millis, Notice, SharedTable};

/// After this many seconds without a change, a table's events have expired.
const ABANDONED: u64 = 30 * 24 * 60 * 60;

/// A membership, which a [`Pool`](crate::Pool) keeps up to date.
pub struct Session {
    member: Membership,
    check: Check,
    pub(crate) lanes: Vec<Lane>,
    /// The time of the latest poll or report.
    now: Millis,
    /// The date of the latest poll.
    date: u64,
    /// How many times the membership has changed.
    revision: u64,
    notices: Vec<Notice>,
    has_met_newer_release: bool,
    schedule: posting::Schedule,
    search: reaching::RelaySearch,
    company: linking::Company,
    sparing: sparing::Sparing,
    sighting: Option<showing::Sighting>,
    changed_seats: seating::ChangedSeats,
    wait: gathering::Wait,
    /// Since when the connection has been live and the game has stood still.
    silent_since: Millis,
    /// The round and step from which this device plays the bots, though another moved last.
    bots_from: Option<(u32, u32)>,
}

impl Session {
    /// `check` is [`check`](crate::check) for the table's kind of game.
    pub fn new(member: Membership, check: Check) -> Self {
        Self {
            lanes: reaching::lanes_for(&member.invitation),
            schedule: posting::Schedule::new(&member),
            search: reaching::RelaySearch::default(),
            company: linking::Company::default(),
            sparing: sparing::Sparing::default(),
            sighting: None,
            date: member.changed_on,
            member,
            check,
            now: 0,
            revision: 0,
            notices: Vec::new(),
            has_met_newer_release: false,
            changed_seats: seating::ChangedSeats::default(),
            wait: gathering::Wait::default(),
            silent_since: 0,
            bots_from: None,
        }
    }

    /// A session for a table that is only listed. If that has not changed for 30 days, it is left
    /// alone until [`Session::open`].
    pub fn glance(member: Membership, check: Check, date: u64) -> Self {
        let is_abandoned = member.changed_on > 0 && date.abs_diff(member.changed_on) >= ABANDONED;
        let mut session = Self::new(member, check);
        if is_abandoned {
            session.lanes.clear();
        }
        session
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

    /// Does all that is due but posting.
    pub(crate) fn advance(&mut self, now: Millis, date: u64, site_list: &[String]) {
        (self.now, self.date) = (now, date);
        if self.member.changed_on == 0 && self.table().is_some() {
            self.member.changed_on = date;
            self.revision += 1;
        }
        self.choose_relays();
        self.seek_spares(site_list);
        self.tend_links();
        self.look_for_screen();
        self.weigh_relays();
        self.count_copies();
        self.settle_seats();
        self.keep_the_draft_going();
        self.take_over_bots();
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
            self.open();
            self.note_change(&before);
            self.owe_table();
        }
    }

    /// Makes it this device's duty to get the table, as it now stands, to the others.
    fn owe_table(&mut self) {
        let Some(table) = &self.member.table else { return };
        self.schedule.note_own_change(table, self.now);
        self.lanes.iter_mut().for_each(Lane::note_own_change);
        (self.company.own_revision, self.company.is_delivered) = (self.revision, false);
        self.sparing.has_loose_steps = false;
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
}
