//! `check`: opens a save as the app does, and can play it again from its seed.

use std::path::PathBuf;

use clap::Args;
use dungeon_engine::{Actor, Advisor, Record, Seat, Skill, Terms};
use serde_json::json;

use crate::report::{Fallible, Report, printable, table};
use crate::saves::{self, OpenedSave};
use crate::tables::{class_name, skill_name};
use crate::words::failure;

#[derive(Args)]
pub struct Arguments {
    /// A game that was exported from the app, or printed by `play`
    file: PathBuf,
    /// Roll every die and decide every bot's step again, and fail at the first that differs
    #[arg(long)]
    rerun: bool,
}

pub fn run(arguments: &Arguments) -> Fallible {
    match saves::open(&arguments.file)? {
        OpenedSave::Race(record) => describe(&record, "The Race", arguments, |seat| {
            format!("space {}", record.position().space(seat))
        }),
        OpenedSave::Crawl(record) => describe(&record, "The Crawl", arguments, |seat| {
            let (player, target) = (record.position().player(seat), record.game().target(seat));
            let class = printable(&class_name(record.game().class(seat)));
            format!("{class} with {} of {target} gold", player.gold())
        }),
    }
}

fn describe<G: Advisor>(
    record: &Record<G>,
    title: &str,
    arguments: &Arguments,
    standing: impl Fn(Seat) -> String,
) -> Fallible {
    let (game, position, party) = (record.game(), record.position(), record.party());
    let name = |seat: Seat| printable(party.player(seat).name.as_str());
    let (mut rows, mut players) = (Vec::new(), Vec::new());
    for seat in game.seats() {
        let (player, place) = (party.player(seat), game.place(position, seat));
        rows.push([
            name(seat),
            player.bot.map_or("person", skill_name).into(),
            standing(seat),
            place.to_string(),
        ]);
        players.push(json!({"name": player.name, "bot": player.bot, "standing": standing(seat), "place": place}));
    }
    let (steps, turn, winner) = (record.step_count(), record.actor().seat(), game.winner(position));
    let state = match (turn, winner) {
        (Some(seat), _) => format!("{} is to play", name(seat)),
        (_, Some(winner)) => format!("{} has won", name(winner)),
        (None, None) => "the game is lost".into(),
    };
    let mut text = format!("{title}, after {steps} steps: {state}.\n\n");
    text += &table(["Name", "Played by", "Standing", "Place"], 3, rows);
    if record.has_unplayable_history() {
        text += "\nIts history does not replay, so it goes on from its saved position.\n";
    }
    let mut json = json!({
        "game": G::KIND,
        "steps": steps,
        "turn": turn,
        "winner": winner,
        "players": players,
        "history_replays": !record.has_unplayable_history(),
    });
    if arguments.rerun {
        let same = rerun(record).map_err(|cause| {
            format!("{} does not rerun: {}", arguments.file.display(), failure(&*cause))
        })?;
        let steps =
            if has_older_bots(record) { "dice and cards" } else { "dice, cards and bots' choices" };
        text += &format!("\nAll {same} {steps} came out the same again.\n");
        json["rerun_steps"] = same.into();
    }
    Ok(Report { text, json })
}

/// Whether a game began in format 1, with bots that chose otherwise than today's.
fn has_older_bots<G: Advisor>(record: &Record<G>) -> bool {
    record.game().setup().terms.has(Terms::FIRST_READINGS)
}

/// Plays a game again, taking from the save only what people and older bots chose. Answers how many
/// steps were checked.
fn rerun<G: Advisor>(saved: &Record<G>) -> Fallible<usize> {
    saved.seed().ok_or("it was played without a seed")?;
    let mut again = saved.rewound(0);
    if again.step_count() > 0 || *again.position() != again.game().start() {
        return Err("its history does not reach back to the start".into());
    }
    let mut same = 0;
    for (number, &step) in (1..).zip(saved.steps()) {
        let party = again.party();
        let is_trusted = match again.actor() {
            Actor::Die(seat) => party.own_dice && party.is_person(seat),
            Actor::Seat(_) => has_older_bots(saved),
            _ => false,
        };
        if !is_trusted && let Some(expected) = again.automatic_step(0) {
            if expected != step {
                let is_hards = matches!(again.actor(), Actor::Seat(seat) if party.player(seat).bot == Some(Skill::Hard));
                let cause = if is_hards {
                    "; the hard bot of another release may have played it"
                } else {
                    ""
                };
                return Err(format!(
                    "step {number} is {step} in the file, but {expected} here{cause}"
                )
                .into());
            }
            same += 1;
        }
        again.play(step, &mut ())?;
        for change in saved.seat_changes().iter().filter(|change| change.step == number) {
            again.change_seat(change.seat, change.player.clone())?;
        }
    }
    Ok(same)
}
