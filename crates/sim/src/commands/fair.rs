//! `fair`: the target with which a class wins a quarter of its games.

use std::num::NonZeroUsize;

use clap::{Args, value_parser};
use dungeon_engine::crawl::{FairSearch, Fairness, HouseRules, MadeClass};
use serde_json::json;

use crate::report::{Fallible, Report, percent};
use crate::runs::{ProgressLine, RunFlags};
use crate::tables::{DeckFlag, TableFlags, made_class};

#[derive(Args)]
pub struct Arguments {
    /// A class as an address spells it, such as hero.moves-7.doors-4
    #[arg(value_parser = made_class)]
    class: MadeClass,
    /// How many games to play, rounded up to whole batches of 16
    #[arg(long, default_value_t = FairSearch::ENOUGH, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many threads to use, which changes no result [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    cards: DeckFlag,
}

pub fn run(
    &Arguments { ref class, games, seed, threads, table, ref cards }: &Arguments,
) -> Fallible {
    let dungeon = cards.dungeon(table);
    if dungeon.rules != HouseRules::default() {
        return Err("a fair target is found without house rules".into());
    }
    let mut search =
        FairSearch::new(class.clone(), dungeon.map, dungeon.options, seed).with_deck(dungeon.deck);
    let (batch, mut progress) =
        (RunFlags { games: FairSearch::BATCH, seed, threads }, ProgressLine::new());
    loop {
        let trials = batch.each("Batch", |place, _| Ok(search.play(place)?))?;
        let fairness = search.count(&trials);
        if fairness.games >= games {
            return Ok(report(class, fairness));
        }
        progress.show("Fair target", fairness.games, games);
    }
}

fn report(class: &MadeClass, fairness: Fairness) -> Report {
    let Fairness { games, target, gold_margin, share_margin, levels, unfair_share, .. } = fairness;
    let mut json = json!({"target": null, "games": games, "levels": levels});
    if let Some(share) = unfair_share {
        json["nearest"] = json!({"target": target, "share": share});
        let share = percent(share.into());
        let text =
            format!("No target is fair. The nearest is {target}, which wins {share} of games.");
        return Report { text, json };
    }
    let mut tuned = class.clone();
    tuned.target = Some(target);
    json["target"] = target.into();
    json["gold_margin"] = gold_margin.into();
    json["share_margin"] = share_margin.into();
    json["class"] = tuned.to_string().into();
    let ([shallowest, deepest], points) = (levels, 100. * share_margin);
    let text = format!(
        "Fair target: {target}, give or take {gold_margin}\n\
         Share of wins: 25%, give or take {points:.1} points, from {games} games\n\
         Levels that suit it: {shallowest} to {deepest}\n\
         Seat it as {tuned}"
    );
    Report { text, json }
}
