//! The log's sentences.

use dungeon_engine::{Party, Seat};

use super::beat::{Beat, Gist};
use crate::play::note::Note;
use crate::text::{list, t};

#[derive(Clone, Debug)]
pub struct Line {
    pub seat: Seat,
    pub text: String,
    pub note: Option<Note>,
    /// The index of the beat that completes it.
    pub last_beat: usize,
    /// It tells what its seat did, and is not a sentence about the table.
    pub is_deed: bool,
    pub gists: Vec<Gist>,
}

/// The lines of one step. Clauses of one seat that follow each other share a sentence.
pub fn lines(beats: &[Beat], party: &Party) -> Vec<Line> {
    let told = beats.iter().enumerate();
    let told: Vec<_> =
        told.filter(|(_, it)| it.clause.is_some() || it.sentence.is_some()).collect();
    let is_one_sentence = |(_, one): &(_, &Beat), (_, next): &(_, &Beat)| {
        one.seat == next.seat && one.clause.is_some() && next.clause.is_some()
    };
    let line = |run: &[(usize, &Beat)]| {
        let (last_beat, last) = run[run.len() - 1];
        let clauses = run.iter().filter_map(|(_, beat)| beat.clause.clone());
        let clauses: Vec<String> = clauses.map(String::from).collect();
        let text = match &last.sentence {
            Some(sentence) if clauses.is_empty() => sentence.clone().worded(),
            _ => t!("log-line", name = &party.player(last.seat).name, deeds = list(&clauses)),
        };
        let note = run.iter().rev().find_map(|(_, beat)| beat.note.clone());
        let gists = run.iter().filter_map(|(_, beat)| beat.gist.clone()).collect();
        Line { seat: last.seat, text, note, last_beat, is_deed: !clauses.is_empty(), gists }
    };
    told.chunk_by(is_one_sentence).map(line).collect()
}

#[cfg(test)]
mod tests {
    use dungeon_engine::Player;

    use super::*;

    fn does(seat: u8, clause: &str) -> Beat {
        Beat { seat: Seat(seat), clause: Some(clause.to_owned().into()), ..Beat::default() }
    }

    fn told(beats: &[Beat]) -> Vec<(usize, String)> {
        let player = |(name, token): (&str, u8)| Player { name: name.into(), bot: None, token };
        let party = Party::of([("Mia", 0), ("Ben", 1)].map(player));
        lines(beats, &party).into_iter().map(|line| (line.last_beat, line.text)).collect()
    }

    #[test]
    fn a_seats_clauses_make_one_sentence_across_silent_beats() {
        let beats = [does(0, "rolls 2"), Beat::default(), does(0, "falls"), does(0, "sulks")];
        assert_eq!(told(&beats), [(3, "Mia rolls 2, falls and sulks.".to_owned())]);
    }

    #[test]
    fn another_seat_or_a_whole_sentence_begins_a_new_line() {
        let news = Beat { sentence: Some("It rains.".to_owned().into()), ..Beat::default() };
        let lines = told(&[does(0, "hits"), does(1, "flees"), news, does(0, "rests")]);
        let texts: Vec<_> = lines.into_iter().map(|(_, text)| text).collect();
        assert_eq!(texts, ["Mia hits.", "Ben flees.", "It rains.", "Mia rests."]);
    }
}
