//! The three ways in which a held seat reaches another device: by a seat link, by a backup's claim,
//! and by asking.

use dungeon_engine::Seat;

use super::{Session, Status};
use crate::{Chair, Device, Notice, SeatLink, SharedTable};

impl Session {
    /// The link that opens this device's seats on another, if it has any.
    pub fn seat_link(&self) -> Option<SeatLink> {
        let tenure = |seat| Some((seat, self.chair(seat)?.tenure));
        (self.has_seat() && self.member.can_invite()).then(|| SeatLink {
            invitation: self.member.invitation.clone(),
            seats: self.own_seats().filter_map(tenure).collect(),
            is_host: self.member.is_host,
        })
    }

    /// Takes a link's seats, as soon as a relay has shown that they are still its to give.
    pub fn open_seat_link(&mut self, link: SeatLink) {
        if !self.is_screen() {
            self.amend(|member| member.seat_link = Some(link));
        }
    }

    /// Whether a seat link has been opened, and its seats have yet to arrive.
    pub fn awaits_seats(&self) -> bool {
        self.member.seat_link.is_some()
    }

    pub(super) fn use_seat_link(&mut self) {
        let Some(link) = &self.member.seat_link else { return };
        let Some(table) = self.table().filter(|_| self.status() == Status::Live) else { return };
        let mut open = Vec::new();
        for &(seat, tenure) in &link.seats {
            match table.chairs.get(seat.index()) {
                // The link has come sooner than the news that its seat was taken.
                Some(chair) if chair.tenure.number < tenure.number => return,
                Some(chair) if chair.tenure == tenure && !chair.is_left() => open.push(seat),
                _ => {}
            }
        }
        let (device, is_host) = (self.member.device, link.is_host && !open.is_empty());
        if open.is_empty() && !link.seats.iter().any(|&(seat, _)| self.owns(seat)) {
            self.notices.push(Notice::LinkSpent);
        }
        open.retain(|&seat| !self.owns(seat));
        for seat in open {
            self.edit_chair(seat, &|chair| chair.hand_to(Some(device)));
            self.notices.push(Notice::SeatHere(seat));
        }
        self.amend(|member| (member.seat_link, member.is_host) = (None, member.is_host || is_host));
    }

    /// Whether [`Session::ask_for`] applies. In the lobby, a seat that nobody holds is freed instead.
    pub fn may_ask_for(&self, seat: Seat) -> bool {
        let is_taken = |chair: &Chair| chair.is_in_play || chair.holder().is_some();
        !self.member.has_left
            && !self.is_screen()
            && !self.owns(seat)
            && self.chair(seat).is_some_and(is_taken)
    }

    /// Whether asking for a seat gives it at once: a restored backup held it, or else nobody does,
    /// and nobody but this device could allow it.
    pub fn may_claim(&self, seat: Seat) -> bool {
        let mut holders = self.table().into_iter().flat_map(SharedTable::chairs).map(Chair::holder);
        match self.chair(seat).and_then(Chair::holder) {
            Some(holder) => self.member.claims.contains(&holder),
            None => self.may_arrange() || holders.all(|holder| holder.is_none()),
        }
    }

    /// Whether a backup that was restored here held a seat that this device could take.
    pub fn has_claim(&self) -> bool {
        let chairs = self.table().into_iter().flat_map(SharedTable::chairs);
        chairs.filter_map(Chair::holder).any(|holder| self.member.claims.contains(&holder))
    }

    /// Asks to play a seat on this device.
    pub fn ask_for(&mut self, seat: Seat) {
        let device = self.member.device;
        match self.may_ask_for(seat) && !self.has_asked_for(seat) {
            true if self.may_claim(seat) => self.hand_over(seat, device),
            true => self.edit_chair(seat, &|chair| chair.ask(device)),
            false => {}
        }
    }

    pub fn has_asked_for(&self, seat: Seat) -> bool {
        self.chair(seat).and_then(Chair::asker) == Some(self.member.device) && !self.may_claim(seat)
    }

    /// Each seat that another device has asked for, and that device, if this one may decide.
    pub fn requests(&self) -> impl Iterator<Item = (Seat, Device)> {
        let seats = self.table().filter(|_| self.has_seat()).into_iter().flat_map(|it| it.seats());
        let requests = seats.filter_map(|(seat, chair)| Some((seat, chair.asker()?)));
        requests.filter(|&(_, asker)| asker != self.member.device)
    }

    /// Grants one of the [`Session::requests`], unless another has taken its place.
    pub fn allow(&mut self, seat: Seat, asker: Device) {
        if self.requests().any(|request| request == (seat, asker)) {
            self.hand_over(seat, asker);
        }
    }

    /// Turns down one of the [`Session::requests`], or withdraws this device's own.
    pub fn refuse(&mut self, seat: Seat, asker: Device) {
        let may_close = self.has_seat() || asker == self.member.device;
        if may_close && self.chair(seat).and_then(Chair::asker) == Some(asker) {
            self.edit_chair(seat, &Chair::close_request);
        }
    }

    /// Gives a seat to a person at a device.
    pub(super) fn hand_over(&mut self, seat: Seat, device: Device) {
        self.edit_chair(seat, &|chair| {
            chair.hand_to(Some(device));
            chair.set_bot(None);
        });
        let is_here = device == self.member.device;
        self.notices.push(if is_here { Notice::SeatHere(seat) } else { Notice::SeatMoved(seat) });
    }
}
