//! Turning steps into beats, and beats into lines of the log.

use std::ops::Range;

use dungeon_engine::{Party, Record, Seat};

use super::{Beat, Note, Presenter, Script};
use crate::widgets::list;

/// A sentence of the log.
#[derive(Clone)]
pub struct Line {
    pub seat: Seat,
    pub text: String,
    pub note: Option<Note>,
}

/// A step as it is shown: each beat with the event that it came from.
pub struct Passage<G: Presenter> {
    pub events: Vec<G::Event>,
    pub beats: Vec<Beat>,
    pub after: G::Position,
}

impl<G: Presenter> Passage<G> {
    pub fn of(record: &Record<G>, happened: &[G::Event], after: G::Position) -> Self {
        let mut script = Script { party: record.party(), beats: Vec::new() };
        let mut events = Vec::new();
        for &event in happened {
            record.game().narrate(event, &after, &mut script);
            events.resize(script.beats.len(), event);
        }
        Self { events, beats: script.beats, after }
    }

    /// The passages of a stretch of the known history.
    pub fn of_history(record: &Record<G>, steps: Range<usize>) -> impl Iterator<Item = Self> {
        let mut position = record.position_after(steps.start);
        record.steps()[steps].iter().map(move |&step| {
            let mut events = Vec::new();
            record.replay(&mut position, step, &mut events);
            Self::of(record, &events, position)
        })
    }
}

/// The log's lines for one step, each with the index of the beat that completes it.
pub fn lines(beats: &[Beat], party: &Party) -> Vec<(usize, Line)> {
    let mut lines: Vec<(usize, Line)> = Vec::new();
    let mut clauses = Vec::new();
    for (index, beat) in beats.iter().enumerate() {
        let mut line =
            Line { seat: beat.seat, text: beat.sentence.clone(), note: beat.note.clone() };
        if !beat.clause.is_empty() {
            match lines.pop_if(|(_, last)| last.seat == beat.seat && !clauses.is_empty()) {
                Some((_, unfinished)) => line.note = line.note.or(unfinished.note),
                None => clauses.clear(),
            }
            clauses.push(beat.clause.clone());
            line.text = format!("{} {}.", party.player(beat.seat).name, list(&clauses, "and"));
        } else if line.text.is_empty() {
            continue;
        } else {
            clauses.clear();
        }
        lines.push((index, line));
    }
    lines
}

/// The game in figures.
#[derive(Clone, Default)]
pub struct Figures {
    /// What was counted, and its number for each seat.
    pub rows: Vec<(&'static str, Vec<u32>)>,
    /// The game came by link, without its early turns.
    pub is_partial: bool,
}

impl Figures {
    pub fn add(&mut self, beats: &[Beat], seat_count: usize) {
        for beat in beats {
            let Some((name, amount)) = beat.tally else { continue };
            let row = self.rows.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
                self.rows.push((name, vec![0; seat_count]));
                self.rows.len() - 1
            });
            self.rows[row].1[beat.seat.index()] += amount;
        }
    }
}
