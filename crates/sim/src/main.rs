//! Plays and checks games from the command line. `docs/simulator.md` describes each command.

mod commands;
mod games;
mod report;
mod runs;
mod saves;
mod statistics;
mod tables;
mod words;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{
    balance, bench, boards, calibrate, chart, check, daily, deck, duel, fair, length, odds, plans,
    play, review, solo, tune, verdicts,
};
use report::Fallible;

/// Plays, measures and checks games of the Race and the Crawl.
#[derive(Parser)]
#[command(name = "dungeon-sim", version)]
struct Arguments {
    /// Print JSON in place of a table
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: SimCommand,
}

#[derive(Subcommand)]
enum SimCommand {
    /// The exact odds of each class's first attack on each monster
    Odds(tables::DeckFlag),
    /// Each class's share of wins, or each turn order's in the Race, and the length of games
    Balance(balance::Arguments),
    /// The wins of one bot against three others, all of one class
    Duel(duel::Arguments),
    /// Whether always taking the first, the safest or the richest plan loses to the hard bot
    Plans(plans::Arguments),
    /// Whether the forecast chances of winning come true
    Calibrate(calibrate::Arguments),
    /// Fit the Crawl's estimator to games between bots, and write its weights
    #[cfg(feature = "fit")]
    Fit(commands::fit::Arguments),
    /// Search for the gold targets that give every class an equal chance
    Tune(tune::Arguments),
    /// Search for the gold target with which one class, made or standard, wins a quarter of games
    Fair(fair::Arguments),
    /// How each class fares alone: in practice, against the clock or in the chase
    Solo(solo::Arguments),
    /// How the hard bot and careless play fare in the daily dungeons, or choose new ones
    Daily(daily::Arguments),
    /// Draw each class's share of wins as SVG, with the published and the even targets
    Chart(chart::Arguments),
    /// Have bots finish a game on generated boards of every size
    Boards(boards::Arguments),
    /// The turns of the median game at each table, from which setup says how long one takes
    Length(length::Arguments),
    /// Measure speed, memory and the size of saves and links
    Bench(bench::Arguments),
    /// Have bots play one game, and print its save
    Play(play::Arguments),
    /// Spell the deck that a CSV file of monsters makes, for --deck or an address
    Deck(deck::Arguments),
    /// Open a saved game and describe it
    Check(check::Arguments),
    /// Split each result of a finished game into luck and choices, and list the moments that mattered
    Review(review::Arguments),
    /// Whether the choices that the Crawl's review calls mistakes cost what it says
    Verdicts(verdicts::Arguments),
}

fn run(command: SimCommand) -> Fallible {
    match command {
        SimCommand::Odds(cards) => Ok(odds::run(&cards.deck())),
        SimCommand::Balance(arguments) => balance::run(&arguments),
        SimCommand::Duel(arguments) => duel::run(&arguments),
        SimCommand::Plans(arguments) => plans::run(&arguments),
        SimCommand::Calibrate(arguments) => calibrate::run(&arguments),
        #[cfg(feature = "fit")]
        SimCommand::Fit(arguments) => commands::fit::run(&arguments),
        SimCommand::Tune(arguments) => tune::run(&arguments),
        SimCommand::Fair(arguments) => fair::run(&arguments),
        SimCommand::Daily(arguments) => daily::run(&arguments),
        SimCommand::Solo(arguments) => solo::run(&arguments),
        SimCommand::Review(arguments) => review::run(&arguments),
        SimCommand::Verdicts(arguments) => verdicts::run(&arguments),
        SimCommand::Chart(arguments) => chart::run(&arguments),
        SimCommand::Boards(arguments) => boards::run(&arguments),
        SimCommand::Length(arguments) => length::run(&arguments),
        SimCommand::Bench(arguments) => bench::run(&arguments),
        SimCommand::Play(arguments) => play::run(&arguments),
        SimCommand::Deck(arguments) => deck::run(&arguments),
        SimCommand::Check(arguments) => check::run(&arguments),
    }
}

fn print(text: &str) -> Fallible<()> {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the result: {error}").into())
        }
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    let Arguments { json, command } = Arguments::parse();
    let printed = run(command)
        .and_then(|report| print(&if json { format!("{:#}", report.json) } else { report.text }));
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ =
                writeln!(io::stderr(), "error: {}", report::printable(&words::failure(&*error)));
            ExitCode::FAILURE
        }
    }
}
