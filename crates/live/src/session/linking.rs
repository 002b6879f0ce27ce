//! A session's direct links: what goes over them, and whom they reach.

use dungeon_engine::{Actor, Game, Record};

use super::{Session, Status};
use crate::direct::Mesh;
use crate::relays::Lane;
use crate::{Chair, Device, DirectOrder, DirectReport, Millis, SharedTable, message};

/// A device that has no link after this long is unlikely to get one.
const TRYING: Millis = 12_000;

/// How the direct link with a device stands. The later is the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Linking {
    Linked,
    Trying,
    /// All goes through the relays, and so comes late.
    Unlinked,
}

#[derive(Default)]
pub(super) struct Company {
    pub mesh: Option<Mesh>,
    /// The table's other devices that no link reaches, and since when.
    pub missing: Vec<(Device, Millis)>,
    /// The revision at which this device last changed the table.
    pub own_revision: u64,
    /// Its latest change, other than a step within a turn, has reached every other device.
    pub is_delivered: bool,
}

impl Session {
    /// Lets a table that is open on this page link directly. `visit` is a fresh random number, and
    /// `can_link` whether the browser has WebRTC.
    pub fn allow_links(&mut self, visit: u64, can_link: bool) {
        if self.company.mesh.is_none() {
            self.company.mesh = Some(Mesh::new(self.member.device, visit, can_link));
        }
    }

    /// What to do with each link, by its number. Call it after each [`Pool::poll`](crate::Pool::poll).
    pub fn take_direct_orders(&mut self) -> Vec<(u32, DirectOrder)> {
        self.company.mesh.as_mut().map(|mesh| std::mem::take(&mut mesh.orders)).unwrap_or_default()
    }

    pub fn hear_direct(&mut self, link: u32, report: DirectReport<'_>, now: Millis) {
        self.now = now;
        if let Some(text) = self.company.mesh.as_mut().and_then(|it| it.hear(link, report, now)) {
            self.receive_directly(text);
        }
    }

    /// How many devices are linked with this one.
    pub fn direct(&self) -> usize {
        self.mesh().map_or(0, Mesh::count)
    }

    /// How this device stands with the shared screen or, if it is the screen or there is none, with
    /// the worst placed of the others.
    pub fn linking(&self) -> Linking {
        let Some(mesh) = self.mesh().filter(|mesh| mesh.can_link) else { return Linking::Unlinked };
        let screen = self.screen_device().filter(|&it| it != self.member.device);
        let missing =
            self.company.missing.iter().filter(|it| screen.is_none_or(|screen| screen == it.0));
        match missing.map(|&(_, since)| since).min() {
            Some(since) if self.now >= since + TRYING => Linking::Unlinked,
            None if mesh.is_linked() => Linking::Linked,
            _ => Linking::Trying,
        }
    }

    /// Whether the others have this device's changes, from the relays or directly.
    pub fn is_delivered(&self) -> bool {
        self.company.is_delivered || self.is_sent()
    }

    /// Call it after a step that leaves the turn where it was. If that cannot be undone, it goes
    /// to the linked devices. A turned card goes to a relay too, for any who have no link.
    pub fn share_step<G: Game>(&mut self, record: &mut Record<G>) {
        let is_news = self.lacks(record) && !record.can_undo();
        let Some(held) = self.held(record.id()).filter(|_| is_news) else { return };
        let posts_card = !self.spares_relays() && !self.is_wary() && ends_with_card(record);
        if !posts_card && !self.is_linked() {
            return;
        }
        let round = self.round_from(held.number, held.lineup.clone(), record);
        let Some(table) = &mut self.member.table else { return };
        let before = table.clone();
        table.enter_played(&round);
        self.note_change(&before);
        self.company.own_revision = self.revision;
        self.note_step_within_turn(posts_card);
    }

    pub(super) fn mesh(&self) -> Option<&Mesh> {
        self.company.mesh.as_ref()
    }

    pub(super) fn is_linked(&self) -> bool {
        self.mesh().is_some_and(Mesh::is_linked)
    }

    /// Whether every linked device has the whole table.
    pub(super) fn are_peers_level(&self) -> bool {
        self.mesh().is_some_and(|mesh| mesh.has_delivered(self.revision))
    }

    /// Whether links reach all who are known to follow the table.
    pub(super) fn reaches_everyone(&self) -> bool {
        self.company.missing.is_empty()
            && self.mesh().is_some_and(|mesh| mesh.is_linked() && !mesh.has_outsider())
    }

    pub(super) fn tend_links(&mut self) {
        let has_relay = self.status() == Status::Live && !self.member.has_left;
        let (Some(mesh), Some(table)) = (&mut self.company.mesh, &self.member.table) else {
            return;
        };
        let posted = self.lanes.iter().map(Lane::greeted).max().unwrap_or(0);
        mesh.tend(self.now, self.date, posted, has_relay);
        let write = || message::write(self.member.invitation.id(), table);
        mesh.speak(self.revision, self.company.own_revision == self.revision, &write);

        let before = std::mem::take(&mut self.company.missing);
        for device in devices_at(table).filter(|&it| it != self.member.device && !mesh.reaches(it))
        {
            let known = before.iter().find(|it| it.0 == device);
            self.company.missing.push(known.copied().unwrap_or((device, self.now)));
        }
        let has_arrived = mesh.has_delivered(self.company.own_revision);
        self.company.is_delivered |= has_arrived && self.reaches_everyone();
    }
}

fn devices_at(table: &SharedTable) -> impl Iterator<Item = Device> {
    table.devices().into_iter().chain(table.chairs.iter().filter_map(Chair::asker))
}

fn ends_with_card<G: Game>(record: &Record<G>) -> bool {
    record.steps().len().checked_sub(1).is_some_and(|count| {
        matches!(record.game_at(count).actor(&record.position_after(count)), Actor::Card(_))
    })
}
