//! The guided first game. Its stage is read from the position, so it survives a reload, an undo
//! and a player who wanders off.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Class, Crawl, Position, Prompt, Roll, Step};
use dungeon_engine::{Game, Occasion, Record, Seat};

use super::{destinations, pictures};
use crate::alerts::Alerts;
use crate::catalogue::Entry;
use crate::play::Presenter;
use crate::prelude::*;
use crate::route;
use crate::setup::{self, Plan};
use crate::widgets::Icon;

pub const COACH: Icon = icon!("graduate-cap");
/// The worth of each staged prize, or near it.
const PRIZE: u32 = 750;
pub const TARGET: u32 = 2 * PRIZE;
const PUPIL: Seat = Seat(0);

#[derive(Clone, Copy, PartialEq)]
enum Stage {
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

/// What the coach says, in the order of [`Stage`].
const COACHING: [&str; 9] = [
    "<b>1 of 5: moving.</b> The lit spaces are in reach. Tap one to walk there, and find a room with a face-down card. The gold button knows the way.",
    "<b>2 of 5: fighting.</b> Each monster has a number for your class. Reach it with two dice, and its prize is yours.",
    "<b>3 of 5: secret doors.</b> You won its gold! Now, keyholes mark short cuts. Stop beside one with movement left, and roll low to open it.",
    "<b>That door is yours for good.</b> You need more gold, so find another room. Tap a far one to head for it.",
    "<b>4 of 5: another fight.</b> The table shows what a miss could cost. Roll!",
    "<b>4 of 5: losing.</b> A miss means a roll on the losing table. Most rolls cost a step back and a prize.",
    "<b>Nothing is lost yet.</b> The monster stays face up, on top of what you dropped. Beat it to take everything.",
    "<b>5 of 5: going home.</b> You have your target! Get back to Start to win.",
    "<b>You know the Crawl.</b> Real targets are higher, and deeper rooms pay more.",
];

pub fn page(_: &str) -> AnyView {
    let mut plan = Plan { occasion: Occasion::Lesson, ..Plan::usual(Crawl::SPEC) };
    plan.seats.truncate(1);
    plan.seats[0].class = Class::Hero.index();
    setup::start(Entry::of_game::<Crawl>(), &plan, Alerts::get(), route::redirect);
    view! {}
}

fn stage(game: &Crawl, position: &Position) -> Stage {
    let player = position.player(PUPIL);
    let has_door = (0..game.map().secret_doors().len()).any(|door| player.knows_door(door));
    match position.prompt() {
        Prompt::Over => Stage::Done,
        Prompt::Roll(Roll::Losing) | Prompt::Drop => Stage::Losing,
        _ if position.lying().next().is_some() => Stage::Revenge,
        _ if game.has_target(position, PUPIL) => Stage::Home,
        _ if position.has_monster(player.at()) || position.prompt() == Prompt::DrawPrize => {
            if player.gold() == 0 {
                Stage::FirstFight
            } else {
                Stage::SecondFight
            }
        }
        _ if player.gold() == 0 => Stage::FirstRoom,
        _ if has_door => Stage::SecondRoom,
        _ => Stage::Door,
    }
}

pub fn coaching(game: &Crawl, position: &Position) -> String {
    let words = COACHING[stage(game, position) as usize];
    format!("<p class='coach parchment'>{}<span>{words}</span>", pictures::art(COACH))
}

/// The step that the coach has in mind, and where it leads in the end.
pub fn suggestion(
    game: &Crawl,
    position: &Position,
    steps: &[Step],
) -> Option<(Step, Option<Space>)> {
    let (stage, map) = (stage(game, position), game.map());
    let is_wanted = |step: &&Step| match step {
        Step::Door(_) => stage == Stage::Door,
        step => matches!(step, Step::Attack(_)),
    };
    if let Some(&step) = steps.iter().find(is_wanted) {
        return Some((step, None));
    }
    let goal =
        destinations::nearest(&destinations::distances(game, position), &|space| match stage {
            Stage::Door => {
                !position.has_monster(space) && game.ways(space).any(|way| way.1.is_some())
            }
            Stage::Revenge => position.lying_at(space).next().is_some(),
            Stage::Home => space == Space::START,
            _ => position.sight(space, None).face_down_prize && map.level(space) <= 2,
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
                Step::Prize(prize) if prize.magic().is_none() => prize.gold().wrapping_sub(PRIZE),
                _ => u32::MAX,
            });
        }
        Prompt::Roll(Roll::Losing) => 3,
        Prompt::Roll(Roll::Attack) => {
            let is_first_round =
                record.steps().iter().rev().take(2).any(|step| matches!(step, Step::Monster(_)));
            match game.attack_in_hand(position)?.lowest_roll() {
                _ if is_first_round && stage(game, position) == Stage::SecondFight => 1,
                need => (need / 2 + 2).min(6),
            }
        }
        _ => 1,
    };
    Some(Step::Die(die))
}
