//! Heading for a space that is more than a move away: the preview of its route, the goal that
//! stays from turn to turn, and the orders that save pressing for each of them.

pub mod ahead;
pub mod goals;
mod journey;
mod orders;
mod plans;

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Heading, MAX_SEATS, Quest, Step, Venture};
use dungeon_engine::{Actor, Game, Record, Seat};

pub use journey::Journey;

use super::pictures;
use super::text::offers::{self, Offers};
use super::text::places;
use super::travel::{self, Course};
use crate::plan::Suggest;
use crate::play::{Action, Aid, Hint, Intents, Note, Question};
use crate::text::t;
use goals::Goals;
use orders::Answer;

#[derive(Clone, Default, PartialEq)]
pub struct Journeys {
    /// A far space that has been tapped, and not yet set out for.
    pub preview: Option<Space>,
    pub by_seat: Goals,
    /// The goal that the seat in play has just had to give up.
    dropped: Option<Space>,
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
        self.preview.map(travel::on_foot).or(self.of(seat).heading())
    }

    pub fn of(&self, seat: Seat) -> Journey {
        self.by_seat[seat.index()]
    }

    fn set(&mut self, seat: Seat, journey: impl Into<Journey>) {
        self.by_seat[seat.index()] = journey.into();
    }

    fn stop(&mut self, seat: Seat) {
        self.set(seat, self.of(seat).stopped());
    }

    /// The route that the acting seat has asked for.
    fn own_course(&self, record: &Record<Crawl>) -> Option<Course> {
        let position = record.position();
        Course::of(record.game(), position, self.chosen(position.acting_seat())?)
    }

    /// Keeps a seat's goal and plan only if a step that was picked goes on with them.
    fn take_step(&mut self, record: &Record<Crawl>, asked: &Question, action: Action) {
        let (game, position) = (record.game(), record.position());
        let (seat, is_walking) = (position.acting_seat(), travel::is_walking(position));
        let is_main = asked.main.as_ref().is_some_and(|main| main.action == action);
        let is_card = asked.plans.iter().any(|card| card.offer.action == action);
        if is_walking && !is_card {
            self.stop(seat);
            self.follows_plans[seat.index()] = false;
        }
        match (self.of(seat), action) {
            (journey, _) if journey.is_under_way() => {}
            // A suggestion is made afresh each turn. A route that was asked for is kept.
            _ if is_main && (self.preview.is_some() || asked.hinted.is_some()) => {
                let course = course_in_hand(record, asked, self.own_course(record));
                self.set(seat, course.map(|course| course.heading));
            }
            (Journey::Goal(heading), Action::Crawl(step @ (Step::Go(to) | Step::Teleport(to))))
                if is_walking =>
            {
                let course = Course::of(game, position, heading).filter(|course| {
                    course.way.spaces.contains(&to) || course.leg(game, position) == Some(step)
                });
                self.set(seat, course.map(|course| course.heading));
            }
            _ => {}
        }
        self.preview = None;
    }
}

/// Where the main button leads, by the route that is drawn.
fn course_in_hand(record: &Record<Crawl>, asked: &Question, own: Option<Course>) -> Option<Course> {
    let main = asked.main.as_ref()?;
    let (goal, step) = (Space(main.goal?), main.action.try_into().ok()?);
    own.filter(|own| own.heading.goal == goal && asked.hinted.is_none())
        .or_else(|| Course::by(record.game(), record.position(), step, goal))
}

/// Adds a button for each order that would save more than one press.
fn offer_orders(record: &Record<Crawl>, question: &mut Question, own: Option<Course>) {
    let (game, position) = (record.game(), record.position());
    let player = position.player(position.acting_seat());
    let is_far = |course: Course| {
        course.way.stops.len() > 1 && orders::plain_leg(game, position, &course).is_some()
    };
    if !has_plans(record) && course_in_hand(record, question, own).is_some_and(is_far) {
        question.others.push(offers::aid(Aid::KeepGoing, t!("offer-keep-going"), pictures::GOAL));
    }
    if player.supply_limit() > player.supply_count() + 1
        && position.prompt().is_choice()
        && Journey::Resting(None).answer(game, position) != Answer::Stop
    {
        let label = t!("offer-rest-until-full");
        question.others.push(offers::aid(Aid::RestUntilFull, label, pictures::REST));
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
        let own = (!has_cards && travel::is_walking(position)).then(|| self.own_course(record));
        let own = own.flatten();
        if let Some(&Hint { action: Action::Crawl(step), goal, .. }) = hint
            && !question.plans.iter().any(|card| card.is_hinted)
        {
            question.lead_with(offers.heading(step, goal.map(Space)));
            // The mix that it displaces goes back among the folded ones.
            question.others.retain(|it| !matches!(it.action, Action::Crawl(Step::Equip(_))));
        } else if let Some(course) = &own
            && let Some(leg) = course.leg(game, position)
        {
            question.lead_with(offers.heading(leg, Some(course.heading.goal)));
            if self.preview.is_some() {
                question.sentence = t!("ask-route", name = &party.player(seat).name);
            }
        }
        if let Some(mix) = self.mix {
            question.main = Some(offers.of(Step::Equip(mix)));
        }
        question.change_of_plan = self.dropped.map(|goal| {
            let text = t!("hand-dropped.text", place = places::place(game.map(), goal));
            Note::new(pictures::GOAL, t!("hand-dropped"), text)
        });
        offer_orders(record, &mut question, own);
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
                if leg.is_some() {
                    self.set(seat, Journey::Goal(heading));
                }
                if leg.is_none() || !has_plans(record) {
                    return leg.map(Action::from);
                }
                self.begin(record, Quest::new(game, position, heading));
            }
            Aid::Plan(place) => self.begin(record, self.plan(place)?.begin(game, position, seat)),
            Aid::Recall(seat, heading) => {
                (self.by_seat[seat.index()], self.plans) = (Journey::Goal(heading), None)
            }
            Aid::PickAhead(seat, heading, steps) => {
                (self.by_seat[seat.index()], self.plans) = (Journey::Picked(heading, steps), None)
            }
            Aid::Mix(mix) => self.mix = Some(mix),
            Aid::KeepGoing => {
                let far = course_in_hand(record, asked, self.own_course(record))?;
                self.set(seat, Journey::go(position, far.heading));
                self.preview = None;
            }
            Aid::RestUntilFull => {
                self.set(seat, Journey::Resting(self.of(seat).heading()));
                self.preview = None;
            }
            Aid::Stop => {
                let orders = self.by_seat.iter_mut().filter(|journey| journey.is_order());
                orders.for_each(|order| *order = order.stopped());
            }
            Aid::GiveUp(seat) => {
                self.stop(seat);
                self.follows_plans[seat.index()] = false;
                self.last_to_pick.take_if(|last| *last == seat);
            }
        }
        None
    }

    fn answer(&mut self, record: &Record<Crawl>) -> Option<Action> {
        let seat = record.position().acting_seat();
        self.take_up_pick(record);
        if self.of(seat).is_order() {
            match self.of(seat).answer(record.game(), record.position()) {
                Answer::Take(step) => return Some(step.into()),
                // A real die has no main button, and the order goes on once it has been entered.
                Answer::Routine => return offers::question(record).main.map(|main| main.action),
                Answer::Stop => self.stop(seat),
            }
        }
        has_plans(record).then(|| self.carry_on(record))?
    }

    fn follow(&mut self, record: &Record<Crawl>, has_gone_back: bool) {
        let (position, is_over) = (record.position(), record.actor() == Actor::Nobody);
        (self.preview, self.mix, self.plans, self.dropped) = (None, None, None, None);
        self.last_to_pick.take_if(|_| has_gone_back);
        for seat in record.game().seats() {
            let (is_bot, at) = (!record.party().is_person(seat), position.player(seat).at());
            let journey = match self.of(seat) {
                _ if is_over || has_gone_back && seat == position.acting_seat() => Journey::Idle,
                journey if is_bot => journey.stopped(),
                journey if has_gone_back => journey.lasting(),
                journey => journey,
            };
            let has_arrived = journey.heading().is_some_and(|heading| heading.goal == at);
            self.set(seat, if has_arrived { journey.at_goal() } else { journey });
            self.follows_plans[seat.index()] &= !(has_gone_back || is_over || is_bot);
        }
    }
}
