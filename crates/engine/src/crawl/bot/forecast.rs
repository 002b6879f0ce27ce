//! When each seat is likely to be home with its target, and so who is likely to win.
//!
//! The weights were fitted to games between normal bots. `dungeon-sim calibrate` checks them.

use super::planner::Planner;
use super::survey::Survey;
use super::tour::Tour;
use crate::crawl::{Crawl, Position, Prompt, Roll, START};
use crate::{Game, Seat, Skill};

/// How long each class takes, against its own estimate.
const LAG: [f32; 10] = [1.02, 1.03, 1.07, 1.01, 1.06, 1., 0.96, 1.11, 0.89, 1.];
/// The steps in which the time to come is summed.
const MOMENTS: u8 = 40;

/// When a seat will finish: never before `earliest`, and in half of games within `spread` of that.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    earliest: f32,
    spread: f32,
}

impl Finish {
    /// A seat's likely tour, and its finish in rounds from the start of the present turn.
    pub fn of(game: &Crawl, view: &Position, seat: Seat) -> (Self, Tour) {
        let survey = Survey::new(game, view, seat, Skill::Normal);
        let tour = Planner::new(&survey, &[]).plan(&[]);
        let (turn, count) = (&view.turn, game.seat_count());
        let wait = match turn.prompt {
            Prompt::Roll(Roll::Opening) => 0.,
            Prompt::Roll(Roll::Losing) | Prompt::Drop | Prompt::Ambush if turn.seat == seat => 1.,
            _ => f32::from((seat.0 + count - turn.seat.0) % count) / f32::from(count),
        };
        let (fighter, home) = (&survey.fighter, survey.journeys.turns(START));
        let mut turns = -tour.value;
        let mut spread = 0.13 + 0.1 * turns;
        if fighter.need > 0. {
            // One tour is only one guess, so it is averaged with the class's usual pace.
            let usual = 0.95 * fighter.need / fighter.pace + home + survey.delay + 2.;
            turns = LAG[fighter.player.class.index()] * (0.57 * turns + 0.43 * usual) + 1.8;
            let hunt = (turns - 0.5 * home).max(1.);
            spread = 1.86 * hunt.sqrt() + 0.87 * hunt;
        }
        (Self { earliest: wait + turns - 0.95 * spread, spread }, tour)
    }

    /// The same, as it looks to one whose own finish is in doubt too.
    pub fn blurred(self) -> Self {
        Self { earliest: self.earliest - 2.5, spread: self.spread + 2.5 }
    }

    /// The chance of not being home after so many turns. Bad luck has no limit, but good luck has.
    fn still_out(self, turns: f32) -> f32 {
        let late = (turns - self.earliest).max(0.) / self.spread;
        1. / (1. + (late * late) * (late * late))
    }
}

/// The chance that none of these rivals is home after so many turns.
pub(super) fn chance_to_lead(rivals: &[Finish], turns: f32) -> f32 {
    rivals.iter().map(|rival| rival.still_out(turns)).product()
}

/// Each one's chance of being the first home.
pub(super) fn race(finishes: &[Finish]) -> Vec<f32> {
    let (mut start, mut end) = (f32::MAX, f32::MAX);
    for finish in finishes {
        start = start.min(finish.earliest);
        end = end.min(finish.earliest + 5. * finish.spread);
    }
    let moment = |count: u8| {
        // Short steps come first, where most races are decided.
        let share = f32::from(count) / f32::from(MOMENTS);
        start + (end - start) * share * (0.3 + 0.7 * share)
    };
    let mut chances = vec![1e-6; finishes.len()];
    for count in 0..MOMENTS {
        let (from, to) = (moment(count), moment(count + 1));
        let all_out = chance_to_lead(finishes, (from + to) / 2.);
        for (chance, finish) in chances.iter_mut().zip(finishes) {
            let others_out = all_out / finish.still_out((from + to) / 2.);
            *chance += (finish.still_out(from) - finish.still_out(to)) * others_out;
        }
    }
    normalized(chances)
}

fn normalized(mut weights: Vec<f32>) -> Vec<f32> {
    let total: f32 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
    weights
}

pub(super) fn win_chances(game: &Crawl, position: &Position) -> Vec<f32> {
    if position.turn.prompt == Prompt::Over {
        return normalized(
            game.seats().map(|seat| f32::from(game.place(position, seat) == 1)).collect(),
        );
    }
    let view = game.view(position, None);
    let finishes: Vec<_> = game.seats().map(|seat| Finish::of(game, &view, seat).0).collect();
    race(&finishes)
}
