//! `tune`: gold targets under which every class wins a quarter of its games.

use clap::{Args, value_parser};
use dungeon_engine::crawl::Class;
use serde_json::json;

use super::balance::{measure, targets};
use crate::report::{Fallible, Report, percent, table};
use crate::runs::RunFlags;
use crate::tables::{SEATS, TableFlags};

/// Every prize is worth a multiple of this.
const ROUND_FIGURE: f64 = 250.;
/// About how far the logarithm of a target must rise to take one from the logarithm of its odds.
const GAIN: f64 = 0.4;
/// The passes that take a whole step. Later ones take ever less, which averages out their luck.
const BOLD_PASSES: u32 = 2;

#[derive(Args)]
pub struct Arguments {
    /// How many times to play the games and correct the targets
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u32).range(1..=1000))]
    passes: u32,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    table: TableFlags,
}

fn rounded(target: f64) -> u32 {
    ((target / ROUND_FIGURE).round().max(1.) * ROUND_FIGURE) as u32
}

pub fn run(&Arguments { passes, run, table: options }: &Arguments) -> Fallible {
    let dungeon = options.dungeon();
    let before = targets(&dungeon);
    let mut tuned = before.map(f64::from);
    let mut last = Vec::new();
    for pass in 0..passes {
        let tried = tuned.map(rounded);
        let tallies =
            measure(run.with_seed(run.seed.wrapping_add(pass.into())), &dungeon, tried, None)?
                .tallies;
        let step = 1. / f64::from((pass + 1).saturating_sub(BOLD_PASSES).max(1));
        for ((target, tried), tally) in tuned.iter_mut().zip(tried).zip(tallies) {
            let (wins, losses) = (f64::from(tally.wins), f64::from(tally.games - tally.wins));
            let advantage = (wins + 1.) / (losses / (SEATS - 1) as f64 + 1.);
            *target *= (f64::from(tried) * advantage.powf(GAIN) / *target).powf(step);
        }
        last = tried.into_iter().zip(tallies).collect();
    }
    let (mut rows, mut json) = (Vec::new(), json!({}));
    for (class, (tried, tally)) in Class::ALL.into_iter().zip(last) {
        let target = rounded(tuned[class.index()]);
        json["targets"][class.name()] = target.into();
        let [before, tried, target] =
            [before[class.index()], tried, target].map(|gold| gold.to_string());
        rows.push([class.name().into(), before, tried, percent(tally.share()), target]);
    }
    Ok(Report { text: table(["Class", "Began at", "Last tried", "Won", "Tuned"], 1, rows), json })
}
