//! Who sits in each seat, and how they are named and drawn.

use dungeon_engine::{Player, Seat};
use leptos::prelude::*;

use super::Table;
use crate::text::{self, t};
use crate::widgets::{Character, Icon, Picture};

impl Table {
    pub fn seats(self) -> Vec<Seat> {
        (0..self.party.read().players.len() as u8).map(Seat).collect()
    }

    /// When a replay goes back to before a newcomer, their seat is read once more before it goes.
    pub fn player(self, seat: Seat) -> Player {
        let player = self.party.read().players.get(seat.index()).cloned();
        player.unwrap_or(Player { name: Default::default(), bot: None, token: seat.0 })
    }

    pub fn character(self, seat: Seat) -> Option<Character> {
        self.characters.read().get(seat.index()).copied()
    }

    pub fn name(self, seat: Seat) -> String {
        text::name(&self.player(seat).name)
    }

    pub fn token(self, seat: Seat) -> u8 {
        self.player(seat).token
    }

    /// A seat's class, and whether a bot plays it.
    pub fn role(self, seat: Seat) -> String {
        let role = self.standings.read().get(seat.index()).and_then(|it| it.role.clone());
        match (role, self.is_person(seat)) {
            (Some(role), true) => role.name,
            (Some(role), false) => t!("player-class-bot", class = role.name),
            (None, true) => String::new(),
            (None, false) => t!("player-bot"),
        }
    }

    /// The picture that a seat's token wears.
    pub fn emblem(self, seat: Seat) -> Option<Icon> {
        self.standings.read().get(seat.index())?.emblem()
    }

    /// A seat's token, as it is drawn off the board.
    pub fn piece(self, seat: Seat) -> Picture {
        Picture::Token(self.token(seat), self.emblem(seat))
    }

    pub fn is_person(self, seat: Seat) -> bool {
        self.player(seat).bot.is_none()
    }

    /// Whether a seat is this device's.
    pub fn is_here(self, seat: Seat) -> bool {
        self.held.read().contains(&seat)
    }

    /// Whether the seat in play is a person's at this device.
    pub fn is_own_turn(self) -> bool {
        self.hand.people.read().contains(&self.turn.get())
    }

    /// Whether the other devices' steps come directly, and so within their turns.
    pub fn is_linked(self) -> bool {
        self.live.is_some_and(|live| live.linking() == dungeon_live::Linking::Linked)
    }

    /// Whether several people share this device.
    pub fn is_shared(self) -> bool {
        self.hand.people.read().len() > 1
    }
}
