//! A table laid again under the same rules, with another board, other seats or other classes.

use dungeon_engine::crawl::map::Map;
use dungeon_engine::crawl::{Class, Crawl, MadeClass};
use dungeon_engine::race::{self, Board, Race};
use dungeon_engine::{Cause, Eventful, Game, Seat, Terms};

use super::draft_cards::{DraftCard, draft_cards, made_classes};
use super::estimate::Estimate;

/// How a table differs from the last game's.
pub struct Changes<'a> {
    /// The number of a board to generate, of the same size.
    pub board: Option<u64>,
    pub seats: u8,
    pub newcomers: &'a [Seat],
    pub classes: Option<Vec<MadeClass>>,
}

pub trait Relaid: Eventful {
    fn relaid(&self, changes: Changes) -> Result<Self, Cause>;

    /// How long the next game of a series takes, after one at this table with these notes.
    fn next_length(&self, notes: &Terms) -> Estimate;

    /// Each seat's class, in a game that has them.
    fn classes(&self) -> Vec<MadeClass> {
        Vec::new()
    }

    /// The classes to draft from, after a game at this table with these notes.
    fn draft_cards(&self, _notes: &Terms) -> Vec<DraftCard> {
        Vec::new()
    }
}

impl Relaid for Race {
    fn relaid(&self, changes: Changes) -> Result<Self, Cause> {
        let generate = |number| Board::generate(self.board().size(), number);
        let board = changes.board.map_or_else(|| self.board().clone(), generate);
        let mut rules = self.house_rules();
        // A child's head start is not handed to whoever takes their seat.
        for (seat, ahead) in (0..).map(Seat).zip(&mut rules.ahead) {
            if seat.0 >= changes.seats || changes.newcomers.contains(&seat) {
                *ahead = 0;
            }
        }
        Self::new(race::Setup { board, seats: changes.seats })?.with_house_rules(rules)
    }

    fn next_length(&self, _: &Terms) -> Estimate {
        Estimate::race(self.board().size(), self.house_rules(), false)
    }
}

impl Relaid for Crawl {
    fn relaid(&self, changes: Changes) -> Result<Self, Cause> {
        let generate = |number| Map::generate(self.map().size(), number);
        let map = changes.board.map_or_else(|| self.map().clone(), generate);
        // Someone may join just after a game was called with no draft, and needs a class too.
        let as_before = || {
            let seated = || self.classes().into_iter();
            let spare = Class::ALL.into_iter().filter(|&class| seated().all(|it| it.base != class));
            seated().chain(spare.map(MadeClass::from)).take(changes.seats.into()).collect()
        };
        let classes = changes.classes.unwrap_or_else(as_before);
        Self::with_deck(map, classes, self.options(), self.deck().clone())?
            .with_house_rules(self.house_rules())
    }

    fn next_length(&self, notes: &Terms) -> Estimate {
        let is_made =
            !self.deck().plays_as_standard() || !made_classes(self.classes(), notes).is_empty();
        Estimate::crawl(self.map().size(), self.options(), self.house_rules(), is_made)
    }

    fn classes(&self) -> Vec<MadeClass> {
        self.seats().map(|seat| self.class(seat).clone()).collect()
    }

    fn draft_cards(&self, notes: &Terms) -> Vec<DraftCard> {
        draft_cards(self, notes)
    }
}
