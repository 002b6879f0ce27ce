//! Taking, leaving and moving seats, and giving them to bots.

use dungeon_engine::{Player, Seat, Skill};

use super::Session;
use crate::{Chair, Device, Millis, Notice, REACTIONS, SharedTable};

/// How long a seat rests once its change has reached a relay: time for a rival claim, or for the
/// old owner's last step, to arrive.
const SETTLING: Millis = 700;

/// Gives the device and the player that a chair should have.
type Reseating<'a> = dyn Fn(&Chair, Player) -> (Option<Device>, Player) + 'a;

/// The seats that have just changed hands. Nobody acts for them yet.
#[derive(Default)]
pub(super) struct ChangedSeats {
    seats: Vec<Seat>,
    until: Option<Millis>,
}

impl ChangedSeats {
    pub fn note(&mut self, before: &SharedTable, after: &SharedTable) {
        let holder = |chair: &Chair| (chair.device, chair.bot().is_some());
        for ((seat, now), was) in after.seats().zip(&before.chairs) {
            if holder(now) != holder(was) {
                self.seats.push(seat);
                self.until = None;
            }
        }
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.seats.contains(&seat)
    }
}

impl Session {
    pub fn chair(&self, seat: Seat) -> Option<&Chair> {
        self.table()?.chairs.get(seat.index())
    }

    /// Whether a seat belongs to this device, even if a bot stands in.
    pub fn owns(&self, seat: Seat) -> bool {
        self.chair(seat).is_some_and(|chair| chair.device == Some(self.member.device))
    }

    pub fn has_seat(&self) -> bool {
        self.own_seats().next().is_some()
    }

    pub fn own_seats(&self) -> impl Iterator<Item = Seat> {
        let count = self.table().map_or(0, |table| table.chairs.len() as u8);
        (0..count).map(Seat).filter(|&seat| self.owns(seat))
    }

    /// Whether the lobby is full and settled. Any device that takes part then begins the game.
    pub fn can_begin(&self) -> bool {
        self.member.takes_part
            && self.changed_seats.seats.is_empty()
            && self
                .table()
                .is_some_and(|table| table.round().is_none() && table.free_seats().next().is_none())
    }

    /// Takes a seat in the lobby, if it is free.
    pub fn join(&mut self, seat: Seat, name: &str, class: &str) {
        if self.chair(seat).is_some_and(Chair::is_free) {
            let device = self.member.device;
            self.edit(&mut |table| {
                let chair = &mut table.chairs[seat.index()];
                chair.change(Some(device), Player { name: name.into(), bot: None, token: 0 });
                chair.class = class.into();
            });
        }
    }

    /// Frees a seat in the lobby.
    pub fn free(&mut self, seat: Seat) {
        if self.table().is_some_and(|table| table.round().is_none()) {
            self.change(seat, &|_, player| (None, Player { bot: None, ..player }));
        }
    }

    /// Plays a seat on this device from now on, in place of a bot or of another device.
    pub fn play_here(&mut self, seat: Seat) {
        let device = Some(self.member.device);
        self.change(seat, &|_, player| (device, Player { bot: None, ..player }));
    }

    /// Lets a bot stand in. The seat's owner can take it back with [`Session::play_here`].
    pub fn give_to_bot(&mut self, seat: Seat, skill: Skill) {
        self.change(seat, &|chair, player| (chair.device, Player { bot: Some(skill), ..player }));
        if self.table().and_then(SharedTable::round).is_some_and(|round| round.next == Some(seat)) {
            self.claim_bots();
        }
    }

    /// Ends a bot's turn in a seat. Its owner has it again, unless it has none, or this device has
    /// no seat and so has come for this one.
    pub fn give_to_person(&mut self, seat: Seat) {
        match self.chair(seat).and_then(Chair::device) {
            Some(owner) if self.has_seat() => {
                self.change(seat, &|_, player| (Some(owner), Player { bot: None, ..player }));
            }
            _ => self.play_here(seat),
        }
    }

    pub fn rename(&mut self, seat: Seat, name: &str) {
        self.change(seat, &|chair, player| (chair.device, Player { name: name.into(), ..player }));
    }

    /// Sends one of the [`REACTIONS`] from this device's first seat.
    pub fn react(&mut self, reaction: u8) {
        let Some(seat) = self.own_seats().next().filter(|_| reaction < REACTIONS) else { return };
        self.edit(&mut |table| {
            let latest = &mut table.chairs[seat.index()].reaction;
            *latest = (latest.0.saturating_add(1), reaction);
        });
        self.notices.push(Notice::Reaction(seat, reaction));
    }

    fn change(&mut self, seat: Seat, wanted: &Reseating) {
        let Some(chair) = self.chair(seat) else { return };
        let (device, player) = wanted(chair, chair.player.clone());
        if (device, &player) != (chair.device, &chair.player) {
            self.edit(&mut |table| table.chairs[seat.index()].change(device, player.clone()));
        }
    }

    pub(super) fn settle_seats(&mut self) {
        match self.changed_seats.until {
            Some(until) if self.now >= until => self.changed_seats = ChangedSeats::default(),
            None if !self.changed_seats.seats.is_empty() && self.is_sent() => {
                self.changed_seats.until = Some(self.now + SETTLING);
            }
            _ => {}
        }
    }

    /// Says what a message did to the seats, and finds another for a friend who lost one to a rival.
    pub(super) fn tell_of_seats(&mut self, before: &SharedTable) {
        let here = Some(self.member.device);
        for (seat, was) in before.seats() {
            let Some(now) = self.chair(seat) else { continue };
            let notice = if was.device == here && now.device != here {
                if now.moved_from.is_some() {
                    Notice::SeatMoved(seat)
                } else {
                    let instead = self.table().and_then(|table| table.free_seats().next());
                    instead.inspect(|&free| self.join(free, was.player.name.as_str(), &was.class));
                    Notice::SeatTaken { seat, instead }
                }
            } else {
                match (was.bot(), now.bot()) {
                    (None, Some(_)) => Notice::GivenToBot(seat),
                    (Some(_), None) if !now.is_free() => Notice::TakenBack(seat),
                    _ => continue,
                }
            };
            self.notices.push(notice);
        }
    }
}
