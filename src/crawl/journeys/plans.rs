//! A table that plays with plans: what runs by itself, and the cards of what is left to decide.

use dungeon_engine::Record;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Means, Prompt, Quest, Roll, Step};

use super::{Journey, Journeys, has_plans};
use crate::crawl::text::offers::{self, Offers};
use crate::crawl::text::places;
use crate::crawl::{pictures, travel};
use crate::play::{Action, Aid, Hint, Offer, Question};
use crate::text::t;
use crate::widgets::icon;

impl Journeys {
    /// Once the acting seat's move has come, sets out for the goal that it picked ahead, or drops it.
    pub(super) fn take_up_pick(&mut self, record: &Record<Crawl>) {
        let (game, position) = (record.game(), record.position());
        let seat = position.acting_seat();
        let (Journey::Picked(heading, steps), Prompt::Move | Prompt::Roll(Roll::Move)) =
            (self.of(seat), position.prompt())
        else {
            return;
        };
        let since = record.step_count().saturating_sub(steps);
        let then = record.position_after(record.steps().len().saturating_sub(since));
        match game.quest_from(&then, position, heading) {
            Some(quest) if has_plans(record) => self.begin(record, quest),
            Some(_) => self.set(seat, Journey::Goal(heading)),
            None => {
                self.stop(seat);
                (self.dropped, self.follows_plans[seat.index()]) = (Some(heading.goal), false);
            }
        }
    }

    /// The step of the acting seat's plan, or the only one that makes sense.
    pub(super) fn carry_on(&mut self, record: &Record<Crawl>) -> Option<Action> {
        let (game, position) = (record.game(), record.position());
        let (seat, prompt) = (position.acting_seat(), position.prompt());
        let quest = self.of(seat).quest();
        if let Some(quest) = quest {
            let steps = match prompt {
                Prompt::Move | Prompt::Bonus | Prompt::Engage => quest.steps(game, position),
                // A real die has no main button, and the plan goes on once it has been entered.
                Prompt::Roll(Roll::Move | Roll::Door) | Prompt::Regain => {
                    return offers::question(record).main.map(|main| main.action);
                }
                Prompt::Ambush | Prompt::Defend => return None,
                _ => Vec::new(),
            };
            if steps.is_empty() && prompt == Prompt::Move {
                self.dropped = self.of(seat).heading().map(|heading| heading.goal);
            }
            // What a look shows may change the player's mind.
            if matches!(steps[..], [] | [Step::Look(_)]) {
                self.stop(seat);
            }
            match steps[..] {
                [] => {}
                [step] => return Some(step.into()),
                _ => return None,
            }
        }
        if travel::is_walking(position) {
            let keeping = self.of(seat).heading().map(|it| it.goal);
            let plans = self.plans.get_or_insert_with(|| game.plans(position, seat, keeping));
            // With the pursuer near, where to stop is a choice, even if where to go is not.
            let may_go_on = self.follows_plans[seat.index()] && !game.is_pursuer_near(position);
            if plans.len() != 1 || !may_go_on {
                return None;
            }
            let quest = plans[0].begin(game, position, seat);
            self.begin(record, quest);
            let &[step] = &quest.steps(game, position)[..] else { return None };
            return Some(step.into());
        }
        // On meeting a monster, a teleport is another way out.
        let may_jump = prompt == Prompt::Engage && position.player(seat).teleport().is_some();
        let is_at_hand = quest.is_some() || self.last_to_pick == Some(seat);
        match game.sensible_steps(position)[..] {
            [step @ (Step::Attack(_) | Step::Drop(_))] if is_at_hand && !may_jump => {
                Some(step.into())
            }
            _ => None,
        }
    }

    pub(super) fn begin(&mut self, record: &Record<Crawl>, quest: Quest) {
        let seat = record.position().acting_seat();
        self.set(seat, Journey::Following(quest));
        (self.follows_plans[seat.index()], self.preview) = (true, None);
    }

    /// A choice as cards, unless it is of a mix or has only one sensible answer.
    pub(super) fn ask_with_cards(&self, record: &Record<Crawl>, hint: Option<&Hint>) -> Question {
        let (mut question, offers) = (offers::unled_question(record), Offers::of_record(record));
        let Offers { game, position, party } = offers;
        let seat = position.acting_seat();
        let name = &party.player(seat).name;
        let quest = self.of(seat).quest().filter(|_| travel::is_walking(position));
        let can_set_out =
            |&goal: &Space| travel::leg(game, position, travel::on_foot(goal)).is_some();
        if let Some(goal) = self.preview.filter(can_set_out) {
            let label = t!("offer-head-for", place = places::place(game.map(), goal));
            let button = offers::aid(Aid::SetOut(goal.0), label, pictures::WALK);
            question.main = Some(Offer { goal: Some(goal.0), ..button });
            question.sentence = t!("ask-route", name = name);
        } else if let Some(quest) = quest {
            question.plans =
                quest.steps(game, position).into_iter().map(|it| offers.option(it)).collect();
            let again = offers::aid(Aid::GiveUp(seat), t!("plans-again"), icon!("direction-signs"));
            question.others.insert(0, again);
            question.sentence = t!("ask-weapon", name = name);
            question.points_at_board = false;
        } else if travel::is_walking(position) {
            let plans = (0..).zip(self.plans.iter().flatten());
            question.plans = plans.map(|(place, plan)| offers.plan(place, plan)).collect();
            if question.plans.is_empty() {
                question = offers::question(record);
            } else if position.prompt() == Prompt::Move && !game.has_target(position, seat) {
                question.sentence = t!("ask-plan", name = name);
                question.points_at_board = true;
            }
        } else {
            match &game.sensible_steps(position)[..] {
                _ if position.prompt() == Prompt::Equip => question = offers::question(record),
                &[step] => question.lead_with(offers.of(step)),
                steps => question.plans = steps.iter().map(|&step| offers.option(step)).collect(),
            }
        }
        let Question { plans, others, .. } = &mut question;
        others.retain(|other| plans.iter().all(|card| card.offer.action != other.action));
        if let Some(hint) = hint {
            let is_advised = |action| match action {
                Action::Aid(Aid::Plan(place)) => self.plan(place).is_some_and(|plan| {
                    Some(plan.heading.goal.0) == hint.goal && plan.heading.means == Means::Any
                }),
                _ => action == hint.action,
            };
            plans.iter_mut().for_each(|card| card.is_hinted = is_advised(card.offer.action));
        }
        question
    }
}
