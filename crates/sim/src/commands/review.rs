//! `review`: why each seat of a finished game won or lost.

use std::path::{Path, PathBuf};

use clap::Args;
use dungeon_engine::review::{Judge, Moment, MomentKind, Reviewer};
use dungeon_engine::{Actor, Record, Seat};

use crate::report::{Fallible, Report, percent, printable, table};
use crate::saves::{self, OpenedSave};

#[derive(Args)]
pub struct Arguments {
    /// A finished game that was exported from the app, or printed by `play`
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments) -> Fallible {
    match saves::open(file)? {
        OpenedSave::Race(record) => review(&record, file),
        OpenedSave::Crawl(record) => review(&record, file),
    }
}

fn points(change: f32) -> String {
    // Adding 0 turns -0 into 0.
    format!("{:+.1}", 100. * change + 0.)
}

fn review<G: Judge>(record: &Record<G>, file: &Path) -> Fallible {
    let refuse = |cause| Err(format!("cannot review {}: {cause}", file.display()).into());
    if record.actor() != Actor::Nobody {
        return refuse("the game is not over");
    } else if record.steps().is_empty() {
        return refuse("it holds none of the game's history");
    }
    let review = Reviewer::new(record.clone()).finish();
    let name = |seat: Seat| printable(record.party().player(seat).name.as_str());
    let seats = record.game().seats().zip(&review.seats).map(|(seat, account)| {
        let won = record.game().winner(record.position()) == Some(seat);
        let [luck, choices, rivals, rest] =
            [account.luck, account.choices, account.rivals, account.unexplained].map(points);
        let result = if won { "won" } else { "lost" };
        [name(seat), result.into(), percent(account.start.into()), luck, choices, rivals, rest]
    });
    let headings = ["Name", "Result", "Start", "Luck", "Choices", "Rivals", "Unexplained"];
    let mut text = table(headings, 2, seats);
    let unknown = record.step_count() - record.steps().len();
    if unknown > 0 {
        text +=
            &format!("\nThe first {unknown} steps are not known, so the start is after them.\n");
    }
    let moments = review.moments.iter().map(|moment| {
        let (steps, chance) = (story(record, moment), percent(moment.before.into()));
        let kind = match moment.kind {
            MomentKind::Lucky => "good luck",
            MomentKind::Cruel => "bad luck",
            MomentKind::BadCard => "bad card",
            MomentKind::FinePrize => "fine prize",
            MomentKind::PoorPrize => "poor prize",
            MomentKind::Mistake => "mistake",
        };
        [
            kind.into(),
            name(moment.seat),
            steps,
            moment.turn.to_string(),
            chance,
            points(moment.change),
        ]
    });
    text += "\n";
    text += &table(["Moment", "Name", "Steps", "Turn", "Chance", "Change"], 3, moments);
    Ok(Report { text, json: serde_json::to_value(&review)? })
}

fn story<G: Judge>(record: &Record<G>, moment: &Moment<G::Step>) -> String {
    let steps: Vec<_> =
        record.steps()[moment.from..moment.to].iter().map(G::Step::to_string).collect();
    let better = moment.better.map(|step| format!(", where {step} was better"));
    steps.join(" ") + &better.unwrap_or_default()
}
