//! How a daily went.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::edition::{Daily, SEAT};
use crate::{Game, Record};

/// How the person's seat did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// A solo game that is lost has place 2.
    pub place: u8,
    /// On a chosen day, the last round. On any other, the turns played, without those that were lost.
    pub turns: u32,
    /// How far it came toward its goal, in per cent.
    pub progress: u32,
}

impl Score {
    /// A win after so many turns.
    pub const fn won_in(turns: u32) -> Self {
        Self { place: 1, turns, progress: 100 }
    }

    pub const fn is_win(self) -> bool {
        self.place == 1
    }

    /// It sorts from the best: wins from the soonest, and then other results from the furthest.
    pub const fn rank(self) -> (bool, u32) {
        if self.is_win() { (false, self.turns) } else { (true, u32::MAX - self.progress) }
    }

    /// `Greater` if it is the better.
    pub fn against(self, other: Self) -> Ordering {
        other.rank().cmp(&self.rank())
    }
}

impl Daily {
    /// How many more rounds than par a win took, on a chosen day. Days differ too much in length
    /// to be compared by anything else.
    pub fn over_par(self, score: Score) -> Option<i32> {
        let par = self.draw.filter(|_| score.is_win())?.par;
        Some(score.turns.wrapping_sub(par).cast_signed())
    }
}

/// How a tenth of a game went. It names no room, card or roll. Links rely on this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Square {
    /// In the lead or, alone, richer than before.
    Green,
    Yellow,
    /// In last place or, alone, poorer than before.
    Red,
}

impl Square {
    /// The shape of a finished game. The last square is its result, so only a winner's is green.
    pub(super) fn row<G: Game>(record: &Record<G>) -> [Self; 10] {
        let (game, steps) = (record.game(), record.steps().len());
        let mine = |tenth| game.progress(&record.position_after(tenth * steps / 10), SEAT);
        std::array::from_fn(|index| {
            let position = record.position_after((index + 1) * steps / 10);
            let progress = |seat| game.progress(&position, seat);
            let ahead = match (index, game.seat_count()) {
                (9, _) => game.place(&position, SEAT) - 1,
                (_, 1) => {
                    return match progress(SEAT).cmp(&mine(index)) {
                        Ordering::Greater => Self::Green,
                        Ordering::Equal => Self::Yellow,
                        Ordering::Less => Self::Red,
                    };
                }
                _ => game.seats().filter(|&seat| progress(seat) > progress(SEAT)).count() as u8,
            };
            match ahead {
                0 => Self::Green,
                _ if ahead + 1 >= game.seat_count() => Self::Red,
                _ => Self::Yellow,
            }
        })
    }
}
