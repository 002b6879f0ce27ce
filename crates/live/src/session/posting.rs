//! When to post, and where. Only the latest table is ever sent, so a delay costs no extra post.

use super::Session;
use crate::relays::{Channel, Lane, Purpose, Socket};
use crate::{Membership, Millis, RelayOrder, SharedTable, message};

/// How many relays must give a change back before it counts as sent.
const COPIES: usize = 2;
/// A post that has not come back for this long is made to another relay as well.
const SECOND_TRY: Millis = 2_000;
/// A change's author brings the other relays level after this long, for any friend who can reach
/// only those; failing that, the other devices do, one after another.
const AUTHOR_SPREADS: Millis = 8_000;
const OTHERS_SPREAD: Millis = 20_000;
/// News that nobody must answer keeps within 8 posts a minute, and waits for more to join it.
const UNHURRIED_GAP: Millis = 8_000;
const UNHURRIED_DELAY: Millis = 300;
/// After a relay has complained of haste, such news is held back for this long. A second copy
/// then waits like any further one, since a friend's answer may well make it needless.
const THRIFT: Millis = 60_000;

/// Whether the page can be seen. A phone suspends one that cannot.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum PageSight {
    #[default]
    Seen,
    /// It has been hidden since the last poll.
    Vanishing,
    Hidden,
}

#[derive(Default)]
pub(super) struct Schedule {
    /// The table just after this device last changed it. At first that is taken to be all of it.
    own: Option<SharedTable>,
    /// That change was made since the session began.
    is_fresh: bool,
    /// It has been on enough relays, whatever has become of them since.
    is_safe: bool,
    /// It has been posted with no regard for rests, as the page was hidden.
    is_flushed: bool,
    /// The table's latest change was made on this device.
    is_author: bool,
    /// The lane whose turn it is.
    turn: usize,
    not_before: Millis,
    unhurried_after: Millis,
    thrift_until: Millis,
    second_copy_at: Millis,
    /// The former kind has a message that tells a page of the former release to reload.
    pub is_former_told: bool,
}

impl Schedule {
    pub fn new(member: &Membership) -> Self {
        Self { own: member.table.clone().filter(|_| member.takes_part), ..Self::default() }
    }

    pub fn note_own_change(&mut self, table: &SharedTable, now: Millis) {
        self.second_copy_at = if now < self.thrift_until { now + AUTHOR_SPREADS } else { now };
        (self.own, self.is_fresh, self.is_safe) = (Some(table.clone()), true, false);
        (self.is_flushed, self.is_author, self.not_before) = (false, true, 0);
    }

    /// Its sender may have taken a seat, and must not play on from turns that are held back here.
    pub fn note_news(&mut self) {
        (self.is_author, self.not_before) = (false, 0);
    }

    pub fn is_holding_back(&self) -> bool {
        self.not_before > 0
    }

    pub fn hold_back(&mut self, now: Millis) {
        self.not_before = self.unhurried_after.max(self.thrift_until).max(now + UNHURRIED_DELAY);
    }
}

impl Session {
    /// Whether this device's changes have been read back from two relays, or from all that work.
    pub fn is_sent(&self) -> bool {
        let is_open = self.member.takes_part && !self.schedule.is_safe;
        let Some(own) = self.schedule.own.as_ref().filter(|_| is_open) else { return true };
        let is_done = |purpose| {
            self.copies(purpose, own) >= COPIES
                || self.targets(purpose).all(|lane| lane.has(own) || lane.has_failed())
        };
        let purposes = [Purpose::Named, Purpose::Spare];
        purposes.iter().any(|&it| self.copies(it, own) > 0) && purposes.into_iter().all(is_done)
    }

    /// Whether closing the page now could keep from friends something that was done on it. Leaving
    /// can wait: it is told at the next visit.
    pub fn has_unsent_change(&self) -> bool {
        self.schedule.is_fresh && !self.member.has_left && !self.is_sent()
    }

    /// Whether any relay has taken the whole table, so that friends who are there have heard it.
    pub(super) fn is_announced(&self) -> bool {
        self.table().is_none_or(|table| self.lanes.iter().any(|lane| lane.has_accepted(table)))
    }

    pub(crate) fn note_rate_limit(&mut self, now: Millis) {
        self.schedule.thrift_until = now + THRIFT;
    }

    pub(super) fn count_copies(&mut self) {
        let Some(table) = &self.member.table else { return };
        self.lanes.iter_mut().for_each(|lane| lane.forgive_if_level(table, self.now));
        let enough = COPIES.min(self.named_lanes().count()).max(1);
        self.schedule.is_safe |= self.schedule.own.as_ref().is_some_and(|own| {
            (self.copies(Purpose::Named, own) >= enough
                || self.copies(Purpose::Spare, own) >= COPIES)
                && self.is_sent()
        });
    }

    fn copies(&self, purpose: Purpose, table: &SharedTable) -> usize {
        self.targets(purpose).filter(|lane| lane.has(table)).count()
    }

    fn targets(&self, purpose: Purpose) -> impl Iterator<Item = &Lane> {
        self.lanes.iter().filter(move |lane| lane.purpose == purpose && self.is_target(lane))
    }

    /// Whether a lane is posted to, as well as read.
    fn is_target(&self, lane: &Lane) -> bool {
        match lane.purpose {
            Purpose::Named => true,
            Purpose::Spare => lane.has_company || self.is_stranded(),
            Purpose::Former => lane.has_any() && !self.schedule.is_former_told,
        }
    }

    /// To how many more of a purpose's lanes the table must go without delay.
    fn shortfall(&self, purpose: Purpose, table: &SharedTable) -> usize {
        let lacking = |table, wanted: usize| {
            let is_served = |lane: &&Lane| {
                let is_prompt = lane.posted_at(table).is_some_and(|at| self.now < at + SECOND_TRY);
                lane.has(table) || (is_prompt && lane.works())
            };
            wanted.saturating_sub(self.targets(purpose).filter(is_served).count())
        };
        match &self.schedule.own {
            _ if self.member.is_choosing_relays => usize::MAX,
            Some(own) if self.now >= self.schedule.second_copy_at && !self.is_sent() => {
                lacking(own, COPIES).max(lacking(table, 1))
            }
            _ => lacking(table, 1),
        }
    }

    pub(crate) fn post(
        &mut self,
        sockets: &mut [Socket],
        sight: PageSight,
    ) -> Vec<(usize, RelayOrder)> {
        let (now, count, schedule) = (self.now, self.lanes.len(), &mut self.schedule);
        let is_last_chance = sight == PageSight::Vanishing
            && schedule.is_fresh
            && !std::mem::replace(&mut schedule.is_flushed, true);
        let may_post = self.member.takes_part && (now >= schedule.not_before || is_last_chance);
        let Some(table) = self.member.table.as_ref().filter(|_| may_post) else {
            return Vec::new();
        };
        schedule.not_before = 0;
        let spread_after = match schedule.is_author {
            true => AUTHOR_SPREADS,
            false => OTHERS_SPREAD + self.member.device % OTHERS_SPREAD,
        };
        let mut orders = Vec::new();
        for purpose in [Purpose::Named, Purpose::Spare, Purpose::Former] {
            let (mut shortfall, first) = (self.shortfall(purpose, table), self.schedule.turn);
            for index in (first..first + count).map(|index| index % count) {
                if self.lanes[index].purpose != purpose || !self.is_target(&self.lanes[index]) {
                    continue;
                }
                let (lane, schedule) = (&mut self.lanes[index], &mut self.schedule);
                if lane.has(table) {
                    lane.behind_since = None;
                }
                let place = sockets.iter().position(|socket| socket.address == lane.address);
                let Some(place) = place.filter(|_| lane.needs(table)) else { continue };
                let socket = &mut sockets[place];
                let is_owed = sight != PageSight::Seen
                    && schedule.is_fresh
                    && schedule.own.as_ref().is_some_and(|own| lane.needs(own));
                let is_stale = now >= *lane.behind_since.get_or_insert(now) + spread_after;
                let is_due = shortfall > 0 || is_owed || (is_stale && socket.has_room(now));
                let is_free = lane.takes_post(now) && socket.takes_post(now);
                if !((is_due && is_free) || (is_owed && is_last_chance)) {
                    continue;
                }
                if shortfall > 0 && lane.works() {
                    (shortfall, schedule.turn) = (shortfall - 1, index + 1);
                }
                schedule.unhurried_after = now + UNHURRIED_GAP;
                socket.is_busy = true;
                let channel = Channel { device: self.member.device, kind: lane.kind() };
                let text = message::write(self.member.invitation.id(), table);
                let stamp = lane.post(table, now, self.date);
                orders.push((place, RelayOrder::Post { channel, text, stamp }));
            }
        }
        orders
    }
}
