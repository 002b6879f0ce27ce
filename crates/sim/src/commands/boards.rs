//! `boards`: that bots finish a game on every generated board.

use clap::Args;
use dungeon_engine::crawl::map::Map;
use dungeon_engine::race::{self, Board, Race};
use dungeon_engine::{Game, Random, Skill};
use serde_json::json;

use crate::games::{Played, play_out};
use crate::report::{Fallible, Report, table};
use crate::runs::RunFlags;
use crate::statistics::spread;
use crate::tables::{SEATS, TableFlags, draw_classes};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    run: RunFlags,
}

#[derive(Clone, Copy)]
enum BoardSort {
    Race(race::Size),
    Crawl { quick: bool },
}

const KINDS: [(&str, BoardSort); 5] = [
    ("Short Race", BoardSort::Race(race::Size::Short)),
    ("Standard Race", BoardSort::Race(race::Size::Standard)),
    ("Long Race", BoardSort::Race(race::Size::Long)),
    ("Quick Crawl", BoardSort::Crawl { quick: true }),
    ("Standard Crawl", BoardSort::Crawl { quick: false }),
];

fn play_on(kind: BoardSort, number: u64, random: &mut Random) -> Fallible<Played> {
    let skills = [Skill::Normal; SEATS];
    match kind {
        BoardSort::Race(size) => {
            let setup = race::Setup { board: Board::generate(size, number), seats: SEATS as u8 };
            play_out(&Race::new(setup)?, &skills, random, |_| {})
        }
        BoardSort::Crawl { quick } => {
            let dungeon =
                TableFlags { board: Some(number), quick, ..TableFlags::default() }.dungeon();
            Map::from_bytes(dungeon.map.as_bytes())?;
            play_out(&dungeon.seat(&draw_classes(random))?, &skills, random, |_| {})
        }
    }
}

/// The boards are numbered on from the seed.
pub fn run(&Arguments { run }: &Arguments) -> Fallible {
    let (mut rows, mut list) = (Vec::new(), Vec::new());
    for (name, kind) in KINDS {
        let games = run.each(name, |game, random| {
            let number = run.seed.wrapping_add(game.into());
            play_on(kind, number, random).map_err(|cause| {
                format!("{name}, board {number}: {}", crate::words::failure(&*cause)).into()
            })
        })?;
        let [_, rounds, _] = spread(games.iter().map(|game| game.rounds));
        let [_, turns, _] = spread(games.iter().map(|game| game.turns));
        let most = games.iter().map(|game| game.rounds).max().unwrap_or(0);
        let at_limit = games.iter().filter(|game| game.hit_limit).count() as u32;
        list.push(json!({
            "kind": name,
            "boards": run.games,
            "median_turns": turns,
            "median_rounds": rounds,
            "most_rounds": most,
            "ended_by_limit": at_limit,
        }));
        let [boards, turns, rounds, most, at_limit] =
            [run.games, turns, rounds, most, at_limit].map(|n| n.to_string());
        rows.push([name.into(), boards, turns, rounds, most, at_limit]);
    }
    let headings =
        ["Kind", "Boards", "Median turns", "Median rounds", "Most rounds", "At the limit"];
    Ok(Report { text: table(headings, 1, rows), json: list.into() })
}
