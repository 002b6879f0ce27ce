//! `tune`: gold targets under which every class wins a quarter of its games.

use clap::{Args, value_parser};
use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{Class, Tuning};
use serde_json::json;

use crate::report::{Fallible, Report, percent, table};
use crate::runs::{ProgressLine, RunFlags};
use crate::tables::{DeckFlag, Dungeon, TableFlags};

#[derive(Args)]
pub struct Arguments {
    /// How many times --games to play in all
    #[arg(long, default_value_t = Tuning::ENOUGH / 1000, value_parser = value_parser!(u32).range(1..=1000))]
    passes: u32,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    cards: DeckFlag,
}

pub fn run(&Arguments { passes, run, table: flags, ref cards }: &Arguments) -> Fallible {
    let Dungeon { map, options, rules, deck } = cards.dungeon(flags);
    let (size, length) = (map.size(), run.games.saturating_mul(passes));
    let mut tuning = Tuning::at(deck.clone(), map, options, rules, run.seed).lasting(length);
    let (batch, mut progress) = (RunFlags { games: Tuning::BATCH, ..run }, ProgressLine::new());
    let first = tuning.found();
    let mut tuned = first.clone();
    while !tuned.is_done {
        let games = batch.each("Batch", |place, _| Ok(tuning.play(place)?))?;
        tuned = tuning.count(&games);
        progress.show("Tuning", tuned.games, length);
    }

    let uneven: Vec<_> = tuned.uneven.iter().map(|class| class.name()).collect();
    let mut json = json!({"games": tuned.games, "uneven": uneven});
    let rows = Class::ALL.map(|class| {
        let (before, target) = (first.targets[class.index()], tuned.targets[class.index()]);
        json["targets"][class.name()] = target.into();
        let won = percent(tuned.shares[class.index()].into());
        [class.name().into(), before.to_string(), won, target.to_string()]
    });
    let mut text = table(["Class", "Began at", "Won", "Tuned"], 1, rows);
    if !uneven.is_empty() {
        text += &format!("\nNo target was found that is even for: {}\n", uneven.join(", "));
    }
    // A deck holds the targets of a standard dungeon.
    if size == Size::Standard {
        let deck = deck.with_targets(Some(tuned.targets))?;
        text += &format!("\nPlay it as --deck {deck}\n");
        json["deck"] = deck.to_string().into();
    }
    Ok(Report { text, json })
}
