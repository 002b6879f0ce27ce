//! What a game supplies so that it can be reviewed.

use crate::{Actor, Advisor, Seat, Skill};

/// A roll or a draw that is about to be made.
pub struct Hazard<Step> {
    /// Each face of the die, or each card of the deck. All are equally likely.
    pub outcomes: Vec<Step>,
    /// How many steps it takes: two for a pair of dice.
    pub throws: usize,
}

/// The part that a step plays in a stroke of luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Roll,
    /// A monster or a trap.
    Card,
    Prize,
    /// It goes on from the roll or card before it, as the losing table does from a miss.
    Sequel,
}

/// A choice that the estimate of the chances likes less than the hard bot's. It is no mistake until
/// a [`Hearing`](super::Hearing) has confirmed it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doubt<Position, Step> {
    pub seat: Seat,
    /// What the seat knew.
    pub view: Position,
    pub played: Step,
    pub better: Step,
    /// The estimate after the better step, and how much lower it is after the other.
    pub chance: f32,
    pub loss: f32,
}

/// A game whose choices can be told from its luck.
pub trait Judge: Advisor {
    /// How many steps of playouts one review may take.
    const PLAYOUT_STEPS: u32;

    /// The seat whose turn this event begins, if it begins one.
    fn turn_begun(event: &Self::Event) -> Option<Seat>;

    /// A position to play on from, with only what a seat knows or, with none, the whole table.
    /// None if some of that has been withheld.
    fn known_to(&self, position: &Self::Position, _: Option<Seat>) -> Option<Self::Position> {
        Some(*position)
    }

    /// The roll or draw that begins here, in sight of the whole table.
    fn hazard(&self, position: &Self::Position) -> Option<Hazard<Self::Step>>;

    /// What the die or card that is asked for decides, as a number below 32.
    fn purpose(position: &Self::Position) -> u8;

    /// The part that the next step plays in a stroke of luck, if any.
    fn source(position: &Self::Position) -> Option<Source>;

    /// Whether any player would call this event good news or bad, whatever the chances say.
    fn is_good_news(&self, _before: &Self::Position, _: &Self::Event) -> Option<bool> {
        None
    }

    /// Whether a playout has gone far enough for the estimate to score it.
    fn is_played_out(&self, _from: &Self::Position, _now: &Self::Position) -> bool {
        false
    }

    /// Each seat's chance of winning, by what one seat knows or else by what the table does.
    fn estimate(&self, position: &Self::Position, _knower: Option<Seat>) -> Vec<f32> {
        self.win_chances(position)
    }

    /// The same, but that at the end the winner has it all: the first, in a tie.
    fn chances(&self, position: &Self::Position, knower: Option<Seat>) -> Vec<f32> {
        if self.actor(position) != Actor::Nobody {
            return self.estimate(position, knower);
        }
        let winner = self.winner(position);
        self.seats().map(|seat| f32::from(winner == Some(seat))).collect()
    }

    /// Sets a choice beside the hard bot's, by what its seat could know.
    fn weigh(
        &self,
        position: &Self::Position,
        played: Self::Step,
    ) -> Option<Doubt<Self::Position, Self::Step>> {
        let seat = self.actor(position).seat()?;
        let view = self.known_to(position, Some(seat))?;
        let better = Some(self.advise(&view, Skill::Hard, 0).step).filter(|&it| it != played)?;
        let chance_after = |step| {
            let mut after = view;
            self.apply(&mut after, step, &mut ()).ok()?;
            Some(self.chances(&after, Some(seat))[seat.index()])
        };
        let chance = chance_after(better)?;
        let loss = chance - chance_after(played)?;
        (loss > 0.).then_some(Doubt { seat, view, played, better, chance, loss })
    }
}
