//! Games against the clock or the pursuer: a line of a journal for each.

use dungeon_engine::Name;
use dungeon_engine::crawl::{MadeClass, Solo};

use super::cut_names;
use super::decks::OtherCards;
use super::journal::{Journal, JournalEntry};
use crate::text::person;

const QUICK: &str = "quick";
const BY_DIE: &str = "die";
const NO_RACE_HOME: &str = "nohome";
const SAFE_HOLD: &str = "hold";

/// All that must be alike for two scores to be compared.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub solo: Solo,
    /// With the target that it had, and no advice on levels.
    pub class: MadeClass,
    pub is_quick: bool,
    pub move_by_die: bool,
    pub no_race_home: bool,
    /// False for a class without Hold, and for the earlier reading of it, which had other clocks.
    pub has_safe_hold: bool,
    pub cards: Option<OtherCards>,
}

/// How one person did in one finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub game: u64,
    pub name: Name,
    pub challenge: Challenge,
    /// `None` for a defeat.
    pub score: Option<u16>,
}

/// How one person has done at one challenge.
#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub name: Name,
    pub challenge: Challenge,
    pub score: Option<u16>,
    pub wins: u32,
    pub games: u32,
}

impl JournalEntry for Attempt {
    const KEY: &str = "solos";

    fn game(&self) -> u64 {
        self.game
    }

    fn fields(&self) -> Vec<String> {
        let Challenge { solo, class, is_quick, move_by_die, no_race_home, has_safe_hold, cards } =
            &self.challenge;
        let terms = [
            (QUICK, is_quick),
            (BY_DIE, move_by_die),
            (NO_RACE_HOME, no_race_home),
            (SAFE_HOLD, has_safe_hold),
        ];
        let terms = terms.iter().filter(|it| *it.1).map(|it| it.0.to_owned());
        let terms: Vec<_> = terms.chain(cards.map(OtherCards::word)).collect();
        let score = self.score.map_or("lost".to_owned(), |score| score.to_string());
        vec![
            self.name.as_str().into(),
            solo.word().into(),
            class.to_string(),
            terms.join(" "),
            score,
        ]
    }

    fn read(game: u64, fields: &[&str]) -> Option<Self> {
        let &[name, solo, class, terms, score, ..] = fields else { return None };
        let has = |term| terms.split(' ').any(|it| it == term);
        let challenge = Challenge {
            solo: solo.parse().ok()?,
            class: class.parse().ok()?,
            is_quick: has(QUICK),
            move_by_die: has(BY_DIE),
            no_race_home: has(NO_RACE_HOME),
            has_safe_hold: has(SAFE_HOLD),
            cards: terms.split(' ').find_map(OtherCards::read),
        };
        let score = if score == "lost" { None } else { Some(score.parse().ok()?) };
        Some(Self { game, name: name.into(), challenge, score })
    }
}

impl Best {
    fn is_of(&self, name: &Name, challenge: &Challenge) -> bool {
        self.challenge == *challenge && self.name.person() == person(name)
    }
}

fn attempts() -> Vec<Attempt> {
    cut_names::restored(Journal::<Attempt>::stored().first_entries(), |it| &mut it.name)
}

/// Adds a finished game, unless it is already counted.
pub fn enter(attempt: &Attempt) {
    Journal::update(|journal, now| journal.add_once(std::slice::from_ref(attempt), now));
}

pub fn has(attempt: &Attempt) -> bool {
    Journal::stored().has(attempt)
}

/// Everyone's record at every challenge that they have tried.
pub fn bests() -> Vec<Best> {
    tally(attempts())
}

/// A person's best score at a challenge, leaving out the game with this id.
pub fn best(name: &Name, challenge: &Challenge, except: Option<u64>) -> Option<u16> {
    let mut others = attempts();
    others.retain(|attempt| Some(attempt.game) != except);
    tally(others).into_iter().find(|best| best.is_of(name, challenge))?.score
}

fn tally(attempts: Vec<Attempt>) -> Vec<Best> {
    let mut bests: Vec<Best> = Vec::new();
    for Attempt { name, challenge, score, .. } in attempts {
        let place = bests.iter().position(|it| it.is_of(&name, &challenge)).unwrap_or(bests.len());
        if place == bests.len() {
            bests.push(Best { name, challenge, score: None, wins: 0, games: 0 });
        }
        let best = &mut bests[place];
        (best.wins, best.games) = (best.wins + u32::from(score.is_some()), best.games + 1);
        if score.is_some_and(|new| best.score.is_none_or(|old| best.challenge.solo.beats(new, old)))
        {
            best.score = score;
        }
    }
    bests
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attempt(name: &str, solo: Solo, class: &str, score: Option<u16>) -> Attempt {
        let class: MadeClass = class.parse().unwrap();
        let has_safe_hold = class.traits.has_safe_hold();
        let challenge = Challenge {
            solo,
            class,
            is_quick: true,
            move_by_die: false,
            no_race_home: true,
            has_safe_hold,
            cards: None,
        };
        Attempt { game: 255, name: name.into(), challenge, score }
    }

    #[test]
    fn a_line_reads_back_and_a_damaged_one_is_passed_over() {
        for score in [None, Some(0), Some(7)] {
            let attempt = attempt("Zoë", Solo::Clock, "elf.moves-7.target-900.name-Fay", score);
            let (mut journal, attempts) = (Journal::of(""), [attempt]);
            journal.add_once(&attempts, 5);
            assert_eq!(journal.entries(), attempts);
        }
        for line in ["", "ff\tMia\tclock\tpixie\t\t3", "ff\tMia\tclock\telf\t\tmany"] {
            assert_eq!(Journal::<Attempt>::of(line).entries(), []);
        }
    }

    #[test]
    fn a_score_from_before_hold_was_safe_stands_apart_from_todays() {
        let mut journal = Journal::of("fe\tMia\tclock\tcleric.target-8000\tquick nohome\t9");
        journal.add_once(&[attempt("Mia", Solo::Clock, "cleric.target-8000", Some(2))], 5);
        let bests = tally(journal.entries());
        let scores: Vec<_> =
            bests.iter().map(|it| (it.challenge.has_safe_hold, it.score)).collect();
        assert_eq!(scores, [(false, Some(9)), (true, Some(2))]);
    }

    #[test]
    fn scores_stand_apart_by_how_their_cards_play_and_not_by_how_they_look() {
        let mut journal = Journal::of("");
        let decks = ["", "ogre.picture-50", "ogre.hero-5", "ogre.hero-5.picture-50", "ogre.hero-6"];
        for (game, deck) in (1..).zip(decks) {
            let mut attempt = Attempt { game, ..attempt("Mia", Solo::Clock, "elf", Some(3)) };
            attempt.challenge.cards = OtherCards::of(&deck.parse().unwrap());
            journal.add_once(&[attempt], 5);
        }
        assert_eq!(
            tally(journal.entries()).iter().map(|it| it.games).collect::<Vec<_>>(),
            [2, 2, 1]
        );
    }

    #[test]
    fn the_best_is_most_rounds_to_spare_or_fewest_taken_for_one_class_and_target() {
        let tries =
            |solo| [Some(9), None, Some(20), Some(12)].map(|it| attempt("Mia", solo, "elf", it));
        let others = [
            attempt("MIA", Solo::Clock, "elf", Some(1)),
            attempt("Mia", Solo::Clock, "elf.target-1", Some(50)),
            attempt("Ben", Solo::Clock, "elf", None),
        ];
        let all = [&tries(Solo::Clock)[..], &tries(Solo::Chase), &others].concat();
        let bests: Vec<_> = tally(all).iter().map(|it| (it.score, it.wins, it.games)).collect();
        assert_eq!(bests, [(Some(20), 4, 5), (Some(9), 3, 4), (Some(50), 1, 1), (None, 0, 1)]);
    }
}
