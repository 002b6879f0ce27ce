//! What a device keeps of a table between visits.

use crate::packing::{Unreadable, pack, unpack};
use crate::{Device, Invitation, MOST_RELAYS, SharedTable, message};

/// For how many seconds after a game's end a friend may well begin another.
const REMATCH_TIME: u64 = 7 * 24 * 60 * 60;

/// One device's place at one table.
#[derive(Clone, Debug, PartialEq)]
pub struct Membership {
    pub(crate) invitation: Invitation,
    pub(crate) device: Device,
    /// The invitation's relays are still only those to try.
    pub(crate) is_choosing_relays: bool,
    /// Someone who only watches posts nothing.
    pub(crate) takes_part: bool,
    pub(crate) table: Option<SharedTable>,
    /// This device's date when the table last changed, in seconds since 1970.
    pub(crate) changed_on: u64,
}

impl Membership {
    /// The invitation may name any number of relays. Up to four that work are kept.
    pub fn host(invitation: Invitation, device: Device, table: SharedTable) -> Self {
        let table = Some(table);
        Self {
            invitation,
            device,
            is_choosing_relays: true,
            takes_part: true,
            table,
            changed_on: 0,
        }
    }

    pub fn guest(mut invitation: Invitation, device: Device) -> Self {
        invitation.relays.truncate(MOST_RELAYS);
        Self {
            invitation,
            device,
            is_choosing_relays: false,
            takes_part: false,
            table: None,
            changed_on: 0,
        }
    }

    /// Until [`Membership::can_invite`], its relays are those that are being tried.
    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn can_invite(&self) -> bool {
        !self.is_choosing_relays
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// Whether this device made the table, or has ever changed it.
    pub fn takes_part(&self) -> bool {
        self.takes_part
    }

    /// `None` until a relay has told a guest of it.
    pub fn table(&self) -> Option<&SharedTable> {
        self.table.as_ref()
    }

    /// The number of the table's latest game, if that is over.
    pub fn finished_round(&self) -> Option<u32> {
        self.table()?.round().filter(|round| round.next.is_none()).map(|round| round.number)
    }

    /// Whether the table may have a turn for this device: it is unfinished, or ended lately.
    pub fn is_worth_checking(&self, date: u64) -> bool {
        let is_recent = date.abs_diff(self.changed_on) < REMATCH_TIME;
        self.takes_part && (self.finished_round().is_none() || is_recent)
    }

    /// Which of the table's games has this id.
    pub fn round_of(&self, game_id: u64) -> Option<u32> {
        let number = u32::try_from(game_id.wrapping_sub(self.invitation.id())).ok()?;
        (number <= self.table()?.round()?.number).then_some(number)
    }

    pub fn to_text(&self) -> String {
        let Self { invitation, device, is_choosing_relays, takes_part, changed_on, .. } = self;
        let own = pack(&(invitation, device, is_choosing_relays, takes_part, changed_on));
        match &self.table {
            Some(table) => own + "\n" + &message::write(self.invitation.id(), table),
            None => own,
        }
    }

    pub fn from_text(text: &str) -> Result<Self, Unreadable> {
        let (own, table) =
            text.split_once('\n').map_or((text, None), |(own, rest)| (own, Some(rest)));
        let (invitation, device, is_choosing_relays, takes_part, changed_on): (
            Invitation,
            _,
            _,
            _,
            _,
        ) = unpack(own)?;
        let table = table.map(|text| message::read(invitation.id(), text)).transpose()?;
        Ok(Self { invitation, device, is_choosing_relays, takes_part, table, changed_on })
    }
}
