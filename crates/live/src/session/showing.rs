//! Whether the shared screen is there, and who may take its place.

use super::{Session, Status};
use crate::{Device, Millis, SharedTable};

/// A screen that reloads has hailed, or is linked again, well within this time.
const GONE: Millis = 30_000;
/// A longer gap between polls means that this device slept, and so knows nothing of that time.
const ASLEEP: Millis = 5_000;

/// What this page's links have shown of the screen. Nothing is posted to find it out, so a screen
/// that was never linked is taken to be there.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    device: Device,
    reached_at: Millis,
    polled_at: Millis,
    /// For how long it has been looked for since.
    missed_for: Millis,
}

impl Session {
    pub fn is_screen(&self) -> bool {
        self.member.is_screen()
    }

    /// Whether the table was made for a shared screen, even if that has gone.
    pub fn has_screen(&self) -> bool {
        self.table().is_some_and(|table| table.screen.is_some())
    }

    /// Whether a shared screen shows the table, as far as this device can tell.
    pub fn is_on_screen(&self) -> bool {
        let is_gone =
            |device| self.sighting.is_some_and(|it| it.device == device && it.missed_for >= GONE);
        self.screen_device().is_some_and(|device| !is_gone(device))
    }

    /// A device with no player may, unless a link shows that the screen is there.
    pub fn may_take_screen(&self) -> bool {
        let own = Some(self.member.device);
        let mut chairs = self.table().into_iter().flat_map(SharedTable::all_chairs);
        self.has_screen()
            && self.status() == Status::Live
            && !(self.member.has_left || self.is_screen() || self.awaits_seats())
            && chairs.all(|chair| chair.holder() != own && chair.asker() != own)
            && !self.reaches_screen()
    }

    pub fn take_screen(&mut self) {
        let device = self.member.device;
        if self.may_take_screen() {
            self.edit(&mut |table| table.hand_screen_to(device));
        }
    }

    pub(super) fn screen_device(&self) -> Option<Device> {
        self.table()?.screen_device()
    }

    fn reaches_screen(&self) -> bool {
        self.mesh().zip(self.screen_device()).is_some_and(|(mesh, device)| mesh.reaches(device))
    }

    pub(super) fn look_for_screen(&mut self) {
        let (now, can_hear) = (self.now, self.status() == Status::Live || self.is_linked());
        if let Some(device) = self.screen_device().filter(|_| self.reaches_screen()) {
            self.sighting =
                Some(Sighting { device, reached_at: now, polled_at: now, missed_for: 0 });
        } else if let Some((seen, mesh)) = self.sighting.as_mut().zip(self.company.mesh.as_ref()) {
            let gap = now.saturating_sub(std::mem::replace(&mut seen.polled_at, now));
            // One that has lost its links asks for others, and meanwhile follows by the relays.
            if mesh.has_hailed_since(seen.device, seen.reached_at) {
                seen.missed_for = 0;
            } else if can_hear && gap < ASLEEP {
                seen.missed_for += gap;
            }
        }
    }
}
