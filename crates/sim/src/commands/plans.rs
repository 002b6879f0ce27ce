//! `plans`: whether the plans that a person is offered are a real choice.

use std::time::{Duration, Instant};

use clap::Args;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Class, Crawl, Follower, Habit, Position, Prompt, Step, Venture};
use dungeon_engine::{Actor, Advisor, Game, Random, Seat, Skill};
use serde_json::json;

use crate::report::{Fallible, Report, percent, table};
use crate::runs::RunFlags;
use crate::statistics::WinCount;
use crate::tables::{SEATS, TableFlags};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    table: TableFlags,
}

/// Each way to choose, by its name. The last takes the hard bot's goal, and so shows what keeping
/// to plans costs by itself.
const CHOOSERS: [(&str, Option<Habit>); 4] = [
    ("first", Some(Habit::First)),
    ("safest", Some(Habit::Safest)),
    ("richest", Some(Habit::Richest)),
    ("advised", None),
];

/// The plans of one turn of a hard bot.
struct Sample {
    plans: usize,
    /// The place of its own goal among them.
    place: Option<usize>,
    took: Duration,
}

pub fn run(&Arguments { run, table: options }: &Arguments) -> Fallible {
    let (dungeon, seats) = (options.dungeon(), if options.solo.is_some() { 1 } else { SEATS });
    let tables = Class::ALL.iter().map(|&class| dungeon.seat(&vec![class; seats]));
    let tables = tables.collect::<Result<Vec<_>, _>>()?;
    let (mut json, mut rows, mut samples) = (json!({}), Vec::new(), Vec::new());
    for (name, habit) in CHOOSERS {
        let games = run.each(name, |number, random| {
            let (class, seat) = (number as usize % tables.len(), number as usize / tables.len());
            play(&tables[class], Seat((seat % seats) as u8), habit, random)
        })?;
        let mut tally = WinCount::default();
        for (won, seen) in games {
            tally.add(won);
            samples.extend(seen);
        }
        json[name] = tally.json();
        rows.push(tally.row(name));
    }
    let share = |among: &dyn Fn(&Sample) -> bool, is_it: &dyn Fn(&Sample) -> bool| {
        let mut count = WinCount::default();
        samples.iter().filter(|it| among(it)).for_each(|it| count.add(is_it(it)));
        count.share()
    };
    let covered = share(&|it| it.plans > 1, &|it| it.place.is_some());
    let counts = [1, 2, 3].map(|count| share(&|_| true, &|it| it.plans == count));
    let places = [0, 1, 2].map(|place| share(&|it| it.plans == 3, &|it| it.place == Some(place)));
    let took = samples.iter().map(|it| it.took).sum::<Duration>() / samples.len().max(1) as u32;
    (json["covered"], json["counts"], json["places"]) =
        (covered.into(), json!(counts), json!(places));
    let text = format!(
        "One seat that always takes this plan, among hard bots of its class:\n\n{}\n\
         Over {} turns of a hard bot, one, two and three plans were offered in {}.\n\
         Where there was a choice, its own goal was among them in {}.\n\
         Of three, it was the first, second and third in {}.\n\
         Finding them took {:.1} ms on average.",
        table(WinCount::headings("Plan"), 1, rows),
        samples.len(),
        counts.map(percent).join(", "),
        percent(covered),
        places.map(percent).join(", "),
        took.as_secs_f64() * 1e3,
    );
    Ok(Report { text, json })
}

/// Whether a seat that follows plans wins. With no habit, the next seat's turns are sampled.
fn play(
    game: &Crawl,
    seat: Seat,
    habit: Option<Habit>,
    random: &mut Random,
) -> Fallible<(bool, Vec<Sample>)> {
    let (mut position, mut follower, mut samples) = (game.start(), Follower::default(), Vec::new());
    let sampled = Seat((seat.0 + 1) % game.seat_count());
    loop {
        let begins_move = position.prompt() == Prompt::Move && !position.has_acted();
        if habit.is_none() && begins_move && position.acting_seat() == sampled {
            let began = Instant::now();
            let plans = game.plans(&position, sampled, None);
            let took = began.elapsed();
            samples.push(Sample {
                plans: plans.len(),
                place: advised(game, &position, &plans),
                took,
            });
        }
        let step = match game.actor(&position) {
            Actor::Nobody => return Ok((game.winner(&position) == Some(seat), samples)),
            Actor::Seat(acting) if acting == seat => {
                follower.step(game, &position, |plans| match habit {
                    Some(habit) => habit.pick(game, &position, plans),
                    None => advised(game, &position, plans).unwrap_or(0),
                })
            }
            Actor::Seat(_) => decide(game, &position).0,
            Actor::Die(_) | Actor::Card(_) => {
                game.random_step(&position, random).ok_or("no step is legal")?
            }
        };
        game.apply(&mut position, step, &mut ()).map_err(|_| format!("{step} was refused"))?;
    }
}

/// The hard bot's step and goal, by all that its seat has seen.
fn decide(game: &Crawl, position: &Position) -> (Step, Option<Space>) {
    let mut search = game.search(position, Skill::Hard, 0);
    loop {
        if let Some(advice) = game.advance(&mut search) {
            return (advice.step, advice.reason.goal().or(search.goal()));
        }
    }
}

fn advised(game: &Crawl, position: &Position, plans: &[Venture]) -> Option<usize> {
    let goal = decide(game, position).1?;
    plans.iter().position(|plan| plan.heading.goal == goal)
}
