//! When each seat is likely to be home with its target, and so who is likely to win.
//!
//! The weights were fitted to games between normal bots. `dungeon-sim calibrate` checks them.

use super::finish::{Finish, normalized, race};
use super::planner::Planner;
use super::survey::Survey;
use super::tour::Tour;
use crate::crawl::limits::CHASE_LIVES;
use crate::crawl::map::START;
use crate::crawl::state::{Crawl, Position, Prompt, Roll, Solo};
use crate::{Game, Seat, Skill};

/// In a chase, for each turn that the game would take with no pursuer.
const DEATHS_A_TURN: f32 = 0.014;

impl Finish {
    /// A seat's likely tour, and its finish in rounds from the start of the present turn.
    pub fn of(game: &Crawl, view: &Position, seat: Seat) -> (Self, Tour) {
        let survey = Survey::new(game, view, seat, Skill::Normal);
        let tour = Planner::new(&survey, &[]).plan();
        let (turn, count) = (&view.turn, game.seat_count());
        let wait = match turn.prompt {
            Prompt::Roll(Roll::Opening) => 0.,
            Prompt::Roll(Roll::Losing) | Prompt::Drop | Prompt::Ambush if turn.seat == seat => 1.,
            _ => f32::from((seat.0 + count - turn.seat.0) % count) / f32::from(count),
        };
        let (fighter, home) = (&survey.fighter, survey.homing * survey.journeys.turns(START));
        let mut turns = -tour.value;
        let mut spread = 0.13 + 0.1 * turns;
        if fighter.need > 0. {
            // One tour is only one guess, so it is averaged with the class's usual pace.
            let usual = 0.95 * fighter.need / fighter.pace + home + survey.delay + 2.;
            turns = game.prowess(seat).lag * (0.57 * turns + 0.43 * usual) + 1.8;
            let hunt = (turns - 0.5 * home).max(1.);
            spread = 1.86 * hunt.sqrt() + 0.87 * hunt;
        }
        (Self { earliest: wait + turns - 0.95 * spread, spread }, tour)
    }
}

pub(super) fn win_chances(game: &Crawl, position: &Position) -> Vec<f32> {
    if game.is_lost(position) {
        return vec![0.];
    }
    if position.turn.prompt == Prompt::Over {
        return normalized(
            game.seats().map(|seat| f32::from(game.place(position, seat) == 1)).collect(),
        );
    }
    let finishes: Vec<_> = game.seats().map(|seat| Finish::of(game, position, seat).0).collect();
    match game.house_rules().solo {
        Some(Solo::Clock) => vec![1. - finishes[0].still_out(game.turns_on_clock(position) + 0.5)],
        Some(Solo::Chase) => {
            let turns = (finishes[0].earliest + finishes[0].spread).max(0.);
            vec![chance_to_escape(turns, position.pursuer.deaths)]
        }
        None => race(&finishes),
    }
}

/// The chance of fewer deaths than end a chase, in so many turns.
pub(super) fn chance_to_escape(turns: f32, deaths: u8) -> f32 {
    let expected = DEATHS_A_TURN * turns;
    let spared = if deaths + 1 < CHASE_LIVES { 1. + expected } else { 1. };
    spared / (1. + expected + expected * expected / 2.)
}

impl Crawl {
    /// The turns that the solo clock still gives, the present one included.
    pub(super) fn turns_on_clock(&self, position: &Position) -> f32 {
        f32::from(self.last_round() - position.round() + 1)
    }
}
