//! What a device keeps of a table between visits.

use dungeon_engine::{Game, Record, Seat};
use serde::{Deserialize, Serialize};

use crate::chair::Tenure;
use crate::invitation::InvitationOfFormat1;
use crate::packing::{TABLE_FORMAT, Unreadable, pack, unpack};
use crate::table::gather;
use crate::{Device, Invitation, MOST_RELAYS, SeatLink, SharedTable, message};

/// For how many seconds after a game's end a friend may well begin another.
const REMATCH_TIME: u64 = 7 * 24 * 60 * 60;

/// The fields that format 1 stored.
type Format1 = (InvitationOfFormat1, Device, bool, bool, u64);

/// One device's place at one table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub(crate) invitation: Invitation,
    pub(crate) device: Device,
    /// The invitation's relays are still only those to try.
    pub(crate) is_choosing_relays: bool,
    /// Someone who only watches posts nothing.
    pub(crate) takes_part: bool,
    pub(crate) is_host: bool,
    /// It is kept only until the table has been told.
    pub(crate) has_left: bool,
    /// The devices whose backups were restored here, and whose seats this one may take.
    pub(crate) claims: Vec<Device>,
    /// One that has been opened here, until its seats arrive.
    pub(crate) seat_link: Option<SeatLink>,
    /// It is stored as a message, on the lines after the rest.
    #[serde(skip)]
    pub(crate) table: Option<SharedTable>,
    /// This device's date when the table last changed, in seconds since 1970.
    pub(crate) changed_on: u64,
}

impl Membership {
    /// The invitation may name any number of relays. Up to four that work are kept.
    pub fn host(invitation: Invitation, device: Device, table: SharedTable) -> Self {
        Self {
            invitation: invitation.clone(),
            is_choosing_relays: true,
            takes_part: true,
            is_host: true,
            table: Some(table),
            ..Self::guest(invitation, device)
        }
    }

    pub fn guest(mut invitation: Invitation, device: Device) -> Self {
        invitation.relays.truncate(MOST_RELAYS);
        Self {
            invitation,
            device,
            is_choosing_relays: false,
            takes_part: false,
            is_host: false,
            has_left: false,
            claims: Vec::new(),
            seat_link: None,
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

    /// Whether this device is the table's shared screen.
    pub fn is_screen(&self) -> bool {
        self.table().and_then(SharedTable::screen_device) == Some(self.device)
    }

    /// Whoever takes over the screen has the powers of the one who made the table.
    pub(crate) fn acts_as_host(&self) -> bool {
        self.is_host || self.is_screen()
    }

    /// Whether this device made the table, or has ever changed it.
    pub fn takes_part(&self) -> bool {
        self.takes_part
    }

    /// This device's date when the table last changed, in seconds since 1970.
    pub fn changed_on(&self) -> u64 {
        self.changed_on
    }

    pub fn has_left(&self) -> bool {
        self.has_left
    }

    /// Undoes leaving. The seats that were given up stay so.
    pub fn come_back(&mut self) {
        self.has_left = false;
        self.takes_part |= self.is_choosing_relays;
    }

    /// The seats that this device holds, even those in which a bot stands in.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        let seats = self.table.iter().flat_map(SharedTable::seats);
        seats.filter(|(_, chair)| chair.holder() == Some(self.device)).map(|(seat, _)| seat)
    }

    /// Notes in one of the table's games whose secrets this device may show.
    pub fn mark<G: Game>(&self, record: &mut Record<G>) {
        let mut seats: Vec<_> = self.seats().collect();
        if let Some(table) = self.table() {
            let number = self.round_of(record.id());
            // A newcomer's seat was somebody else's in the game before.
            for round in table.rounds.iter().filter(|round| Some(round.number) == number) {
                seats.retain(|it| {
                    round.lineup.get(it.index()) == Some(&table.chairs[it.index()].id)
                });
            }
        }
        record.hold_seats(&seats);
    }

    /// `None` until a relay has told a guest of it.
    pub fn table(&self) -> Option<&SharedTable> {
        self.table.as_ref()
    }

    /// The number of the table's latest game, if that is over.
    pub fn finished_round(&self) -> Option<u32> {
        self.table()?.round().filter(|round| round.next.is_none()).map(|round| round.number)
    }

    /// The id of the table's unfinished game, if this device has no stake in it.
    pub fn watched_game(&self) -> Option<u64> {
        // A copy that a shared screen played on alone would fork the game when it came back.
        let is_host = self.is_host && self.table()?.screen.is_none();
        let has_stake = is_host || self.seats().next().is_some() || !self.claims.is_empty();
        let round = self.table()?.round().filter(|round| round.next.is_some() && !has_stake)?;
        Some(self.invitation.game_id(round.number))
    }

    /// Whether the table may have a turn for this device: it is unfinished, or ended lately.
    pub fn is_worth_checking(&self, date: u64) -> bool {
        let is_recent = date.abs_diff(self.changed_on) < REMATCH_TIME;
        let is_involved = self.takes_part || !self.claims.is_empty() || self.seat_link.is_some();
        is_involved && (self.finished_round().is_none() || is_recent || self.has_left)
    }

    /// Which of the table's games has this id.
    pub fn round_of(&self, game_id: u64) -> Option<u32> {
        let number = u32::try_from(game_id.wrapping_sub(self.invitation.id())).ok()?;
        (number <= self.table()?.round()?.number).then_some(number)
    }

    pub fn to_text(&self) -> String {
        let own = pack(TABLE_FORMAT, self);
        match &self.table {
            Some(table) => own + "\n" + &message::write(self.invitation.id(), table),
            None => own,
        }
    }

    pub fn from_text(text: &str) -> Result<Self, Unreadable> {
        let (own, table) =
            text.split_once('\n').map_or((text, None), |(own, rest)| (own, Some(rest)));
        let read = |id| table.map(|text| message::read(id, text)).transpose();
        if let Ok(stored) = unpack::<Format1>(1, own) {
            let table = read(Invitation::from_format_1(stored.0.clone()).id())?;
            return Ok(Self::from_format_1(stored, table));
        }
        // Format 2 differs only in its table.
        let member: Self = unpack(2, own).or_else(|_| unpack(TABLE_FORMAT, own))?;
        Ok(Self { table: read(member.invitation.id())?, ..member })
    }

    fn from_format_1(stored: Format1, table: Option<SharedTable>) -> Self {
        let (invitation, device, is_choosing_relays, takes_part, changed_on) = stored;
        // It did not say who made a table, but only the host can hold a seat that never changed.
        let first = Tenure { number: 0, device: Some(device) };
        let mut chairs = table.iter().flat_map(SharedTable::chairs);
        let is_host = is_choosing_relays || chairs.any(|chair| chair.tenure == first);
        let invitation = Invitation::from_format_1(invitation);
        let guest = Self::guest(invitation.clone(), device);
        Self { invitation, is_choosing_relays, takes_part, is_host, table, changed_on, ..guest }
    }

    /// What to store, given what this browser has and what a backup has, if that brings anything.
    /// The backup's device, and so its key, is never taken over: a browser that is new to the table
    /// becomes `new_device`. It gains a claim to the seats of the backup's.
    pub fn restore(mine: Option<&str>, backup: &str, new_device: Device) -> Option<String> {
        let backup = Self::from_text(backup).ok()?;
        let mine = mine.map(Self::from_text).transpose().ok()?;
        let mut member = mine.clone().unwrap_or_else(|| Self {
            device: new_device,
            takes_part: backup.is_choosing_relays,
            seat_link: None,
            ..backup.clone()
        });
        if member.has_left || member.invitation.secret() != backup.invitation.secret() {
            return None;
        }
        member.inherit(&backup);
        backup.table.iter().for_each(|table| gather(&mut member.table, table));
        (Some(&member) != mine.as_ref()).then(|| member.to_text())
    }

    /// Gains the right to what another membership holds.
    pub(crate) fn inherit(&mut self, other: &Self) {
        let seated = other.seats().next().map(|_| other.device);
        for device in other.claims.iter().copied().chain(seated) {
            if device != self.device && !self.claims.contains(&device) {
                self.claims.push(device);
            }
        }
        self.is_host |= other.is_host;
    }
}
