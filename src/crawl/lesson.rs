//! The guided first game. Its chapter is read from the position, so it survives a reload, an undo
//! and a player who wanders off.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Position, Prompt, Roll, Step};
use dungeon_engine::{Game, Occasion, Record, Seat};

use super::travel::Distances;
use crate::plan::LESSON_PRIZE;
use crate::text::{Phrase, phrase};

const PUPIL: Seat = Seat(0);

#[derive(Clone, Copy, PartialEq)]
pub enum Chapter {
    FirstRoom,
    FirstFight,
    Door,
    SecondRoom,
    SecondFight,
    Losing,
    Revenge,
    Home,
    Done,
}

impl Chapter {
    pub fn of(game: &Crawl, position: &Position) -> Self {
        let player = position.player(PUPIL);
        let has_door = (0..game.map().secret_doors().len()).any(|door| player.knows_door(door));
        let is_fighting =
            position.has_monster(player.at()) || position.prompt() == Prompt::DrawPrize;
        match position.prompt() {
            Prompt::Over => Self::Done,
            Prompt::Roll(Roll::Losing) | Prompt::Drop => Self::Losing,
            _ if position.lying().next().is_some() => Self::Revenge,
            _ if game.has_target(position, PUPIL) => Self::Home,
            _ if is_fighting && player.gold() == 0 => Self::FirstFight,
            _ if is_fighting => Self::SecondFight,
            _ if player.gold() == 0 => Self::FirstRoom,
            _ if has_door => Self::SecondRoom,
            _ => Self::Door,
        }
    }

    /// What the coach says. It has a `title`.
    pub fn coaching(self) -> Phrase {
        phrase!(match self {
            Self::FirstRoom => "lesson-first-room",
            Self::FirstFight => "lesson-first-fight",
            Self::Door => "lesson-door",
            Self::SecondRoom => "lesson-second-room",
            Self::SecondFight => "lesson-second-fight",
            Self::Losing => "lesson-losing",
            Self::Revenge => "lesson-revenge",
            Self::Home => "lesson-home",
            Self::Done => "lesson-done",
        })
    }
}

/// The step that the coach has in mind, and where it leads in the end.
pub fn suggestion(
    game: &Crawl,
    position: &Position,
    steps: &[Step],
) -> Option<(Step, Option<Space>)> {
    let chapter = Chapter::of(game, position);
    let is_wanted = |step: &&Step| match step {
        Step::Door(_) => chapter == Chapter::Door,
        step => matches!(step, Step::Attack(_)),
    };
    if let Some(&step) = steps.iter().find(is_wanted) {
        return Some((step, None));
    }
    let goal =
        Distances::new(game, position).outward().into_iter().find(|&space| match chapter {
            Chapter::Door => {
                !position.has_monster(space) && game.ways(space).any(|it| it.1.is_some())
            }
            Chapter::Revenge => position.lying_at(space).next().is_some(),
            Chapter::Home => space == Space::START,
            _ => position.sight(space, None).face_down_prize && game.map().level(space) <= 2,
        })?;
    Some((game.toward(position, goal)?, Some(goal)))
}

/// Every fight is won, but for the first round of one that has a prize at stake.
pub fn staged_chance(record: &Record<Crawl>) -> Option<Step> {
    if record.party().occasion != Occasion::Lesson {
        return None;
    }
    let (game, position, mut cards) = (record.game(), record.position(), Vec::new());
    game.legal_steps(position, &mut cards);
    let die = match position.prompt() {
        Prompt::DrawMonster => {
            cards.retain(|card| matches!(card, Step::Monster(card) if card.monster().is_some()));
            return cards.get(usize::from(position.player(PUPIL).gold() > 0)).copied();
        }
        Prompt::DrawPrize => {
            return cards.into_iter().min_by_key(|card| match card {
                Step::Prize(prize) if prize.magic().is_none() => {
                    game.deck().gold(*prize).wrapping_sub(LESSON_PRIZE)
                }
                _ => u32::MAX,
            });
        }
        Prompt::Roll(Roll::Losing) => 3,
        Prompt::Roll(Roll::Attack) => {
            let is_first_round =
                record.steps().iter().rev().take(2).any(|step| matches!(step, Step::Monster(_)));
            match game.attack_in_hand(position)?.lowest_roll() {
                _ if is_first_round && Chapter::of(game, position) == Chapter::SecondFight => 1,
                need => (need / 2 + 2).min(6),
            }
        }
        _ => 1,
    };
    Some(Step::Die(die))
}
