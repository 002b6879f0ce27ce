//! The device that shows a table to the room, and holds no seat.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::SharedTable;
use crate::Device;

/// The later one stands, so the order of the fields matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SharedScreen {
    /// How many times a device has taken it over.
    changes: u32,
    device: Device,
    has_left: bool,
    /// People may join such a table unlisted, so it says how many its game takes. This never changes.
    pub fewest_seats: u8,
    pub most_seats: u8,
}

impl SharedTable {
    /// The same table, with this device as its shared screen, for a game of this many seats. If it
    /// has no chairs, it is open to whoever comes.
    pub fn shown_on(self, device: Device, seats: RangeInclusive<u8>) -> Self {
        let (fewest_seats, most_seats) = seats.into_inner();
        let screen = SharedScreen { changes: 0, device, has_left: false, fewest_seats, most_seats };
        Self { screen: Some(screen), ..self }
    }

    /// A device that was granted a seat just as it took the screen is a player, with secrets.
    pub(crate) fn screen_device(&self) -> Option<Device> {
        let device = self.screen.filter(|screen| !screen.has_left)?.device;
        self.all_chairs().all(|chair| chair.holder() != Some(device)).then_some(device)
    }

    pub(crate) fn hand_screen_to(&mut self, device: Device) {
        if let Some(screen) = &mut self.screen {
            let changes = screen.changes.saturating_add(1);
            *screen = SharedScreen { changes, device, has_left: false, ..*screen };
        }
    }

    /// Gives up the screen, if it is this device's.
    pub(crate) fn leave_screen(&mut self, device: Device) {
        self.screen.iter_mut().for_each(|screen| screen.has_left |= screen.device == device);
    }

    /// Whether two tables agree on what never changes.
    pub(crate) fn is_laid_like(&self, other: &Self) -> bool {
        let seats = |table: &Self| table.screen.map(|it| (it.fewest_seats, it.most_seats));
        seats(self) == seats(other)
            && (self.screen.is_some() || self.chairs.len() == other.chairs.len())
    }
}
