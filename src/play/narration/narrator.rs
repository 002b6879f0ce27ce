//! How a game tells its events.

use dungeon_engine::{Game, Name, Party, Seat};

use super::beat::Beat;

/// A game that can tell its own events.
pub trait Narrator: Game {
    /// Adds the beats that show one event. `after` is the position at the end of its step.
    fn narrate(&self, event: Self::Event, after: &Self::Position, narration: &mut Narration);
}

/// The beats of one step, in order.
pub struct Narration<'a> {
    pub party: &'a Party,
    pub beats: Vec<Beat>,
}

impl<'a> Narration<'a> {
    /// Adds an empty beat, for the caller to fill in.
    pub fn beat(&mut self, seat: Seat) -> &mut Beat {
        let index = self.beats.len();
        self.beats.push(Beat { seat, ..Beat::default() });
        &mut self.beats[index]
    }

    pub fn name(&self, seat: Seat) -> &'a Name {
        &self.party.player(seat).name
    }
}
