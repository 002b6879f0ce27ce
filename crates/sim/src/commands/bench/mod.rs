//! `bench`: speed, memory and size, each beside its target. Times are this thread's CPU time.

mod engine;
mod records;
mod thinking;

use clap::Args;
use cpu_time::ThreadTime;
use dungeon_engine::Random;
use dungeon_engine::crawl::Class;
use serde_json::{Value, json};

use crate::report::{Fallible, Report, table};
use crate::tables::{SEATS, TableFlags};

const BOXED_CLASSES: [Class; SEATS] = [Class::Elf, Class::Hero, Class::Superhero, Class::Wizard];

#[derive(Args)]
pub struct Arguments {
    /// Only play so many Crawls at random, the same each time, for a profiler to count
    #[arg(long, value_name = "N")]
    crawls: Option<u32>,
}

/// One measurement, and the most that it may be.
struct Figure {
    name: String,
    value: f64,
    unit: &'static str,
    at_most: Option<f64>,
}

impl Figure {
    fn new(name: impl Into<String>, value: f64, unit: &'static str) -> Self {
        Self { name: name.into(), value, unit, at_most: None }
    }

    fn at_most(self, most: f64) -> Self {
        Self { at_most: Some(most), ..self }
    }

    fn json(&self) -> Value {
        let mut json = json!({"name": self.name, "value": self.value, "unit": self.unit});
        if let Some(most) = self.at_most {
            json["at_most"] = most.into();
        }
        json
    }

    fn row(&self) -> [String; 4] {
        let target = self.at_most.map_or(String::new(), |most| {
            format!("at most {most}: {}", if self.value <= most { "met" } else { "MISSED" })
        });
        let places = if self.value >= 100. || self.value.fract() == 0. { 0 } else { 2 };
        [self.name.clone(), format!("{:.places$}", self.value), self.unit.into(), target]
    }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = std::hint::black_box(work());
    (result, 1000. * start.elapsed().as_secs_f64())
}

pub fn run(arguments: &Arguments) -> Fallible {
    let (race, dungeon) = (TableFlags::default().race(SEATS)?, TableFlags::default().dungeon());
    let crawl = dungeon.seat(&BOXED_CLASSES)?;
    if let Some(games) = arguments.crawls {
        let random = &mut Random::new(1);
        let steps: u64 = (0..games).map(|_| engine::random_game(&crawl, random)).sum();
        return Ok(Report { text: format!("{steps} steps"), json: json!({"steps": steps}) });
    }
    let (race_speed, crawl_speed) =
        (engine::steps_per_second(&race), engine::steps_per_second(&crawl));
    let mut figures = Vec::new();
    figures.extend(engine::memory("Race", &race, 1_000_000));
    figures.extend(engine::memory("Crawl", &crawl, 5_000));
    figures.extend(records::figures(&dungeon)?);
    figures.extend(thinking::figures(&dungeon)?);

    let speeds = [("Race", race_speed), ("Crawl", crawl_speed)]
        .map(|(name, speed)| Figure::new(format!("{name}, random legal play"), speed, "steps/s"));
    Ok(Report {
        text: table(
            ["Figure", "Value", "Unit", "Target"],
            1,
            speeds.iter().chain(&figures).map(Figure::row),
        ),
        json: json!({
            "race_steps_per_s": race_speed,
            "crawl_steps_per_s": crawl_speed,
            "figures": Value::from_iter(figures.iter().map(Figure::json)),
        }),
    })
}
