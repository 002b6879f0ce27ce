//! `length`: the turns of the median game at each table, from which setup says how long one takes.

use std::path::PathBuf;

use clap::Args;
use dungeon_engine::crawl::map::Map;
use dungeon_engine::crawl::{Class, Crawl, HouseRules, MAX_SEATS, MadeClass, Options};
use dungeon_engine::race::{self, Board, Race};
use dungeon_engine::{Game, Random, Skill, Variant};
use serde_json::json;

use crate::games::{Simulated, play_out};
use crate::report::{Fallible, Report};
use crate::runs::RunFlags;
use crate::statistics::spread;

/// The games of a table go round the generated boards numbered from 1 to this.
const BOARDS: u64 = 20;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    run: RunFlags,
    /// Also write the table here, as the engine reads it
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,
}

pub fn run(Arguments { run, write }: &Arguments) -> Fallible {
    let (mut text, mut list) = (String::new(), Vec::new());
    for variant in Variant::all() {
        let turns = measure(variant, *run)?;
        let figures: String = turns.iter().map(|turns| format!(" {turns}")).collect();
        text += &format!("{variant}:{figures}\n");
        let seats: Vec<_> = variant.seat_counts().collect();
        list.push(json!({ "table": variant.to_string(), "seats": seats, "median_turns": turns }));
    }
    if let Some(file) = write {
        std::fs::write(file, &text)
            .map_err(|cause| format!("cannot write {}: {cause}", file.display()))?;
    }
    let heading = "Median turns for each number of seats: from 2 in the Race, and 1 in the Crawl";
    Ok(Report { text: format!("{heading}\n{text}"), json: list.into() })
}

fn measure(variant: Variant, run: RunFlags) -> Fallible<Vec<u32>> {
    match variant {
        Variant::Race { size, until_all_out } => {
            let rules = race::HouseRules { until_all_out, ..Default::default() };
            let lay = |board, seats: usize, _: &mut Random| {
                Ok(Race::new(race::Setup { board, seats: seats as u8 })?.with_house_rules(rules)?)
            };
            medians(variant, run, |number| Board::generate(size, number), lay)
        }
        Variant::Crawl { size, even_targets, no_race_home } => {
            let options = Options { even_targets, ..Options::default() };
            let rules = HouseRules { no_race_home, ..HouseRules::default() };
            let lay = |map, seats: usize, random: &mut Random| {
                let mut classes = Class::ALL.map(MadeClass::from);
                random.shuffle(&mut classes);
                Ok(Crawl::custom(map, classes[..seats].to_vec(), options)?
                    .with_house_rules(rules)?)
            };
            medians(variant, run, |number| Map::generate(size, number), lay)
        }
    }
}

fn medians<B: Clone + Sync, G: Simulated>(
    variant: Variant,
    run: RunFlags,
    generate: impl Fn(u64) -> B,
    lay: impl Fn(B, usize, &mut Random) -> Fallible<G> + Sync,
) -> Fallible<Vec<u32>> {
    let boards: Vec<B> = (1..=BOARDS.min(run.games.into())).map(generate).collect();
    let median = |seats| -> Fallible<u32> {
        let turns = run.each(&variant.to_string(), |game, random| {
            let table = lay(boards[game as usize % boards.len()].clone(), seats, random)?;
            Ok(play_out(&table, &[Skill::Normal; MAX_SEATS], random, |_| {})?.turns)
        })?;
        Ok(spread(turns)[1])
    };
    variant.seat_counts().map(median).collect()
}
