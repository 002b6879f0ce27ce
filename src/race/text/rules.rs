//! The Race's rules, for the rules page, the tips and a tap on a space.

use dungeon_art::dice::Face;
use dungeon_engine::race::SpaceKind;

use crate::play::Note;
use crate::text::{Phrase, phrase};
use crate::widgets::{Picture, icon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Start,
    FirstTurn,
    Moving,
    Sharing,
    Steps,
    Exit,
    Chest,
    Pit,
    Slime,
    Door,
    HeadStart,
    PlayOn,
}

impl Rule {
    /// The published rules, as the rules page gives them.
    pub const IN_ORDER: [Self; 9] = [
        Self::Start,
        Self::FirstTurn,
        Self::Moving,
        Self::Sharing,
        Self::Exit,
        Self::Chest,
        Self::Pit,
        Self::Slime,
        Self::Door,
    ];

    pub fn of_space(kind: SpaceKind) -> Self {
        match kind {
            SpaceKind::Start => Self::Start,
            SpaceKind::Floor => Self::Moving,
            SpaceKind::Steps => Self::Steps,
            SpaceKind::Chest => Self::Chest,
            SpaceKind::Pit => Self::Pit,
            SpaceKind::Slime => Self::Slime,
            SpaceKind::Door => Self::Door,
            SpaceKind::Exit => Self::Exit,
        }
    }

    /// Its message, the stored id of its tip, and its picture.
    fn entry(self) -> (Phrase, &'static str, Picture) {
        use Picture::{Die, Tile, Token};
        match self {
            Self::Start => {
                (phrase!("race-rule-start"), "the-wizard-s-room", Tile(SpaceKind::Start))
            }
            Self::FirstTurn => {
                (phrase!("race-rule-first-turn"), "who-goes-first", Die(Face::Pips(6)))
            }
            Self::Moving => (phrase!("race-rule-moving"), "moving", Die(Face::Pips(3))),
            Self::Sharing => (phrase!("race-rule-sharing"), "one-to-a-space", Token(1, None)),
            Self::Steps => (phrase!("race-rule-steps"), "steps", Tile(SpaceKind::Steps)),
            Self::Exit => (phrase!("race-rule-exit"), "the-exit", Tile(SpaceKind::Exit)),
            Self::Chest => (phrase!("race-rule-chest"), "treasure-chest", Tile(SpaceKind::Chest)),
            Self::Pit => (phrase!("race-rule-pit"), "pit", Tile(SpaceKind::Pit)),
            Self::Slime => (phrase!("race-rule-slime"), "slime", Tile(SpaceKind::Slime)),
            Self::Door => (phrase!("race-rule-door"), "secret-door", Tile(SpaceKind::Door)),
            Self::HeadStart => (phrase!("race-rule-head-start"), "head-start", icon!("run").into()),
            Self::PlayOn => (phrase!("race-rule-play-on"), "playing-on", icon!("sunrise").into()),
        }
    }

    pub fn title(self) -> Phrase {
        self.entry().0
    }

    /// Peter Vodden's rule.
    pub fn text(self) -> Phrase {
        self.title().part("text")
    }

    /// Our ruling where he is silent.
    pub fn ruling(self) -> Option<String> {
        Some(self.title().part("ruling")).filter(Phrase::exists).map(Phrase::worded)
    }

    pub fn note(self) -> Note {
        let (title, tip, picture) = self.entry();
        Note::new(picture, title, self.text()).with_tip(tip)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_published_rule_has_its_words_and_a_ruling() {
        for rule in Rule::IN_ORDER {
            assert!(rule.text().exists() && rule.ruling().is_some(), "{rule:?}");
        }
        assert!([Rule::Steps, Rule::HeadStart, Rule::PlayOn].iter().all(|it| it.text().exists()));
    }
}
