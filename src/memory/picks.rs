//! The cards that people have taken so far in a draft round one device, in the order of their taking.
//! They are noted in the save of the game before, so other tabs and backups have them too.

use dungeon_engine::{Game, Record};

/// It begins with the id of the game that is drafted for, so that it lapses if the ending is undone.
const NOTE: &str = "picks";

pub fn of<G: Game>(finished: &Record<G>) -> Vec<u8> {
    let text = finished.local_notes().get::<String>(NOTE).unwrap_or_default();
    match text.split_once(',') {
        Some((sequel, cards)) if sequel.parse() == Ok(finished.sequel_id()) => {
            cards.split(',').map_while(|card| card.parse().ok()).collect()
        }
        _ => Vec::new(),
    }
}

pub fn note<G: Game>(finished: &mut Record<G>, cards: &[u8]) {
    let figures = [finished.sequel_id()].into_iter().chain(cards.iter().map(|&card| card.into()));
    match cards {
        [] => _ = finished.local_notes_mut().remove(NOTE),
        _ => finished.local_notes_mut().set_list(NOTE, figures),
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::race::{Race, Step};

    use super::*;
    use crate::memory::examples::race;

    #[test]
    fn picks_are_saved_and_belong_to_one_ending() {
        let mut record = race(&[6, 1]);
        note(&mut record, &[7, 0]);
        assert_eq!(of(&Record::<Race>::from_json(record.to_json().as_bytes()).unwrap()), [7, 0]);
        let mut other = record.rewound(1);
        other.play(Step::Die(2), &mut ()).unwrap();
        assert_eq!(of(&other), [0; 0]);
        note(&mut record, &[]);
        assert!(record.local_notes().is_empty());
    }
}
