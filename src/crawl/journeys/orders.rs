//! Standing orders: turns that are played without a press, until there is something to decide.

use dungeon_engine::crawl::{Crawl, Heading, Position, Prompt, Roll, Step};

use super::journey::Journey;
use crate::crawl::travel::{Course, would_rest};

/// What an order does about the question in hand.
#[derive(Debug, PartialEq)]
pub enum Answer {
    Take(Step),
    /// The main button has the answer: a die to roll, or the supply that is most missed.
    Routine,
    Stop,
}

/// The leg of a course, if an order may take it unasked.
pub fn plain_leg(game: &Crawl, position: &Position, course: &Course) -> Option<Step> {
    let is_free = position.prompt() == Prompt::Move && !game.is_pursuer_near(position);
    course.leg(game, position).filter(|&step| match step {
        Step::Go(to) if to != course.heading.goal && position.has_monster(to) => false,
        Step::Cast(..) | Step::Look(_) | Step::Teleport(_) => false,
        _ => is_free,
    })
}

impl Journey {
    pub fn go(position: &Position, heading: Heading) -> Self {
        let goal = heading.goal;
        Self::Going(heading, (position.sight(goal, None), position.lying_at(goal).count()))
    }

    /// What it does as a standing order.
    pub fn answer(self, game: &Crawl, position: &Position) -> Answer {
        if game.is_pursuer_near(position) {
            return Answer::Stop;
        }
        match (self, position.prompt()) {
            (_, Prompt::Roll(Roll::Move)) => Answer::Routine,
            (Self::Going(..), Prompt::Roll(Roll::Door)) => Answer::Routine,
            (Self::Going(heading, _), Prompt::Move) if self == Self::go(position, heading) => {
                let course = Course::of(game, position, heading);
                let leg = course.and_then(|course| plain_leg(game, position, &course));
                leg.map_or(Answer::Stop, Answer::Take)
            }
            (Self::Resting(_), Prompt::Move) if would_rest(game, position) => {
                Answer::Take(Step::Stay)
            }
            (Self::Resting(_), Prompt::Regain) => Answer::Routine,
            _ => Answer::Stop,
        }
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::{Class, Sight};
    use dungeon_engine::{Game, Random, Seat};

    use super::*;
    use crate::crawl::{staged, travel};

    /// Obeys an order until it stops, and counts its steps.
    fn obey(order: Journey, game: &Crawl, position: &mut Position) -> usize {
        let mut random = Random::new(1);
        let mut step = |position: &Position| match order.answer(game, position) {
            Answer::Take(step) => Some(step),
            Answer::Routine => game.random_step(position, &mut random),
            Answer::Stop => None,
        };
        let mut count = 0;
        while let Some(step) = step(position) {
            game.apply(position, step, &mut ()).unwrap();
            count += 1;
        }
        count
    }

    #[test]
    fn keep_going_begins_no_fight_but_the_one_at_its_goal() {
        let game = staged::table(&[Class::Hero]);
        let mut arrivals = 0;
        for goal in game.map().rooms() {
            let mut position = staged::first_move(&game);
            obey(Journey::go(&position, travel::on_foot(goal)), &game, &mut position);
            let at = position.player(Seat(0)).at();
            assert!(at == goal || !position.has_monster(at) && position.prompt() == Prompt::Move);
            arrivals += usize::from(at == goal);
        }
        assert!(arrivals > 8, "{arrivals}");
    }

    #[test]
    fn one_who_can_throw_is_left_at_the_doorway_to_choose() {
        let game = staged::table(&[Class::Hobbit]);
        let (mut position, goal) = (staged::first_move(&game), game.map().rooms().nth(5).unwrap());
        assert!(obey(Journey::go(&position, travel::on_foot(goal)), &game, &mut position) > 0);
        assert!(matches!(
            travel::leg(&game, &position, travel::on_foot(goal)),
            Some(Step::Cast(..))
        ));
    }

    #[test]
    fn keep_going_stops_if_its_goal_has_changed() {
        let game = staged::table(&[Class::Hero]);
        let (position, goal) = (staged::first_move(&game), game.map().rooms().last().unwrap());
        assert_eq!(
            Journey::Going(travel::on_foot(goal), (Sight::default(), 0)).answer(&game, &position),
            Answer::Stop
        );
    }

    #[test]
    fn a_rest_lasts_until_every_supply_is_back() {
        let game = staged::table(&[Class::Wizard]);
        let (mut position, mut random) = (game.start(), Random::new(2));
        let missing =
            |it: &Position| it.players()[0].supply_limit() - it.players()[0].supply_count();
        while missing(&position) < 2 || !would_rest(&game, &position) {
            match game.random_step(&position, &mut random) {
                Some(step) => game.apply(&mut position, step, &mut ()).unwrap(),
                None => position = game.start(),
            }
        }
        let turns = usize::from(missing(&position));
        assert_eq!(obey(Journey::Resting(None), &game, &mut position), 2 * turns);
        assert_eq!((missing(&position), position.prompt()), (0, Prompt::Move));
    }
}
