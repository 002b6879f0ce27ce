//! How much help the Crawl gives with where to go.

use dungeon_engine::{Game, Occasion, Record};

/// The note on a game whose main button suggests no destination.
pub(super) const UNAIDED: &str = "unaided";
/// That note's text, if plans are offered.
const PLANS: &str = "plans";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggest {
    /// A few plans are offered, and none is marked as best.
    Plans,
    /// The main button has a bot's move.
    On,
    Off,
}

impl Suggest {
    /// Each, with its word in addresses.
    pub const WORDS: [(&str, Self); 3] =
        [(PLANS, Self::Plans), ("on", Self::On), ("off", Self::Off)];

    /// What was chosen for a game. Some stored dailies have no note, and suggest nothing.
    pub fn of<G: Game>(record: &Record<G>) -> Self {
        match record.notes().get::<String>(UNAIDED) {
            Some(text) if text == PLANS => Self::Plans,
            None if !matches!(record.party().occasion, Occasion::Daily(_)) => Self::On,
            _ => Self::Off,
        }
    }

    pub fn note<G: Game>(self, record: &mut Record<G>) {
        match self {
            Self::Plans => record.notes_mut().set(UNAIDED, PLANS),
            Self::On => _ = record.notes_mut().remove(UNAIDED),
            Self::Off => record.notes_mut().set(UNAIDED, ""),
        }
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::Crawl;

    use super::*;
    use crate::plan::{Plan, Planned, carry_over, note_choices};
    use crate::route::Kind;

    #[test]
    fn the_choice_is_kept_by_a_save_a_link_and_a_game_that_follows() {
        let mut plan = Plan::new(Kind::Crawl, Vec::new());
        let fresh = Record::new(1, Crawl::planned(&plan).unwrap(), plan.party(), None).unwrap();
        for (_, chosen) in Suggest::WORDS {
            let (mut record, mut next) = (fresh.clone(), fresh.clone());
            plan.crawl.suggest = chosen;
            note_choices(&plan, &mut record);
            carry_over(&record, &mut next);
            let saved = Record::from_json(record.to_json().as_bytes()).unwrap();
            let sent = Record::from_link(&record.to_link(2_000)).unwrap();
            assert_eq!([saved, sent, next].map(|it| Suggest::of(&it)), [chosen; 3]);
        }
    }
}
