//! Narrating the steps of a game's history.

use std::ops::Range;

use dungeon_engine::{Party, Record};

use super::beat::Beat;
use super::lines::{Line, lines};
use super::narrator::{Narration, Narrator};
use super::seating::tell_of_changes;

pub struct NarratedStep<G: Narrator> {
    /// Who sat at the table then.
    party: Party,
    pub beats: Vec<Beat>,
    /// The event that each beat came from.
    pub events: Vec<G::Event>,
    pub after: G::Position,
}

impl<G: Narrator> NarratedStep<G> {
    pub fn lines(&self) -> Vec<Line> {
        lines(&self.beats, &self.party)
    }
}

/// Narrates a stretch of the known history, given the position in which it begins.
pub fn narrate<G: Narrator>(
    record: &Record<G>,
    mut position: G::Position,
    stretch: Range<usize>,
) -> impl Iterator<Item = NarratedStep<G>> {
    stretch.map(move |index| {
        let (game, mut happened) = (record.game_at(index), Vec::new());
        record.replay_step(index, &mut position, &mut happened);
        let party = record.party_at(index);
        let mut narration = Narration { party: &party, beats: Vec::new() };
        tell_of_changes(record, index, &mut narration);
        let mut events = Vec::new();
        for event in happened {
            game.narrate(event, &position, &mut narration);
            events.resize(narration.beats.len(), event);
        }
        // A step with no events shows nothing.
        narration.beats.truncate(events.len());
        let beats = narration.beats;
        NarratedStep { party, beats, events, after: position }
    })
}

/// The whole log of a game, for the games' own tests.
#[cfg(test)]
pub fn told<G: Narrator>(record: &Record<G>) -> Vec<String> {
    narrate(record, record.position_after(0), 0..record.steps().len())
        .flat_map(|step| step.lines())
        .map(|line| line.text)
        .collect()
}
