//! `play`: one seeded game between bots, played as the app plays it, printed as its save.

use clap::Args;
use dungeon_engine::crawl::MadeClass;
use dungeon_engine::{Advisor, Party, Record, Skill};

use crate::games::bots;
use crate::report::{Fallible, Report};
use crate::tables::{DeckFlag, TableFlags, Which, class_name, made_class, skill};

#[derive(Args)]
pub struct Arguments {
    /// Which game to play
    #[arg(value_enum)]
    game: Which,
    /// The bots in seat order, such as bot,bot or elf:easy,wizard:hard [default: four bots]
    #[arg(long, value_delimiter = ',')]
    seats: Vec<String>,
    /// The same seed gives the same dice and cards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after this many steps [default: at the end of the game]
    #[arg(long)]
    steps: Option<usize>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    cards: DeckFlag,
}

fn crawl_seat(text: &str) -> Fallible<(MadeClass, Skill)> {
    let (word, level) = text.split_once(':').unwrap_or((text, "bot"));
    Ok((made_class(word)?, skill(level)?))
}

pub fn run(arguments: &Arguments) -> Fallible {
    let seats = |usual: [&'static str; 4]| match &arguments.seats[..] {
        [] => usual.to_vec(),
        named => named.iter().map(String::as_str).collect(),
    };
    match arguments.game {
        Which::Race => {
            let skills = seats(["bot"; 4]).into_iter().map(skill).collect::<Result<Vec<_>, _>>()?;
            let race = arguments.cards.race(arguments.table, skills.len())?;
            save(race, bots(skills.into_iter().map(|skill| ("Bot".into(), skill))), arguments)
        }
        Which::Crawl => {
            let seats = seats(["elf", "hero", "superhero", "wizard"]).into_iter().map(crawl_seat);
            let (classes, skills): (Vec<_>, Vec<_>) = seats.collect::<Fallible<_>>()?;
            let party = bots(classes.iter().map(class_name).zip(skills));
            save(arguments.cards.dungeon(arguments.table).lay(classes)?, party, arguments)
        }
    }
}

/// Plays a record on until no bot can, or it has so many steps.
pub fn play_on<G: Advisor>(record: &mut Record<G>, steps: usize) -> Fallible<()> {
    while record.step_count() < steps
        && let Some(step) = record.automatic_step(0)
    {
        record.play(step, &mut ())?;
    }
    Ok(())
}

fn save<G: Advisor>(game: G, party: Party, &Arguments { seed, steps, .. }: &Arguments) -> Fallible {
    let mut record = Record::new(seed, game, party, Some(seed))?;
    play_on(&mut record, steps.unwrap_or(usize::MAX))?;
    let text = record.to_json();
    Ok(Report { json: serde_json::from_str(&text)?, text })
}
