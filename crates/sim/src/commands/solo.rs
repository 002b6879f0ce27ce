//! `solo`: how each class fares alone, in practice, against the clock or in the chase.

use clap::Args;
use dungeon_engine::Skill;
use dungeon_engine::crawl::{Class, MadeClass};
use serde_json::json;

use crate::games::play_out;
use crate::report::{Fallible, Report, table};
use crate::runs::RunFlags;
use crate::statistics::{WinCount, spread};
use crate::tables::{DeckFlag, TableFlags, made_class, skill};

#[derive(Args)]
pub struct Arguments {
    /// Play only this class, such as hero.moves-7.target-12000 [default: each of the ten]
    #[arg(long, value_name = "CLASS", value_parser = made_class)]
    with: Option<MadeClass>,
    /// The bot that plays
    #[arg(long, value_parser = skill, default_value = "normal")]
    bot: Skill,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    cards: DeckFlag,
}

pub fn run(arguments: &Arguments) -> Fallible {
    let classes = match &arguments.with {
        Some(class) => vec![("Made", class.clone())],
        None => Class::ALL.map(|class| (class.name(), class.into())).into(),
    };
    let (dungeon, mut rows, mut json) =
        (arguments.cards.dungeon(arguments.table), Vec::new(), json!({}));
    for (name, class) in classes {
        let game = dungeon.lay(vec![class])?;
        let games = arguments
            .run
            .each(name, |_, random| play_out(&game, &[arguments.bot], random, |_| {}))?;
        let mut tally = WinCount::default();
        games.iter().for_each(|game| tally.add(game.won));
        let [_, median, _] = spread(games.iter().map(|game| game.rounds));
        let [name, games, wins, share, interval] = tally.row(name);
        let entry = &mut json["classes"][&name];
        *entry = tally.json();
        entry["last_round"] = game.last_round().into();
        entry["median_rounds"] = median.into();
        rows.push([
            name,
            games,
            wins,
            share,
            interval,
            game.last_round().to_string(),
            median.to_string(),
        ]);
    }
    let [class, games, wins, share, interval] = WinCount::headings("Class");
    let headings = [class, games, wins, share, interval, "Last round", "Median rounds"];
    Ok(Report { text: table(headings, 1, rows), json })
}
