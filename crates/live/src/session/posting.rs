//! When to post, and where. Only the latest table is ever sent, so a delay costs no extra post.

use super::Session;
use crate::direct::Mesh;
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
    pub is_author: bool,
    /// The lane whose turn it is.
    pub turn: usize,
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
        self.schedule.is_fresh && !self.member.has_left && !self.is_delivered()
    }

    /// Whether any relay, or every peer, has the whole table, so that friends who are there have heard it.
    pub(super) fn is_announced(&self) -> bool {
        let is_posted = |table| self.lanes.iter().any(|lane| lane.has_accepted(table));
        self.table().is_none_or(is_posted) || self.are_peers_level()
    }

    pub(crate) fn note_rate_limit(&mut self, now: Millis) {
        self.schedule.thrift_until = now + THRIFT;
        self.sparing.note_rate_limit(now);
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
    pub(super) fn is_target(&self, lane: &Lane) -> bool {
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
        let owed = self.schedule.own.as_ref().filter(|_| !self.is_sent() && !self.is_relieved());
        let pressing = if self.sparing.is_ahead { owed } else { Some(table) };
        let first_copy = pressing.map_or(0, |table| lacking(table, 1));
        match owed {
            _ if self.member.is_choosing_relays => usize::MAX,
            _ if self.spares_relays() => 0,
            Some(own) if self.now >= self.schedule.second_copy_at => {
                lacking(own, COPIES).max(first_copy)
            }
            _ => first_copy,
        }
    }

    pub(crate) fn post(
        &mut self,
        sockets: &mut [Socket],
        sight: PageSight,
    ) -> Vec<(usize, RelayOrder)> {
        if !self.schedule.is_fresh && self.mesh().is_some_and(Mesh::is_describing) {
            // A visit's first post waits to carry its hail, and a link may make a second needless.
            self.schedule.second_copy_at = self.now + AUTHOR_SPREADS;
            return Vec::new();
        }
        let due = self.choose_lanes(sockets, sight).into_iter();
        let send =
            |(lane, place): (usize, usize)| Some((place, self.send(lane, &mut sockets[place])?));
        let mut orders: Vec<_> = due.filter_map(send).collect();
        orders.extend(self.run_errand(sockets, sight));
        orders
    }

    /// The lanes to which the table is due, each with its socket's place.
    fn choose_lanes(&mut self, sockets: &mut [Socket], sight: PageSight) -> Vec<(usize, usize)> {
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
        let mut chosen = Vec::new();
        for purpose in [Purpose::Named, Purpose::Spare, Purpose::Former] {
            let (mut shortfall, first) = (self.shortfall(purpose, table), self.schedule.turn);
            for index in (first..first + count).map(|index| index % count) {
                if self.lanes[index].purpose != purpose || !self.is_target(&self.lanes[index]) {
                    continue;
                }
                let lane = &mut self.lanes[index];
                if lane.has(table) {
                    lane.behind_since = None;
                }
                let place = sockets.iter().position(|socket| socket.address == lane.address);
                let Some(place) = place.filter(|_| lane.needs(table)) else { continue };
                let behind_since = *lane.behind_since.get_or_insert(now);
                let (lane, schedule) = (&self.lanes[index], &self.schedule);
                let socket = &mut sockets[place];
                let is_owed = sight != PageSight::Seen
                    && schedule.is_fresh
                    && !self.company.is_delivered
                    && schedule.own.as_ref().is_some_and(|own| lane.needs(own));
                let is_stale = now >= self.catch_up_at(lane, behind_since, spread_after);
                let is_due = shortfall > 0 || is_owed || (is_stale && socket.has_room(now));
                let is_free = lane.takes_post(now) && socket.takes_post(now);
                if !((is_due && is_free) || (is_owed && is_last_chance)) {
                    continue;
                }
                if shortfall > 0 && lane.works() {
                    (shortfall, self.schedule.turn) = (shortfall - 1, index + 1);
                }
                socket.is_busy = true;
                chosen.push((index, place));
            }
        }
        chosen
    }

    /// Posts the table along a lane, with this page's greeting.
    pub(super) fn send(&mut self, lane: usize, socket: &mut Socket) -> Option<RelayOrder> {
        let table = self.member.table.as_ref()?;
        let text = message::write(self.member.invitation.id(), table);
        let (text, edition) = match self.mesh().and_then(Mesh::greeting) {
            Some((greeting, edition)) => (message::with_greeting(text, &greeting), edition),
            None => (text, 0),
        };
        self.schedule.unhurried_after = self.now + UNHURRIED_GAP;
        socket.is_busy = true;
        let lane = &mut self.lanes[lane];
        let channel = Channel { device: self.member.device, kind: lane.kind() };
        let stamp = lane.post(table, edition, self.now, self.date);
        Some(RelayOrder::Post { channel, text, stamp })
    }
}
