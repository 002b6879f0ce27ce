//! The house rules and the ways to play alone, for setup, the guide and the tips.

use dungeon_engine::Game;
use dungeon_engine::crawl::{self, Crawl, Ending, Position, Solo};
use strum::VariantArray;

use super::rules::Rule;
use crate::crawl::pictures;
use crate::play::Chip;
use crate::text::{Phrase, phrase, t};
use crate::widgets::{Icon, icon};

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum HouseRule {
    MoveByDie,
    NoRaceHome,
    OwnTargets,
    MadeClasses,
    Clock,
    Chase,
}

impl HouseRule {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// Those that a table plays by.
    pub fn at(game: &Crawl) -> impl Iterator<Item = Self> {
        let rules = game.house_rules();
        let classes = || game.seats().map(|seat| game.class(seat));
        Self::ALL.into_iter().filter(move |rule| match rule {
            Self::MoveByDie => rules.move_by_die,
            Self::NoRaceHome => rules.no_race_home,
            Self::OwnTargets => {
                classes().any(|class| class.is_standard() && class.target.is_some())
            }
            Self::MadeClasses => classes().any(|class| !class.is_standard()),
            Self::Clock => rules.solo == Some(Solo::Clock),
            Self::Chase => rules.solo == Some(Solo::Chase),
        })
    }

    pub fn of_solo(solo: Solo) -> Self {
        match solo {
            Solo::Clock => Self::Clock,
            Solo::Chase => Self::Chase,
        }
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::MoveByDie => {
                Rule::new(icon!("rolling-dices"), phrase!("house-die"), "move-by-a-die")
                    .with("less", crawl::MOVE_DIE_OFFSET)
            }
            Self::NoRaceHome => {
                Rule::new(icon!("trophy-cup"), phrase!("house-home"), "no-race-home")
            }
            Self::OwnTargets => Rule::new(pictures::GOLD, phrase!("house-targets"), "own-targets"),
            Self::MadeClasses => Rule::new(icon!("anvil"), phrase!("house-made"), "made-classes"),
            Self::Clock => Rule::new(pictures::CLOCK, phrase!("solo-clock"), "the-clock"),
            Self::Chase => Rule::new(pictures::PURSUER, phrase!("solo-chase"), "the-chase")
                .with("moves", crawl::PURSUER_MOVES)
                .with("rest", crawl::PURSUER_REST),
        }
    }
}

/// How a solo game was lost, if it was.
pub fn defeat(game: &Crawl, position: &Position, name: &str) -> Option<(Icon, Phrase)> {
    let (icon, news) = match game.ending(position).filter(|_| game.is_lost(position))? {
        Ending::Home(_) => return None,
        Ending::Slain => (icon!("tombstone"), "news-slain"),
        Ending::Emptied => (pictures::GOLD, "news-too-little-gold"),
        Ending::LastRound => (pictures::WAIT, "news-out-of-time"),
    };
    Some((icon, phrase!(news, name = name)))
}

/// What a solo player has to watch: the rounds left, or the pursuer and the lives left.
pub fn solo_chips(game: &Crawl, position: &Position) -> Vec<Chip> {
    let chip = |icon, count: u16, meaning| Chip { icon, count: Some(count.into()), meaning };
    if game.ending(position).is_some() {
        Vec::new()
    } else if let Some(pursuer) = game.pursuer(position) {
        let (lives, away) = (crawl::CHASE_LIVES - pursuer.deaths, game.pursuer_distance(position));
        let nearness = t!("standing-pursuer", count = away, rest = pursuer.rest);
        vec![
            chip(pictures::PURSUER, away, nearness),
            chip(icon!("hearts"), lives.into(), t!("standing-lives", count = lives)),
        ]
    } else if game.house_rules().solo == Some(Solo::Clock) {
        let left = game.last_round() - position.round() + 1;
        vec![chip(pictures::CLOCK, left, t!("standing-rounds-left", count = left))]
    } else {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_house_rule_has_its_words_and_its_figures() {
        for rule in HouseRule::ALL.map(HouseRule::rule) {
            assert!(!rule.title.worded().is_empty() && rule.text.worded().ends_with('.'));
        }
    }
}
