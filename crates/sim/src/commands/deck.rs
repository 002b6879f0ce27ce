//! `deck`: the spelling of the deck that a CSV file makes of the standard one.

use std::path::PathBuf;

use dungeon_engine::crawl::Deck;
use dungeon_engine::crawl::rows::{self, Glossary};
use serde_json::json;

use crate::report::{Fallible, Report};
use crate::saves;
use crate::words::explained;

#[derive(clap::Args)]
pub struct Arguments {
    /// Rows as the bestiary reads them, in English
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments) -> Fallible {
    let amended = rows::read(&saves::read(file)?, Deck::standard(), &Glossary::default())
        .map_err(|cause| format!("cannot read {}: {}", file.display(), explained(&cause)))?;
    let text = amended.deck.to_string();
    Ok(Report { json: json!({ "deck": text, "ignored": amended.ignored }), text })
}
