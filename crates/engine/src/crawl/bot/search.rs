//! A decision, cut into slices.

use super::decision::{Choice, Decision};
use super::lookahead::{Field, Weighing};
use crate::Skill;
use crate::crawl::map::Space;
use crate::crawl::state::{Crawl, Position, Prompt};

/// A decision in progress.
pub struct Search {
    view: Position,
    skill: Skill,
    field: Field,
    weighing: Weighing,
    goal: Option<Space>,
}

impl Search {
    pub(super) fn new(game: &Crawl, position: &Position, skill: Skill) -> Self {
        let view = game.view(position, Some(position.acting_seat()));
        Self { view, skill, field: Field::default(), weighing: Weighing::default(), goal: None }
    }

    /// The same, with the hard bot's goal chosen for it.
    pub(super) fn with_goal(self, goal: Option<Space>) -> Self {
        Self { goal, ..self }
    }

    /// Where the hard bot is making for, once it has answered in a move.
    pub const fn goal(&self) -> Option<Space> {
        self.goal
    }

    /// The hard bot takes a slice for each seat, one to list its goals, and some to weigh them.
    pub(super) fn advance(&mut self, game: &Crawl) -> Option<Choice> {
        let Self { view, skill, field, weighing, goal } = self;
        let (seat, is_hard) = (view.acting_seat(), *skill == Skill::Hard);
        let travels = match view.turn.prompt {
            Prompt::Move | Prompt::Bonus => true,
            Prompt::Engage => view.acting().teleport().is_some(),
            _ => false,
        };
        let seeks_goal = travels && goal.is_none();
        let may_ambush = game.options().ambush && (travels || view.turn.prompt == Prompt::Ambush);
        if is_hard && (seeks_goal || may_ambush) && field.study_next(game, view, seat) {
            return None;
        }
        if is_hard && seeks_goal {
            *goal = Some(weighing.advance(game, view, field)?);
        }
        Some(Decision { goal: *goal, ..Decision::new(game, view, *skill, &field.rivals) }.choose())
    }
}
