//! `duel`: one bot against three of another level.

use clap::Args;
use dungeon_engine::Skill;
use dungeon_engine::crawl::Class;

use super::balance::ByClass;
use crate::games::play_out;
use crate::report::{Fallible, Report, table};
use crate::runs::RunFlags;
use crate::statistics::WinCount;
use crate::tables::{SEATS, TableFlags, skill, skill_name};

#[derive(Args)]
pub struct Arguments {
    /// The one bot: easy, normal or hard
    #[arg(value_parser = skill)]
    strong: Skill,
    /// The other three: easy, normal or hard
    #[arg(value_parser = skill)]
    weak: Skill,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    table: TableFlags,
}

pub fn run(&Arguments { strong, weak, run, table: options }: &Arguments) -> Fallible {
    let dungeon = options.dungeon();
    let tables = Class::ALL.iter().map(|&class| dungeon.seat(&[class; SEATS]));
    let tables = tables.collect::<Result<Vec<_>, _>>()?;
    // Every forty games try each class in each seat.
    let games = run.each("Duel", |number, random| {
        let number = number as usize;
        let (class, seat) =
            (Class::ALL[number % Class::ALL.len()], number / Class::ALL.len() % SEATS);
        let mut skills = [weak; SEATS];
        skills[seat] = strong;
        let played = play_out(&tables[class.index()], &skills, random, |_| {})?;
        Ok((class, played.winner.index() == seat))
    })?;
    let (mut all, mut tallies) = (WinCount::default(), ByClass::<WinCount>::default());
    for (class, won) in games {
        all.add(won);
        tallies[class.index()].add(won);
    }
    let mut json = all.json();
    let mut rows = Vec::new();
    for (class, tally) in Class::ALL.into_iter().zip(tallies) {
        json["classes"][class.name()] = tally.json();
        rows.push(tally.row(class.name()));
    }
    rows.push(all.row("All"));
    let text = format!(
        "One {} bot against three {}; chance alone gives 25%.\n\n{}",
        skill_name(strong),
        skill_name(weak),
        table(WinCount::headings("Class"), 1, rows),
    );
    Ok(Report { text, json })
}
