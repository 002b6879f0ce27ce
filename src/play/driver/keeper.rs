//! The game in hand, and the one place where it changes.

use dungeon_engine::{Game, Kinship, Record, Refusal};

use crate::memory::{saves, storage};

/// What may change a game, whoever it comes from.
pub enum Input<G: Game> {
    /// From a person, a bot or a die.
    Step(G::Step),
    /// The game as another tab or device has it.
    Copy(Box<Record<G>>),
    Undo,
}

/// What an input did to the history.
#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// This many steps of the known history are as they were. Any after them are new.
    Kept(usize),
    /// The history begins elsewhere now, or the table is another.
    Replaced,
}

/// What another tab has done to the stored game.
pub enum OtherTab<G: Game> {
    PlayedOn(Box<Record<G>>),
    /// Its copy cannot take this one's place, or this one has steps that were never stored.
    Conflicts,
}

pub struct Keeper<G: Game> {
    record: Record<G>,
    /// What storage held when this tab last read or wrote the game.
    stored: Option<String>,
    /// The last save that did not fit. Storage takes it by itself once there is room.
    held: Option<String>,
    has_changed: bool,
}

impl<G: Game> Keeper<G> {
    pub fn new(record: Record<G>) -> Self {
        let key = saves::key(record.id());
        Self {
            stored: storage::stored(&key),
            held: storage::unstored(&key),
            record,
            has_changed: false,
        }
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// For what is not play, such as the speed.
    pub fn record_mut(&mut self) -> &mut Record<G> {
        self.has_changed = true;
        &mut self.record
    }

    /// A refused input changes nothing.
    pub fn accept(&mut self, input: Input<G>) -> Result<Outcome, Refusal> {
        let outcome = match input {
            Input::Step(step) => {
                self.record.play(step, &mut ())?;
                Outcome::Kept(self.record.steps().len() - 1)
            }
            Input::Undo => {
                self.record.undo();
                Outcome::Kept(self.record.steps().len())
            }
            Input::Copy(theirs) => {
                let outcome = compare(&self.record, &theirs);
                self.record = *theirs;
                outcome
            }
        };
        self.has_changed = true;
        Ok(outcome)
    }

    /// Saves the game if it has changed, and says whether it had.
    pub fn save(&mut self) -> bool {
        let has_changed = std::mem::take(&mut self.has_changed);
        if has_changed {
            self.stored = saves::store(&mut self.record).or(self.stored.take());
            self.held = storage::unstored(&saves::key(self.record.id()));
        }
        has_changed
    }

    /// Notes that the game in hand is the one in storage.
    pub fn matches_storage(&mut self) {
        self.has_changed = false;
    }

    /// Looks for what another tab has saved since this one last looked.
    pub fn other_tab(&mut self) -> Option<OtherTab<G>> {
        // Steps are saved before the page gets a turn, so no other tab can have come between them.
        if self.has_changed {
            return None;
        }
        let key = saves::key(self.record.id());
        let text = storage::stored(&key).filter(|text| self.stored.as_ref() != Some(text))?;
        self.stored = Some(text);
        if self.held.take() == self.stored {
            return None;
        }
        let has_unstored_steps = storage::unstored(&key).is_some();
        storage::forget_unstored(&key);
        Some(match saves::find::<G>(self.record.id()) {
            Some(Ok(theirs)) if is_same_game(&self.record, &theirs) && !has_unstored_steps => {
                OtherTab::PlayedOn(Box::new(theirs))
            }
            _ => OtherTab::Conflicts,
        })
    }
}

/// An undo elsewhere may have led another way, and a seat may have changed hands.
fn is_same_game<G: Game>(mine: &Record<G>, theirs: &Record<G>) -> bool {
    mine.has_same_table(theirs) || mine.kinship(theirs) != Kinship::Diverged
}

fn compare<G: Game>(mine: &Record<G>, theirs: &Record<G>) -> Outcome {
    let origin =
        |record: &Record<G>| (record.step_count() - record.steps().len(), record.position_after(0));
    if origin(mine) != origin(theirs) || mine.game().seat_count() != theirs.game().seat_count() {
        return Outcome::Replaced;
    }
    Outcome::Kept(mine.steps().iter().zip(theirs.steps()).take_while(|(a, b)| a == b).count())
}

#[cfg(test)]
mod tests {
    use dungeon_engine::race::{Board, Race, Setup, Step};
    use dungeon_engine::{Party, Player};

    use super::*;

    fn race(pips: &[u8]) -> Record<Race> {
        let game = Race::new(Setup { board: Board::standard(), seats: 2 }).unwrap();
        let party =
            Party::of([0, 1].map(|token| Player { name: Default::default(), bot: None, token }));
        let mut record = Record::new(1, game, party, None).unwrap();
        for pips in pips {
            record.play(format!("die-{pips}").parse().unwrap(), &mut ()).unwrap();
        }
        record
    }

    fn keeping(record: Record<Race>) -> Keeper<Race> {
        Keeper { record, stored: None, held: None, has_changed: false }
    }

    #[test]
    fn a_refused_step_is_an_error_and_changes_nothing() {
        let mut keeper = keeping(race(&[6]));
        assert_eq!(keeper.accept(Input::Step(Step::TryDoor)), Err(Refusal::NotAskedFor));
        assert_eq!((keeper.record.step_count(), keeper.has_changed), (1, false));
    }

    #[test]
    fn a_copy_keeps_the_steps_that_it_shares() {
        for (theirs, kept) in [(&[6, 1, 1][..], 2), (&[6, 2], 1), (&[], 0)] {
            let mut keeper = keeping(race(&[6, 1]));
            let outcome = keeper.accept(Input::Copy(Box::new(race(theirs))));
            assert_eq!(outcome, Ok(Outcome::Kept(kept)));
            assert_eq!(keeper.record.step_count(), theirs.len());
        }
    }
}
