//! Which relays a table uses, and how they stand.

use super::Session;
use crate::relays::{Channel, Lane, Objection, Purpose};
use crate::{Invitation, MOST_RELAYS, Millis};

/// Once one relay is known to work, the host waits this long for three, and this long for all.
const CHOOSING_THREE: Millis = 5_000;
const CHOOSING_ALL: Millis = 1_500;
/// A phone that has just woken has lost every socket, and is not yet stranded.
const STRANDED: Millis = 5_000;
/// After this many seconds without news, the friend who is awaited may be the one that is stranded.
const LONG_SILENCE: u64 = 120;

/// The state of the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    /// Some relay has been read, and takes posts.
    Live,
    /// Every relay has failed. They are still being tried.
    Offline,
}

/// Why a table is [`Status::Offline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outage {
    NoAnswer,
    /// A relay answers, but refuses the table's messages or does not keep them.
    Refused,
    WrongClock,
}

#[derive(Default)]
pub(super) struct RelaySearch {
    /// Since when some relay has been fit for the invitation.
    found_one_at: Option<Millis>,
    stranded_since: Option<Millis>,
    seeks_spares: bool,
}

fn add_lanes(lanes: &mut Vec<Lane>, addresses: &[String], purpose: Purpose) {
    for address in addresses {
        let new = Lane::new(address.clone(), purpose);
        if !lanes.iter().any(|lane| lane.address == new.address && lane.kind() == new.kind()) {
            lanes.push(new);
        }
    }
}

pub(super) fn lanes_for(invitation: &Invitation) -> Vec<Lane> {
    let mut lanes = Vec::new();
    add_lanes(&mut lanes, invitation.relays(), Purpose::Named);
    if invitation.is_of_format_1() {
        add_lanes(&mut lanes, invitation.relays(), Purpose::Former);
    }
    lanes
}

impl Session {
    pub fn status(&self) -> Status {
        if self.lanes.iter().any(|lane| lane.purpose != Purpose::Former && lane.works()) {
            Status::Live
        } else if self.is_stranded() {
            Status::Offline
        } else {
            Status::Connecting
        }
    }

    pub fn outage(&self) -> Option<Outage> {
        let outage = |lane: &Lane| match lane.objection() {
            None => Outage::NoAnswer,
            Some(Objection::WrongDate) => Outage::WrongClock,
            Some(_) => Outage::Refused,
        };
        let lanes = self.lanes.iter().filter(|lane| lane.purpose != Purpose::Former);
        lanes.map(outage).max().filter(|_| self.status() == Status::Offline)
    }

    /// Whether the table has stood still for so long that no relay is asked about it.
    pub fn is_left_alone(&self) -> bool {
        self.lanes.is_empty()
    }

    /// Its player has opened the table, so it is no longer left alone.
    pub fn open(&mut self) {
        if self.is_left_alone() {
            self.lanes = lanes_for(&self.member.invitation);
        }
    }

    pub(crate) fn seeks_spares(&self) -> bool {
        self.search.seeks_spares
    }

    pub(crate) fn lane_of(&self, address: &str, channel: Channel) -> Option<usize> {
        let is_it = |lane: &Lane| lane.address == address && lane.kind() == channel.kind;
        self.lanes.iter().position(is_it).filter(|_| channel.device == self.member.device)
    }

    pub(super) fn named_lanes(&self) -> impl Iterator<Item = &Lane> {
        self.lanes.iter().filter(|lane| lane.purpose == Purpose::Named)
    }

    pub(super) fn is_stranded(&self) -> bool {
        self.named_lanes().all(Lane::has_failed)
    }

    /// Begins to read the site's list of relays, once this device or a friend may need them.
    pub(super) fn seek_spares(&mut self, site_list: &[String]) {
        let member = &self.member;
        if self.is_left_alone() || !member.can_invite() || !member.invitation.may_use_site_list() {
            return;
        }
        let since = self.search.stranded_since.unwrap_or(self.now);
        self.search.stranded_since = self.is_stranded().then_some(since);
        let is_silent = self.date.abs_diff(member.changed_on) >= LONG_SILENCE;
        let misses_friend = self.table().is_none() || (is_silent && !self.is_own_turn());
        self.search.seeks_spares |= (self.is_stranded() && self.now >= since + STRANDED)
            || (self.status() == Status::Live && misses_friend);
        if self.search.seeks_spares {
            add_lanes(&mut self.lanes, site_list, Purpose::Spare);
        }
    }

    /// Settles which relays the invitation names: the first four that took a post and returned it.
    pub(super) fn choose_relays(&mut self) {
        if self.member.can_invite() || self.is_left_alone() {
            return;
        }
        let are_all_tried = self.named_lanes().all(|lane| lane.has_any() || lane.has_failed());
        let fit = self.named_lanes().filter(|lane| lane.has_any());
        let mut chosen: Vec<_> = fit.take(MOST_RELAYS).map(|lane| lane.address.clone()).collect();
        if chosen.is_empty() {
            // With none working and room for all, there is nothing to choose, and one may recover.
            if !are_all_tried || self.named_lanes().count() > MOST_RELAYS {
                return;
            }
            chosen.extend(self.named_lanes().map(|lane| lane.address.clone()));
        }
        let patience = match chosen.len() {
            ..3 => CHOOSING_THREE,
            3..MOST_RELAYS => CHOOSING_ALL,
            MOST_RELAYS.. => 0,
        };
        if are_all_tried || self.now >= *self.search.found_one_at.get_or_insert(self.now) + patience
        {
            self.lanes.retain(|lane| chosen.contains(&lane.address));
            (self.member.invitation.relays, self.member.is_choosing_relays) = (chosen, false);
            self.revision += 1;
        }
    }
}
