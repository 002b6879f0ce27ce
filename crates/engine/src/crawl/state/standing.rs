//! Who is ahead, whether the game is won, and where the gold is.

use super::event::Ending;
use super::house::Solo;
use super::player::Adventurer;
use super::position::{Place, Position};
use super::table::Crawl;
use super::turn::Prompt;
use crate::crawl::limits::CHASE_LIVES;
use crate::crawl::map::START;
use crate::crawl::tables::PRIZE_CARDS;
use crate::{Game, Seat};

/// Where the gold of a table's prize cards is. The total never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gold {
    /// In the players' hands.
    pub held: u32,
    /// Face up in the dungeon.
    pub lying: u32,
    /// In the decks, or face down in a room.
    pub in_decks: u32,
    /// Taken by Anti-Magic.
    pub gone: u32,
}

impl Gold {
    pub const fn total(self) -> u32 {
        self.held + self.lying + self.in_decks + self.gone
    }
}

impl Crawl {
    /// Counts all the gold.
    pub fn gold(&self, position: &Position) -> Gold {
        let mut gold =
            Gold { held: position.players().iter().map(Adventurer::gold).sum(), ..Gold::default() };
        for (place, card) in position.places.iter().zip(&PRIZE_CARDS) {
            let worth = self.deck.gold(card.printed);
            if place.space().is_some() {
                gold.lying += worth;
            } else if *place == Place::DECK || place.room().is_some() {
                gold.in_decks += worth;
            } else if *place == Place::GONE {
                gold.gone += worth;
            }
        }
        gold
    }

    /// Whether a seat holds the gold that it needs, and has only to get home.
    pub fn has_target(&self, position: &Position, seat: Seat) -> bool {
        position.player(seat).gold() >= self.target(seat)
    }

    /// Why the game is over, if it is.
    pub fn ending(&self, position: &Position) -> Option<Ending> {
        (position.turn.prompt == Prompt::Over).then(|| {
            match self.seats().find(|&seat| self.is_home(position, seat)) {
                Some(seat) => Ending::Home(seat),
                None if position.pursuer.deaths == CHASE_LIVES => Ending::Slain,
                None if self.is_emptied(position) => Ending::Emptied,
                None => Ending::LastRound,
            }
        })
    }

    /// The score of a solo game that has been won. [`Solo::beats`] compares two.
    pub fn score(&self, position: &Position) -> Option<u16> {
        let solo = self.house_rules.solo.filter(|_| self.winner(position).is_some())?;
        Some(match solo {
            Solo::Clock => self.last_round - position.round,
            Solo::Chase => position.round,
        })
    }

    /// Whether this is a solo game that has ended without a win.
    pub fn is_lost(&self, position: &Position) -> bool {
        self.house_rules.solo.is_some()
            && position.turn.prompt == Prompt::Over
            && !self.is_home(position, Seat(0))
    }

    pub(crate) fn is_home(&self, position: &Position, seat: Seat) -> bool {
        (position.player(seat).at == START || self.house_rules.no_race_home)
            && self.has_target(position, seat)
    }

    #[inline]
    pub(crate) fn is_emptied(&self, position: &Position) -> bool {
        position.unopened.0 == 0
            && position.littered == 0
            && !self.seats().any(|seat| self.has_target(position, seat))
    }

    /// Being home with the target beats any share of it. Shares are compared without rounding.
    pub(crate) fn is_ahead(&self, position: &Position, one: Seat, other: Seat) -> bool {
        let standing = |seat: Seat, against: Seat| {
            let share = u64::from(position.player(seat).gold()) * u64::from(self.target(against));
            (self.is_home(position, seat), share)
        };
        standing(one, other) > standing(other, one)
    }
}
