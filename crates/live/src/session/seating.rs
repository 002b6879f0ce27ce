//! Who holds each seat: taking a free one, lending one to a bot, and leaving.

use dungeon_engine::{Player, Seat, Skill};

use super::Session;
use crate::{Chair, Membership, Millis, Notice, REACTIONS, SharedTable};

/// How long a seat rests once its change has reached a relay: time for a rival claim, or for the
/// old holder's last step, to arrive.
const SETTLING: Millis = 700;

/// The seats that have just changed hands. Nobody acts for them yet.
#[derive(Default)]
pub(super) struct ChangedSeats {
    seats: Vec<Seat>,
    until: Option<Millis>,
}

impl ChangedSeats {
    pub fn note(&mut self, before: &SharedTable, after: &SharedTable) {
        let occupant = |chair: &Chair| (chair.holder(), chair.bot().is_some());
        for ((seat, now), was) in after.seats().zip(&before.chairs) {
            if occupant(now) != occupant(was) {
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
        self.own_seats().any(|own| own == seat)
    }

    pub fn has_seat(&self) -> bool {
        self.own_seats().next().is_some()
    }

    pub fn own_seats(&self) -> impl Iterator<Item = Seat> {
        self.member.seats()
    }

    /// A shared screen begins no game and plays no bot, unless nobody else is there to.
    pub(super) fn leaves_play_to_others(&self) -> bool {
        let mut chairs = self.table().into_iter().flat_map(SharedTable::chairs);
        self.is_screen() && chairs.any(|chair| chair.holder().is_some())
    }

    /// Whether this device may begin games, rename seats and give them to bots. A watcher may not.
    pub fn may_arrange(&self) -> bool {
        let is_playing = self.table().and_then(|table| table.round()?.next).is_some();
        let is_next = !is_playing && self.own_newcomers().next().is_some();
        !self.member.has_left && (self.member.acts_as_host() || self.has_seat() || is_next)
    }

    /// Whether this device should begin a game: one that was called, or that of a lobby whose
    /// listed seats are all taken and settled.
    pub fn can_begin(&self) -> bool {
        if self.is_called() {
            return self.may_arrange() && self.is_time_to_begin();
        }
        self.may_arrange()
            && !self.leaves_play_to_others()
            && self.changed_seats.seats.is_empty()
            && self.table().is_some_and(|table| {
                !table.is_open() && table.round().is_none() && table.free_seats().next().is_none()
            })
    }

    /// Takes a seat in the lobby, if it is free.
    pub fn join(&mut self, seat: Seat, name: &str, class: &str) {
        let device = Some(self.member.device);
        if self.chair(seat).is_some_and(Chair::is_free) && !self.is_screen() {
            self.edit_chair(seat, &|chair| {
                chair.seat(Player { name: name.into(), bot: None, token: 0 });
                chair.class = class.into();
                chair.hand_to(device);
            });
        }
    }

    /// In the lobby a player may free their own seat or a bot's, and the host any.
    pub fn may_free(&self, seat: Seat) -> bool {
        self.may_arrange()
            && self.chair(seat).is_some_and(|chair| {
                let is_theirs =
                    self.member.acts_as_host() || self.owns(seat) || chair.holder().is_none();
                is_theirs && !chair.is_in_play && !chair.is_free()
            })
    }

    pub fn free(&mut self, seat: Seat) {
        if self.may_free(seat) {
            self.edit_chair(seat, &Chair::vacate);
        }
    }

    /// Lets a bot stand in. The seat's holder keeps it, and can take it back.
    pub fn give_to_bot(&mut self, seat: Seat, skill: Skill) {
        if self.may_arrange() {
            self.edit_chair(seat, &|chair| chair.set_bot(Some(skill)));
            if self.table().and_then(SharedTable::round).is_some_and(|it| it.next == Some(seat)) {
                self.claim_bots();
            }
        }
    }

    /// Ends a bot's turn in a seat. Its holder has it again or, if it has none, this device does.
    pub fn give_to_person(&mut self, seat: Seat) {
        match self.chair(seat).filter(|_| self.may_arrange()).map(Chair::holder) {
            Some(Some(_)) => self.edit_chair(seat, &|chair| chair.set_bot(None)),
            Some(None) if !self.is_screen() => self.hand_over(seat, self.member.device),
            Some(None) | None => {}
        }
    }

    pub fn rename(&mut self, seat: Seat, name: &str) {
        if self.may_arrange() {
            self.edit_chair(seat, &|chair| {
                chair.seat(Player { name: name.into(), ..chair.player.clone() });
            });
        }
    }

    /// Sends one of the [`REACTIONS`] from this device's first seat.
    pub fn react(&mut self, reaction: u8) {
        let Some(seat) = self.own_seats().next().filter(|_| reaction < REACTIONS) else { return };
        self.edit_chair(seat, &|it| it.reaction = (it.reaction.0.saturating_add(1), reaction));
        self.notices.push(Notice::Reaction(seat, reaction));
    }

    /// Gives up this device's seats, requests and screen. The membership is of no use once that is sent.
    pub fn leave(&mut self) {
        let own = self.member.device;
        let device = Some(own);
        self.edit(&mut |table| {
            table.leave_screen(own);
            for chair in table.chairs.iter_mut().chain(&mut table.bench) {
                if chair.holder() == device {
                    chair.leave();
                } else if chair.asker() == device {
                    chair.close_request();
                }
            }
        });
        self.amend(|member| {
            (member.has_left, member.seat_link) = (true, None);
            // With no invitation yet, there is nobody to tell.
            member.takes_part &= member.can_invite();
        });
    }

    /// Takes in what another tab, or a backup, has stored of this membership.
    pub fn adopt(&mut self, stored: &Membership) {
        if stored.device == self.member.device {
            self.amend(|member| member.inherit(stored));
            if stored.has_left {
                self.leave();
            }
        }
    }

    /// Watches a table that this device had left, before that was sent.
    pub fn come_back(&mut self) {
        self.amend(Membership::come_back);
    }

    /// Changes what is this device's alone.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Membership)) {
        let before = self.member.clone();
        change(&mut self.member);
        self.revision += u64::from(self.member != before);
    }

    pub(super) fn edit_chair(&mut self, seat: Seat, change: &dyn Fn(&mut Chair)) {
        self.edit(&mut |table| table.chairs.get_mut(seat.index()).into_iter().for_each(change));
    }

    pub(super) fn settle_seats(&mut self) {
        self.use_seat_link();
        match self.changed_seats.until {
            Some(until) if self.now >= until => self.changed_seats = ChangedSeats::default(),
            None if !self.changed_seats.seats.is_empty() && self.is_announced() => {
                self.changed_seats.until = Some(self.now + SETTLING);
            }
            _ => {}
        }
    }

    /// Says what a message did to the seats, and finds another for a friend who lost one to a rival.
    pub(super) fn tell_of_seats(&mut self, before: &SharedTable) {
        if self.member.has_left {
            // A seat may have been granted as this device left.
            return self.leave();
        }
        let now = |seat, was: &Chair| self.chair(seat).filter(|now| now.id == was.id);
        let news = |(seat, was)| Some((self.news(seat, was, now(seat, was)?)?, was));
        for (mut notice, was) in before.seats().filter_map(news).collect::<Vec<_>>() {
            if let Notice::SeatTaken { instead, .. } = &mut notice {
                *instead = self.table().and_then(|table| table.free_seats().next());
                instead.inspect(|&free| self.join(free, was.player.name.as_str(), &was.class));
            }
            // Someone who was waiting for the next game has got a seat in this one instead.
            let waiting = self.own_newcomers().next().map(Chair::id);
            if matches!(notice, Notice::SeatHere(_)) && self.own_seats().count() == 1 {
                waiting.into_iter().for_each(|id| self.dismiss(id));
            }
            self.notices.push(notice);
        }
    }

    fn news(&self, seat: Seat, was: &Chair, now: &Chair) -> Option<Notice> {
        let here = Some(self.member.device);
        let is_later = now.tenure.number > was.tenure.number;
        if now.is_left() && was.holder().is_some() {
            Some(Notice::Left(seat))
        } else if now.holder() == was.holder() {
            match (was.bot(), now.bot()) {
                _ if was.asker() == here && now.asker() != here => Some(Notice::SeatRefused(seat)),
                (None, Some(_)) if now.holder().is_none() => Some(Notice::BotSeated(seat)),
                (None, Some(_)) => Some(Notice::GivenToBot(seat)),
                (Some(_), None) if !now.is_free() => Some(Notice::TakenBack(seat)),
                _ => None,
            }
        } else if now.holder() == here {
            Some(Notice::SeatHere(seat))
        } else if is_later && now.is_handed_on {
            Some(Notice::SeatMoved(seat))
        } else if was.holder() != here {
            None
        } else if is_later {
            Some(Notice::SeatFreed)
        } else {
            Some(Notice::SeatTaken { seat, instead: None })
        }
    }
}
