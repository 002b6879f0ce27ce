//! `daily`: how each way of playing fares in the daily dungeons, and the choice of new ones.

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use dungeon_engine::Day;
use dungeon_engine::crawl::Crawl;
use dungeon_engine::daily::{Audition, Daily, DailyGame, Score, choose};
use dungeon_engine::race::Race;
use serde_json::json;

use crate::report::{Fallible, Report, table};
use crate::runs::RunFlags;

#[derive(Clone, Copy, ValueEnum)]
enum DailyOf {
    Race,
    Crawl,
}

#[derive(Args)]
pub struct Arguments {
    /// Whose daily
    #[arg(long, value_enum, default_value = "crawl")]
    game: DailyOf,
    /// The first day, such as 2027-03-01 [default: the first that was chosen]
    #[arg(long, value_name = "DATE")]
    from: Option<Day>,
    /// How many days
    #[arg(long, default_value_t = 28, value_parser = value_parser!(u32).range(1..=9_000))]
    days: u32,
    /// Choose those days afresh, and write the whole almanac here. Every other day is kept
    #[arg(long, value_name = "FILE", requires = "from")]
    write: Option<PathBuf>,
    /// How many threads to use, which changes no result [default: one for each core]
    #[arg(long)]
    threads: Option<std::num::NonZeroUsize>,
}

pub fn run(arguments: &Arguments) -> Fallible {
    match arguments.game {
        DailyOf::Race => run_for::<Race>(arguments),
        DailyOf::Crawl => run_for::<Crawl>(arguments),
    }
}

fn run_for<G: DailyGame>(arguments: &Arguments) -> Fallible {
    let from = arguments.from.unwrap_or(Daily::first_chosen());
    let too_early = format!("no day before {} was chosen", Daily::first_chosen());
    let first = from.days_since(Daily::first_chosen()).ok_or(too_early)? as usize;
    let days = std::iter::successors(Some(from), |day| day.next());
    let days: Vec<Day> = days.take(arguments.days as usize).collect();
    let run = RunFlags { games: days.len() as u32, seed: 0, threads: arguments.threads };
    let Some(file) = &arguments.write else { return audition::<G>(&days, run) };

    let mut entries: Vec<String> = G::ALMANAC.split_whitespace().map(String::from).collect();
    let length = entries.len().max(first + days.len());
    if first > entries.len() || !length.is_multiple_of(7) {
        return Err("an almanac holds whole weeks, with no day left out".into());
    }
    let chosen = run.each("days", |index, _| {
        let day = days[index as usize];
        Ok(choose::<G>(day).ok_or(format!("no seed suits {day}"))?.to_string())
    })?;
    entries.splice(first..entries.len().min(first + days.len()), chosen);
    let weeks: String = entries.chunks(7).map(|week| week.join(" ") + "\n").collect();
    std::fs::write(file, weeks)
        .map_err(|cause| format!("cannot write {}: {cause}", file.display()))?;
    let text = format!("Chose {} of the almanac's {length} days.", days.len());
    Ok(Report { text, json: json!({ "chosen": days.len(), "length": length }) })
}

fn audition<G: DailyGame>(days: &[Day], run: RunFlags) -> Fallible {
    let played = run.each("days", |index, _| {
        let day = days[index as usize];
        let daily = Daily::chosen::<G>(day);
        Ok(daily.zip(daily.and_then(Audition::of::<G>)).ok_or(format!("{day} cannot be played"))?)
    })?;
    let (mut rows, mut json) = (Vec::new(), Vec::new());
    for (daily, Audition { hard, careless }) in played {
        let twist = daily.twist().map(|twist| format!("{twist:?}")).unwrap_or_default();
        let (date, par) = (daily.day.to_string(), daily.draw.map_or(0, |draw| draw.par));
        let rounds = |score: Score| score.is_win().then_some(score.turns);
        let (hard, careless) = (rounds(hard), careless.into_iter().map(rounds).collect::<Vec<_>>());
        json.push(
            json!({ "date": date, "twist": twist, "par": par, "hard": hard, "careless": careless }),
        );
        let words = |rounds: Option<u32>| rounds.map_or("lost".into(), |it| format!("{it:4}"));
        let careless: Vec<_> = careless.into_iter().map(words).collect();
        rows.push([date, twist, par.to_string(), words(hard), careless.join(" ")]);
    }
    let text = table(["Date", "Twist", "Par", "Hard bot", "Careless play"], 2, rows);
    Ok(Report { text, json: json.into() })
}
