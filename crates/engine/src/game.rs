//! The one trait that both games implement.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Cause, Random, WithTerms};

/// A place at the table, from 0, in the order that play passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// The seat's place in a list that has one entry for each seat.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Who supplies the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// This seat chooses.
    Seat(Seat),
    /// One die is rolled for this seat. Its legal steps are the die's distinct faces.
    Die(Seat),
    /// A card is drawn for this seat.
    Card(Seat),
    /// The game is over.
    Nobody,
}

impl Actor {
    /// The seat that chooses, or that chance acts for.
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) | Self::Die(seat) | Self::Card(seat) => Some(seat),
            Self::Nobody => None,
        }
    }
}

/// Receives what happens during a step. A `Vec` keeps it; `()` discards it at no cost.
pub trait Events<E> {
    fn emit(&mut self, event: E);

    /// False if events are thrown away, so that a game need not make them.
    fn listens(&self) -> bool {
        true
    }
}

impl<E> Events<E> for () {
    #[inline(always)]
    fn emit(&mut self, _: E) {}

    #[inline(always)]
    fn listens(&self) -> bool {
        false
    }
}

impl<E> Events<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

/// Why a step was not applied. The position is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No step follows the end of the game.
    GameOver,
    /// The position asks for another kind of step.
    NotAskedFor,
    /// The step is of the right kind, but this face, space or card is not on offer.
    NotOnOffer,
}

/// The rules at one table: its board, its seats and its options, none of which change in play.
///
/// All that does change is the [`Game::Position`]. Dice and cards are steps like any
/// other, so the rules hold no generator.
pub trait Game: Sized + Send + Sync + 'static {
    /// The game's name in saves and addresses.
    const KIND: &'static str;

    /// A table's fixed fields, unchecked. It holds the board itself, never a generator's seed.
    /// Alone, it stands for a new table with no house rules.
    type Setup: Serialize + DeserializeOwned + PartialEq + Into<WithTerms<Self::Setup>>;
    /// A position's fixed fields, unchecked.
    type Snapshot: Serialize + DeserializeOwned;
    /// Everything that changes in play.
    type Position: Copy + PartialEq + Debug + Send + Sync;
    /// A choice, a die's face or a card. Its text has only letters, digits and hyphens.
    type Step: Copy
        + PartialEq
        + Debug
        + Send
        + Sync
        + Display
        + FromStr<Err = Cause>
        + Serialize
        + DeserializeOwned;
    /// Something that happened during a step.
    type Event: Copy + PartialEq + Debug + Send + Sync;

    /// Checks a setup and works out what play needs from it. It refuses a term that it does not know.
    fn new(setup: impl Into<WithTerms<Self::Setup>>) -> Result<Self, Cause>;

    /// The setup that [`Game::new`] turns back into this table.
    fn setup(&self) -> WithTerms<Self::Setup>;

    fn seat_count(&self) -> u8;

    /// The bytes of its setup that are the players' own work, and may run to thousands. A link
    /// grows by these, so that they cost it no history.
    fn own_bytes(&self) -> usize {
        0
    }

    /// The position before the first step.
    fn start(&self) -> Self::Position;

    /// Who supplies the next step.
    fn actor(&self, position: &Self::Position) -> Actor;

    /// Replaces the contents of `steps` with each step that [`Game::apply`] accepts, once.
    fn legal_steps(&self, position: &Self::Position, steps: &mut Vec<Self::Step>);

    /// A die or card at its true odds, or a seat's legal step with each as likely as the next.
    /// `None` once the game is over.
    fn random_step(&self, position: &Self::Position, random: &mut Random) -> Option<Self::Step>;

    /// Takes one step, without allocating. A refused step changes and reports nothing.
    fn apply(
        &self,
        position: &mut Self::Position,
        step: Self::Step,
        events: &mut impl Events<Self::Event>,
    ) -> Result<(), Refusal>;

    /// Whether a seat's step from this position shows nothing new, so that it may be undone.
    fn can_take_back(&self, _position: &Self::Position, _step: Self::Step) -> bool {
        false
    }

    /// Whether the game has no cards or secrets. Where people roll their own dice, a face that was
    /// entered by mistake may then be undone, with all that followed it.
    fn hides_nothing(&self) -> bool {
        false
    }

    /// The position without the cards that were seen in private, unless by one of `seats` or in the
    /// steps `since`. It is for showing, and not for playing on.
    fn withhold(
        &self,
        position: &Self::Position,
        _seats: &[Seat],
        _since: &[Self::Step],
    ) -> Self::Position {
        *position
    }

    /// A seat's rank, from 1. Seats that tie share one; when the game is over, 1 has won.
    /// The one seat of a solo game that is lost is 2.
    fn place(&self, position: &Self::Position, seat: Seat) -> u8;

    /// How far a seat has come toward its goal, in thousandths. It may pass 1,000.
    fn progress(&self, position: &Self::Position, seat: Seat) -> u32;

    /// The position as it is stored.
    fn snapshot(&self, position: &Self::Position) -> WithTerms<Self::Snapshot>;

    /// The only way from stored data to a position. Play from any position that it accepts
    /// never panics or sticks.
    fn restore(&self, snapshot: WithTerms<Self::Snapshot>) -> Result<Self::Position, Cause>;

    /// This table for a rematch, which follows today's readings of the rules.
    fn afresh(&self) -> Result<Self, Cause> {
        Self::new(self.setup())
    }

    /// This table with another number of seats, if the game lets newcomers join in mid-game. A
    /// position carries over to a table with more seats.
    fn with_seats(&self, _count: u8) -> Option<Self> {
        None
    }

    /// Every seat, in order.
    fn seats(&self) -> impl Iterator<Item = Seat> + use<Self> {
        (0..self.seat_count()).map(Seat)
    }

    /// The winner of a finished game: the first, in a tie. A solo game may have none.
    fn winner(&self, position: &Self::Position) -> Option<Seat> {
        if self.actor(position) != Actor::Nobody {
            return None;
        }
        self.seats().find(|&seat| self.place(position, seat) == 1)
    }
}
