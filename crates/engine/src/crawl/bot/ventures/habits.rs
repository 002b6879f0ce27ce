//! Careless play: the hard bot's fighting, with each goal taken from the plans by a habit.

use super::{Aim, Quest, Venture};
use crate::Skill;
use crate::crawl::bot::Search;
use crate::crawl::bot::fight::Fighter;
use crate::crawl::state::{Crawl, Position, Prompt, Step};

/// A way to choose among plans without weighing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// The first card.
    First,
    /// The least risk, and then the best chance to hit.
    Safest,
    /// The most gold.
    Richest,
}

impl Habit {
    /// All three.
    pub const ALL: [Self; 3] = [Self::First, Self::Safest, Self::Richest];

    /// The place among the acting seat's plans of the one that it takes. No habit is so blind as to
    /// pass over a refill with nothing left to strike with, or the way home.
    pub fn pick(self, game: &Crawl, position: &Position, plans: &[Venture]) -> usize {
        let is_spent = Fighter::new(game, position, position.acting_seat()).shots() == 0.;
        let rank = |plan: &Venture| {
            let is_due = plan.aim == Aim::Home || is_spent && matches!(plan.aim, Aim::Refill(_));
            let dislike = match self {
                Self::First => (0, 0),
                _ if plan.gold == 0 => (u32::MAX, 0),
                Self::Safest => (plan.risk.setback, 100 - plan.chance()),
                Self::Richest => (u32::MAX - plan.gold, 0),
            };
            (!is_due, dislike)
        };
        (0..plans.len()).min_by_key(|&place| rank(&plans[place])).unwrap_or(0)
    }
}

/// One seat that keeps to each plan for as long as the app would, and else plays as the hard bot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Follower(Option<Quest>);

impl Follower {
    /// Its step, when it must choose. `pick` gives the place of a plan, whenever one is needed.
    pub fn step(
        &mut self,
        game: &Crawl,
        position: &Position,
        pick: impl FnOnce(&[Venture]) -> usize,
    ) -> Step {
        let is_over = |quest: Quest| quest.steps(game, position).is_empty();
        let (seat, prompt) = (position.acting_seat(), position.prompt());
        if prompt == Prompt::Bonus || prompt == Prompt::Move && self.0.is_none_or(is_over) {
            let plans = game.plans(position, seat, None);
            self.0 = plans.get(pick(&plans)).map(|plan| plan.begin(game, position, seat));
        }
        let goal = self.0.map(|quest| quest.heading.goal);
        let mut search = Search::new(game, position, Skill::Hard).with_goal(goal);
        loop {
            if let Some(advice) = search.advance(game) {
                // A fight ends a plan.
                self.0.take_if(|_| matches!(advice.step, Step::Cast(..) | Step::Drop(_)));
                return advice.step;
            }
        }
    }
}
