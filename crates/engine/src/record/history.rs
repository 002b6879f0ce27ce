//! Going back over a game: replays, undo, and a new game from an earlier step.

use std::sync::Arc;

use super::Record;
use super::ledger::SeatChange;
use super::mark::Mark;
use crate::{Cause, Events, Game, Occasion, Player};

impl<G: Game> Record<G> {
    /// The position after the first `count` steps of the known history.
    pub fn position_after(&self, count: usize) -> G::Position {
        let mut position = self.origin;
        for index in 0..count.min(self.steps.len()) {
            self.replay_step(index, &mut position, &mut ());
        }
        position
    }

    /// All that happened in the first `count` steps of the known history.
    pub fn events_until(&self, count: usize) -> Vec<G::Event> {
        let (mut position, mut events) = (self.origin, Vec::new());
        (0..count).for_each(|index| self.replay_step(index, &mut position, &mut events));
        events
    }

    /// Applies the known step at `index` to the position that it was played from.
    pub fn replay_step(
        &self,
        index: usize,
        position: &mut G::Position,
        events: &mut impl Events<G::Event>,
    ) {
        let outcome = self.game_at(index).apply(position, self.steps[index], events);
        debug_assert!(outcome.is_ok(), "only accepted steps enter the history");
    }

    /// Whether a person has moved since anything was last rolled or shown, or has entered a die
    /// in a game that [`Game::hides_nothing`], or has ended a game that is played with own dice.
    pub fn can_undo(&self) -> bool {
        self.ledger.undo_point().is_some()
    }

    /// Takes back a person's last move, if [`Record::can_undo`], and any bots' moves after it.
    /// Seats that have changed since stay as they are.
    pub fn undo(&mut self) {
        if let Some(count) = self.ledger.undo_point() {
            self.go_back(count - self.ledger.origin.steps as usize, self.ledger.changes.len());
        }
    }

    /// This game as it stood after the first `count` steps of the known history.
    pub fn rewound(&self, count: usize) -> Self {
        let mut record = self.clone();
        record.go_back(count.min(self.steps.len()), self.ledger.changes_by(count));
        let steps = record.step_count();
        record.ledger.handovers.retain(|mark| mark.steps as usize <= steps);
        record
    }

    /// A separate, casual game that goes on from there, with no notes. It has no seed, since the
    /// player has seen the dice that one would give.
    pub fn fork(&self, count: usize, id: u64) -> Self {
        let mut record = self.rewound(count);
        let ledger = &mut record.ledger;
        (ledger.id, ledger.seed, ledger.party.occasion) = (id, None, Occasion::Casual);
        ledger.handovers.clear();
        record.clear_notes();
        record
    }

    /// Keeps only the first so many of the known steps and changes.
    fn go_back(&mut self, step_count: usize, change_count: usize) {
        let (game, players) = (self.game_after(0).clone(), self.ledger.first_players.clone());
        let steps = std::mem::take(&mut self.steps);
        let changes = std::mem::take(&mut self.ledger.changes);
        self.begin_at(self.ledger.origin, game, players, self.origin);
        let followed = self.follow(&steps[..step_count], &changes[..change_count]);
        debug_assert!(followed.is_ok(), "only accepted steps enter the history");
        self.shorten_live_steps();
    }

    /// Forgets the known history, and goes on from this point.
    pub(super) fn begin_at(
        &mut self,
        mark: Mark,
        game: Arc<G>,
        players: Vec<Player>,
        position: G::Position,
    ) {
        self.ledger.begin_at(mark, players);
        (self.game, self.origin, self.position) = (game, position, position);
        self.outgrown.clear();
        self.steps.clear();
    }

    /// Plays steps, and makes each change of seat at its step, or else at the end.
    pub(super) fn follow(
        &mut self,
        steps: &[G::Step],
        changes: &[SeatChange],
    ) -> Result<(), Cause> {
        let mut changes = changes.iter().peekable();
        for &step in steps {
            let count = self.step_count();
            while let Some(change) = changes.next_if(|change| change.step as usize <= count) {
                self.sit(change.seat, change.player.clone())?;
            }
            self.play(step, &mut ()).map_err(|_| Cause::IllegalStep)?;
        }
        changes.try_for_each(|change| self.sit(change.seat, change.player.clone()))
    }
}
