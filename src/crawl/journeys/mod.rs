//! Heading for a space that is more than a move away: the preview of its route, the goal that
//! stays from turn to turn, and the orders that save pressing for each of them.

pub mod goals;
mod orders;

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, MAX_SEATS, Step};
use dungeon_engine::{Actor, Game, Record};

pub use orders::Order;

use super::text::offers::{self, Offers};
use super::{pictures, travel};
use crate::play::{Action, Aid, Hint, Intents, Question};
use crate::text::t;
use goals::Goals;
use orders::Answer;

#[derive(Clone, Default, PartialEq)]
pub struct Journeys {
    /// A far space that has been tapped, and not yet set out for.
    pub preview: Option<Space>,
    /// By seat.
    pub goals: Goals,
    pub orders: [Option<Order>; MAX_SEATS],
    /// The supplies that the steppers have put on the main button.
    mix: Option<[u8; 3]>,
}

impl Intents<Crawl> for Journeys {
    /// The main button has a hint's step, or the next leg of the previewed route, or of the seat's
    /// own, or else the suggestion.
    fn question(&self, record: &Record<Crawl>, hint: Option<&Hint>) -> Question {
        let (mut question, offers) = (offers::question(record), Offers::of_record(record));
        let Offers { game, position, party } = offers;
        let seat = position.acting_seat();
        if let Some(&Hint { action: Action::Crawl(step), goal, .. }) = hint {
            question.lead_with(offers.heading(step, goal.map(Space)));
            // The mix that it displaces goes back among the folded ones.
            question.others.retain(|it| !matches!(it.action, Action::Crawl(Step::Equip(_))));
        } else if let Some(goal) = self.preview.or(self.goals[seat.index()])
            && let Some(leg) = travel::leg(game, position, goal)
        {
            question.lead_with(offers.heading(leg, Some(goal)));
            if self.preview.is_some() {
                question.sentence = t!("ask-route", name = &party.player(seat).name);
            }
        }
        if let Some(mix) = self.mix {
            question.main = Some(offers.of(Step::Equip(mix)));
        }
        offer_orders(record, &mut question);
        question
    }

    fn pick(&mut self, record: &Record<Crawl>, asked: &Question, action: Action) -> Option<Action> {
        let (game, position) = (record.game(), record.position());
        let seat = position.acting_seat();
        let (goal, order) = (&mut self.goals[seat.index()], &mut self.orders[seat.index()]);
        let Action::Aid(aid) = action else {
            let is_main = asked.main.as_ref().is_some_and(|main| main.action == action);
            // A suggestion is made afresh each turn. A route that was asked for is kept.
            if is_main && (self.preview.is_some() || asked.hinted.is_some()) {
                *goal = goal_in_hand(record, asked);
            } else if let Action::Crawl(step @ (Step::Go(to) | Step::Teleport(to))) = action
                && travel::is_walking(position)
            {
                *goal = goal.filter(|&goal| {
                    let route = game.itinerary(position, seat, goal);
                    route.is_some_and(|it| it.spaces.contains(&to))
                        || travel::leg(game, position, goal) == Some(step)
                });
            }
            self.preview = None;
            return Some(action);
        };
        match aid {
            Aid::Preview(space) => (self.preview, self.mix) = (space.map(Space), None),
            Aid::SetOut(space) => {
                let (space, leg) = (Space(space), travel::leg(game, position, Space(space)));
                self.preview = leg.is_none().then_some(space);
                *goal = leg.map(|_| space).or(*goal);
                return leg.map(Action::from);
            }
            Aid::Recall(seat, space) => self.goals[seat.index()] = Some(Space(space)),
            Aid::Mix(mix) => self.mix = Some(mix),
            Aid::KeepGoing => {
                let far = goal_in_hand(record, asked)?;
                (*goal, *order, self.preview) = (Some(far), Some(Order::go(position, far)), None);
            }
            Aid::RestUntilFull => (*order, self.preview) = (Some(Order::Rest), None),
            Aid::Stop => self.orders = Default::default(),
        }
        None
    }

    fn answer(&mut self, record: &Record<Crawl>) -> Option<Action> {
        let order = &mut self.orders[record.position().acting_seat().index()];
        match (*order)?.answer(record.game(), record.position()) {
            Answer::Take(step) => Some(step.into()),
            // A real die has no main button, and the order goes on once it has been entered.
            Answer::Routine => offers::question(record).main.map(|main| main.action),
            Answer::Stop => {
                *order = None;
                None
            }
        }
    }

    fn follow(&mut self, record: &Record<Crawl>, has_gone_back: bool) {
        let (position, is_over) = (record.position(), record.actor() == Actor::Nobody);
        (self.preview, self.mix) = (None, None);
        for seat in record.game().seats() {
            let is_undone = has_gone_back && seat == position.acting_seat();
            let at = position.player(seat).at();
            self.goals[seat.index()].take_if(|goal| is_undone || is_over || *goal == at);
            let is_void = has_gone_back || is_over || !record.party().is_person(seat);
            self.orders[seat.index()].take_if(|_| is_void);
        }
    }
}

/// The goal of the main button, if the route that is drawn to it begins with that button's step.
fn goal_in_hand(record: &Record<Crawl>, question: &Question) -> Option<Space> {
    let main = question.main.as_ref()?;
    let goal = Space(main.goal?);
    let leg = travel::leg(record.game(), record.position(), goal)?;
    (main.action == leg.into()).then_some(goal)
}

/// Adds a button for each order that would save more than one press.
fn offer_orders(record: &Record<Crawl>, question: &mut Question) {
    let (game, position) = (record.game(), record.position());
    let player = position.player(position.acting_seat());
    let is_far = |goal| {
        let route = game.itinerary(position, position.acting_seat(), goal);
        let sets_out = Order::go(position, goal).answer(game, position) != Answer::Stop;
        sets_out && route.is_some_and(|route| route.stops.len() > 1)
    };
    if goal_in_hand(record, question).is_some_and(is_far) {
        question.others.push(offers::aid(Aid::KeepGoing, t!("offer-keep-going"), pictures::GOAL));
    }
    if player.supply_limit() > player.supply_count() + 1
        && position.prompt().is_choice()
        && Order::Rest.answer(game, position) != Answer::Stop
    {
        let label = t!("offer-rest-until-full");
        question.others.push(offers::aid(Aid::RestUntilFull, label, pictures::REST));
    }
}
