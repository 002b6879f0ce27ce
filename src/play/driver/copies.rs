//! What to do about a copy of the game that another tab has saved, or a live table has sent.

use dungeon_engine::{Game, Kinship, Record};

use super::{Driver, Surroundings};
use crate::play::any_game::{AnyGame, Input, with_record};
use crate::play::phase::Phase;
use crate::play::playback::Still;

/// What another tab has left in storage.
pub struct Stored {
    /// `None` if it cannot be read.
    pub game: Option<Box<dyn AnyGame>>,
    /// This tab has steps that never fitted in storage.
    pub lacks_steps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meeting {
    Ignored,
    /// The other tab's game is now the one in hand, and on the screen.
    Followed,
    /// Neither copy may overwrite the other, so this one must become a game of its own.
    Conflicts,
}

impl Driver {
    pub fn meet(&mut self, stored: Stored, is_live: bool) -> Meeting {
        let is_kin = |theirs: &dyn AnyGame| {
            with_record!(self.game, |mine| is_same_game(mine, theirs.record()))
        };
        // A tab that is slow to hear the table saves an earlier game, but so does an undo.
        let is_behind = |theirs: &dyn AnyGame| {
            theirs.facts().steps <= self.game.facts().steps
                && !with_record!(self.game, |mine| has_taken_back(mine, theirs.record()))
        };
        match stored.game.filter(|theirs| !stored.lacks_steps && is_kin(&**theirs)) {
            // At a live table every tab saves what it hears, and the table settles any conflict.
            None if is_live => Meeting::Ignored,
            Some(theirs) if is_live && is_behind(&*theirs) => Meeting::Ignored,
            None => Meeting::Conflicts,
            Some(theirs) => {
                _ = self.accept(Input::Copy(theirs));
                self.arrears.is_unsaved = false;
                self.skim();
                Meeting::Followed
            }
        }
    }

    /// Takes a live table's copy, and says whether the run in hand can go on. If `adds_to_a_turn`,
    /// it only has more of a friend's steps, which follow those being shown without a jump.
    pub fn hear(&mut self, copy: Box<dyn AnyGame>, adds_to_a_turn: bool) -> bool {
        let showing = self.playback.clone();
        _ = self.accept(Input::Copy(copy));
        let place = |still: &Still| (still.count, still.steps);
        let goes_on = adds_to_a_turn && place(&self.playback.still) == place(&showing.still);
        if goes_on {
            self.playback = showing;
        }
        goes_on
    }

    /// False once the seat in play has come to this device, or left it.
    pub fn is_phase_true(&self, around: Surroundings) -> bool {
        match self.phase {
            Phase::Elsewhere => around.is_elsewhere,
            Phase::Asking(_) => !around.is_elsewhere,
            Phase::Playing | Phase::Answered(..) | Phase::Over(_) | Phase::Replay(_) => true,
        }
    }
}

/// An undo elsewhere may have led another way, and a seat may have changed hands.
fn is_same_game<G: Game>(mine: &Record<G>, theirs: &Record<G>) -> bool {
    mine.has_same_table(theirs) || mine.kinship(theirs) != Kinship::Diverged
}

/// Whether `theirs` lacks some of the moves in `mine`, and only ones that can be undone.
fn has_taken_back<G: Game>(mine: &Record<G>, theirs: &Record<G>) -> bool {
    let leads_there =
        |from: &Record<G>| matches!(from.kinship(theirs), Kinship::Same | Kinship::Newer);
    let mut earliest = mine.clone();
    while earliest.can_undo() {
        earliest.undo();
    }
    !leads_there(mine) && leads_there(&earliest)
}
