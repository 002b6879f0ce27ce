//! One game's part of the screen.

use std::sync::Arc;

use dungeon_engine::Record;

use super::stage::LOG_LINES;
use super::story::Passage;
use super::{Gait, Presenter, Stage, Standing};
use crate::prelude::*;

/// The stage, with the parts of it that only one game understands.
pub struct Scene<G: Presenter> {
    pub stage: Stage,
    game: StoredValue<Arc<G>>,
    /// The position as of the last step that has been shown.
    pub position: RwSignal<G::Position>,
    /// The event being animated, if any.
    pub event: RwSignal<Option<G::Event>>,
    /// The steps that a person may choose from now. Empty while busy, for dice, and in a replay.
    pub choices: RwSignal<Vec<G::Step>>,
}

impl<G: Presenter> Clone for Scene<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Presenter> Copy for Scene<G> {}

impl<G: Presenter> Scene<G> {
    /// A scene that shows the first `count` steps of a game's known history.
    pub(super) fn new(record: &Record<G>, count: usize) -> Self {
        let (game, party) = (record.game().clone(), record.party().clone());
        let position = RwSignal::new(*record.position());
        let describer = Callback::new(move |seat| {
            game.describe(&position.get_untracked(), seat, &party.player(seat).name)
        });
        let scene = Self {
            stage: Stage::new(record.party().clone(), describer),
            game: StoredValue::new(record.game().clone()),
            position,
            event: RwSignal::new(None),
            choices: RwSignal::default(),
        };
        scene.cut_to(record, count);
        scene
    }

    pub fn game(self) -> Arc<G> {
        self.game.get_value()
    }

    /// Jumps to the position after `count` steps, with the log that leads up to it.
    pub(super) fn cut_to(self, record: &Record<G>, count: usize) {
        self.stage.log.update(|(first, lines)| *first += std::mem::take(lines).len());
        self.stage.dice.set([None, None]);
        let mut position = None;
        for passage in Passage::of_history(record, count.saturating_sub(2 * LOG_LINES)..count) {
            self.stage.skim(&passage.beats);
            position = Some(passage.after);
        }
        let position = position.unwrap_or_else(|| record.position_after(count));
        self.show(&position, record.step_count() - record.steps().len() + count);
    }

    /// Ends any animation, and shows the position that `steps` steps have led to.
    pub(super) fn show(self, position: &G::Position, steps: usize) {
        let (game, stage) = (self.game(), self.stage);
        self.position.set(*position);
        self.event.change_to(None);
        stage.moment.change_to(None);
        stage.standings.set(Standing::all(&*game, position));
        let place = |seat| (game.space_of(position, seat), Gait::Still);
        stage.pawns.set(game.seats().map(place).collect());
        stage.status.update(|status| {
            status.steps = steps;
            status.turn = game.actor(position).seat().or(game.winner(position)).unwrap_or_default();
        });
    }

    /// Keeps the meter in step with the position, while it is on.
    pub(super) fn run_meter(self) {
        effect(move || {
            let is_on = self.stage.settings.meter.signal().get();
            let chances = is_on.then(|| self.position.with(|now| self.game().win_chances(now)));
            self.stage.chances.set(chances.unwrap_or_default());
        });
    }
}
