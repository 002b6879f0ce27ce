//! How a day is chosen: it is the first of its seeds that the hard bot wins and careless play loses.

use super::edition::{Daily, Draw, SEAT, SEEDS_A_DAY, SEEDS_A_TABLE};
use super::games::{DailyGame, Policy};
use super::score::Score;
use super::twist::Twist;
use crate::{Actor, Day, Record};

/// A day that is won sooner is a matter of one rich room.
const SHORTEST_PAR: u32 = 8;

/// How each way of playing fares on one day, by today's bots.
#[derive(Clone, Debug, PartialEq)]
pub struct Audition {
    pub hard: Score,
    /// In the order of [`DailyGame::careless`].
    pub careless: Vec<Score>,
}

impl Audition {
    /// Plays the day in every way.
    pub fn of<G: DailyGame>(daily: Daily) -> Option<Self> {
        let start = daily.begin_for_par::<G>().ok()?;
        let careless = G::careless().into_iter().map(|policy| play(daily, &start, Some(policy)));
        let careless = careless.collect::<Option<_>>()?;
        Some(Self { hard: play(daily, &start, None)?, careless })
    }
}

/// Chooses a day afresh, by today's bots, and gives its entry for the almanac.
pub fn choose<G: DailyGame>(day: Day) -> Option<Draw> {
    let first = G::SEEDS + day.days_since(Daily::first_chosen())? * SEEDS_A_DAY;
    let daily = |number| Daily { day, draw: Some(Draw { seed: first + number, par: 0 }) };
    (0..SEEDS_A_DAY).step_by(SEEDS_A_TABLE as usize).find_map(|table| {
        let laid = daily(table).begin_for_par::<G>().ok()?;
        (table..table + SEEDS_A_TABLE).find_map(|number| {
            let par = par_if_fit(daily(number), &laid.with_seed((first + number).into()))?;
            Some(Draw { seed: number, par })
        })
    })
}

fn par_if_fit<G: DailyGame>(daily: Daily, start: &Record<G>) -> Option<u32> {
    let mut careless = G::careless().into_iter().map(|policy| play(daily, start, Some(policy)));
    careless.next()?.filter(|score| !score.is_win())?;
    let par = play(daily, start, None).filter(|it| it.is_win() && it.turns >= SHORTEST_PAR)?.turns;
    // Nineteen in twenty survive a chase, so there the rest need only miss par.
    let is_chase = daily.twist() == Some(Twist::Chase);
    let is_beaten = |score: Score| !score.is_win() || is_chase && score.turns > par;
    careless.all(|score| score.is_some_and(is_beaten)).then_some(par)
}

/// Plays to the end, with a policy in place of the hard bot if one is given.
fn play<G: DailyGame>(
    daily: Daily,
    start: &Record<G>,
    mut policy: Option<Policy<G>>,
) -> Option<Score> {
    let mut record = start.clone();
    while record.actor() != Actor::Nobody {
        let step = match policy.as_mut().filter(|_| record.actor() == Actor::Seat(SEAT)) {
            Some(policy) => policy(record.game(), record.position()),
            None => record.automatic_step(0)?,
        };
        record.play(step, &mut ()).ok()?;
    }
    Some(daily.score(&record))
}
