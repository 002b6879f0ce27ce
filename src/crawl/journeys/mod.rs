//! Heading for a space that is more than a move away: the preview of its route, the goal that
//! stays from turn to turn, and the orders that save pressing for each of them.

pub mod goals;
mod orders;
mod plans;

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Heading, MAX_SEATS, Quest, Step, Venture};
use dungeon_engine::{Actor, Game, Record, Seat};

pub use orders::Order;

use super::text::offers::{self, Offers};
use super::{pictures, travel};
use crate::plan::Suggest;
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
    /// Those of the move in hand, which take a search to find.
    plans: Option<Vec<Venture>>,
    /// Each seat that chose a plan, and has not stopped it. It is not asked about an only plan.
    follows_plans: [bool; MAX_SEATS],
    /// Whoever pressed last, unless that was taken back. Nothing is answered for one who is away.
    last_to_pick: Option<Seat>,
}

impl Journeys {
    pub fn plan(&self, place: u8) -> Option<&Venture> {
        self.plans.as_ref()?.get(usize::from(place))
    }

    /// The route that a seat has asked for.
    pub fn chosen(&self, seat: Seat) -> Option<Heading> {
        self.preview.map(travel::on_foot).or(self.goals[seat.index()])
    }

    /// Where the main button leads, by the route that is drawn.
    fn heading_in_hand(&self, record: &Record<Crawl>, asked: &Question) -> Option<Heading> {
        let (main, position) = (asked.main.as_ref()?, record.position());
        let (goal, step) = (Space(main.goal?), main.action.try_into().ok()?);
        let own = self.chosen(position.acting_seat()).filter(|_| asked.hinted.is_none());
        own.filter(|own| own.goal == goal)
            .or_else(|| travel::heading_by(record.game(), position, step, goal))
    }

    /// Adds a button for each order that would save more than one press.
    fn offer_orders(&self, record: &Record<Crawl>, question: &mut Question) {
        let (game, position) = (record.game(), record.position());
        let player = position.player(position.acting_seat());
        let is_far = |heading: Heading| {
            let route = heading.way(game, position, position.acting_seat());
            let sets_out = Order::go(position, heading).answer(game, position) != Answer::Stop;
            sets_out && route.is_some_and(|route| route.stops.len() > 1)
        };
        if !has_plans(record) && self.heading_in_hand(record, question).is_some_and(is_far) {
            question.others.push(offers::aid(
                Aid::KeepGoing,
                t!("offer-keep-going"),
                pictures::GOAL,
            ));
        }
        if player.supply_limit() > player.supply_count() + 1
            && position.prompt().is_choice()
            && Order::Rest.answer(game, position) != Answer::Stop
        {
            let label = t!("offer-rest-until-full");
            question.others.push(offers::aid(Aid::RestUntilFull, label, pictures::REST));
        }
    }

    /// Keeps a seat's goal and plan only if a step that was picked goes on with them.
    fn take_step(&mut self, record: &Record<Crawl>, asked: &Question, action: Action) {
        let (game, position) = (record.game(), record.position());
        let seat = position.acting_seat();
        let is_main = asked.main.as_ref().is_some_and(|main| main.action == action);
        let is_card = asked.plans.iter().any(|card| card.offer.action == action);
        // A suggestion is made afresh each turn. A route that was asked for is kept.
        if is_main && (self.preview.is_some() || asked.hinted.is_some()) {
            self.goals[seat.index()] = self.heading_in_hand(record, asked);
        } else if let Action::Crawl(step @ (Step::Go(to) | Step::Teleport(to))) = action
            && travel::is_walking(position)
        {
            self.goals[seat.index()].take_if(|&mut heading| {
                !heading.way(game, position, seat).is_some_and(|way| way.spaces.contains(&to))
                    && travel::leg(game, position, heading) != Some(step)
            });
        }
        if travel::is_walking(position) && !is_card {
            (self.orders[seat.index()], self.follows_plans[seat.index()]) = (None, false);
        }
        self.preview = None;
    }
}

fn has_plans(record: &Record<Crawl>) -> bool {
    Suggest::of(record) == Suggest::Plans
}

impl Intents<Crawl> for Journeys {
    /// The main button has a hint's step, or the next leg of the previewed route, or of the seat's
    /// own, or else the suggestion. With plans it has only a hint or a preview.
    fn question(&self, record: &Record<Crawl>, hint: Option<&Hint>) -> Question {
        let offers = Offers::of_record(record);
        let Offers { game, position, party } = offers;
        let (seat, has_cards) =
            (position.acting_seat(), has_plans(record) && position.prompt().is_choice());
        let mut question =
            if has_cards { self.ask_with_cards(record, hint) } else { offers::question(record) };
        question.hinted = hint.map(|hint| hint.action);
        if let Some(&Hint { action: Action::Crawl(step), goal, .. }) = hint
            && !question.plans.iter().any(|card| card.is_hinted)
        {
            question.lead_with(offers.heading(step, goal.map(Space)));
            // The mix that it displaces goes back among the folded ones.
            question.others.retain(|it| !matches!(it.action, Action::Crawl(Step::Equip(_))));
        } else if let Some(heading) = self.chosen(seat).filter(|_| !has_cards)
            && let Some(leg) = travel::leg(game, position, heading)
        {
            question.lead_with(offers.heading(leg, Some(heading.goal)));
            if self.preview.is_some() {
                question.sentence = t!("ask-route", name = &party.player(seat).name);
            }
        }
        if let Some(mix) = self.mix {
            question.main = Some(offers.of(Step::Equip(mix)));
        }
        self.offer_orders(record, &mut question);
        question
    }

    fn pick(&mut self, record: &Record<Crawl>, asked: &Question, action: Action) -> Option<Action> {
        let (game, position) = (record.game(), record.position());
        let seat = position.acting_seat();
        let Action::Aid(aid) = action else {
            self.take_step(record, asked, action);
            self.last_to_pick = Some(seat);
            return Some(action);
        };
        match aid {
            Aid::Preview(space) => (self.preview, self.mix) = (space.map(Space), None),
            Aid::SetOut(space) => {
                let own = self.chosen(seat).filter(|own| own.goal.0 == space);
                let heading = own.unwrap_or(travel::on_foot(Space(space)));
                let leg = travel::leg(game, position, heading);
                self.preview = leg.is_none().then_some(heading.goal);
                self.goals[seat.index()] = leg.map(|_| heading).or(self.goals[seat.index()]);
                if leg.is_none() || !has_plans(record) {
                    return leg.map(Action::from);
                }
                self.begin(record, Quest::new(game, position, heading));
            }
            Aid::Plan(place) => self.begin(record, self.plan(place)?.begin(game, position, seat)),
            Aid::Recall(seat, heading) => {
                (self.goals[seat.index()], self.plans) = (Some(heading), None)
            }
            Aid::Mix(mix) => self.mix = Some(mix),
            Aid::KeepGoing => {
                let far = self.heading_in_hand(record, asked)?;
                (self.goals[seat.index()], self.preview) = (Some(far), None);
                self.orders[seat.index()] = Some(Order::go(position, far));
            }
            Aid::RestUntilFull => {
                (self.orders[seat.index()], self.preview) = (Some(Order::Rest), None)
            }
            Aid::Stop => self.orders = self.orders.map(|order| order.filter(Order::is_plan)),
            Aid::GiveUp(seat) => {
                (self.orders[seat.index()], self.follows_plans[seat.index()]) = (None, false);
                self.last_to_pick.take_if(|last| *last == seat);
            }
        }
        None
    }

    fn answer(&mut self, record: &Record<Crawl>) -> Option<Action> {
        let order = &mut self.orders[record.position().acting_seat().index()];
        if let Some(given @ (Order::Go(..) | Order::Rest)) = *order {
            match given.answer(record.game(), record.position()) {
                Answer::Take(step) => return Some(step.into()),
                // A real die has no main button, and the order goes on once it has been entered.
                Answer::Routine => return offers::question(record).main.map(|main| main.action),
                Answer::Stop => *order = None,
            }
        }
        has_plans(record).then(|| self.carry_on(record))?
    }

    fn follow(&mut self, record: &Record<Crawl>, has_gone_back: bool) {
        let (position, is_over) = (record.position(), record.actor() == Actor::Nobody);
        (self.preview, self.mix, self.plans) = (None, None, None);
        self.last_to_pick.take_if(|_| has_gone_back);
        for seat in record.game().seats() {
            let is_undone = has_gone_back && seat == position.acting_seat();
            let at = position.player(seat).at();
            self.goals[seat.index()].take_if(|it| is_undone || is_over || it.goal == at);
            let is_void = has_gone_back || is_over || !record.party().is_person(seat);
            self.orders[seat.index()].take_if(|_| is_void);
            self.follows_plans[seat.index()] &= !is_void;
        }
    }
}
