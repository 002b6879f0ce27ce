//! A deck as rows: those that people type or save from a spreadsheet, and our own export.
//!
//! ```
//! use dungeon_engine::crawl::Deck;
//! use dungeon_engine::crawl::rows::{self, Glossary};
//!
//! let amended = rows::read(b"Name;Hero\nogre;5", Deck::standard(), &Glossary::default())?;
//! assert_eq!(amended.deck.to_string(), "ogre.hero-5");
//! # Ok::<(), rows::RowsError>(())
//! ```

mod amending;
mod cells;
mod error;
mod export;
mod glossary;
mod header;
mod names;
mod values;

use amending::Amending;
use cells::Line;
pub use error::{RowsCause, RowsError};
pub use export::write;
pub use glossary::{Glossary, Heading, Term};
use header::Header;

use super::tables::Deck;

/// The largest file.
pub const MOST_BYTES: usize = 1 << 20;
/// The most rows that have something in them.
pub const MOST_ROWS: usize = 2_000;

/// What some rows make of a deck.
#[derive(Clone, Debug, PartialEq)]
pub struct Amended {
    pub deck: Deck,
    /// The titles, remarks and columns that were left out, as they were written.
    pub ignored: Vec<String>,
}

/// Amends a deck by the rows of a file. Cards that no row names stay as they are.
pub fn read(bytes: &[u8], deck: &Deck, glossary: &Glossary) -> Result<Amended, RowsError> {
    let lines = cells::lines(bytes, glossary)?;
    let first_header = lines.iter().position(|line| Header::is_in(line, glossary));
    let (above, table) = lines.split_at(first_header.unwrap_or(0));
    let (mut header, mut amending) = (Header::of_article(), Amending::new(deck, glossary));
    let is_whole = |line: &&Line| header.row(line, glossary).is_ok_and(|it| it.is_whole());
    if let Some(line) = above.iter().find(is_whole) {
        return Err(line.error(RowsCause::AboveHeader, &line.text()));
    }
    let mut ignored = Vec::new();
    for line in above {
        match header.prize_row(line, glossary) {
            Some(row) => amending.take(&row)?,
            None => ignored.push(line.text()),
        }
    }
    // The line before: its name, and whether it had no numbers.
    let mut last: Option<(&Line, String, bool)> = None;
    for line in table {
        let name = line.as_typed().swap_remove(0);
        let is_remark = line.is_remark(first_header.is_some()) && !amending.knows(&name);
        // A narrow column breaks a name over two lines, and neither half is a new monster.
        if let Some((before, start, was_remark)) = last.replace((line, name.clone(), is_remark))
            && was_remark != is_remark
            && [&start, &name].iter().all(|half| half.contains(char::is_alphabetic))
            && amending.knows(&format!("{start} {name}"))
        {
            let half = if was_remark { before } else { line };
            return Err(half.error(RowsCause::TooFewNumbers, &half.text()));
        }
        if Header::is_in(line, glossary) {
            header = Header::read(line, glossary)?;
            ignored.extend(header.ignored());
        } else if let Some(word) =
            header::foreign_heading(line, glossary).filter(|_| first_header.is_none())
        {
            return Err(line.error(RowsCause::UnknownHeading, word));
        } else if let Some(row) =
            header.prize_row(line, glossary).filter(|_| !amending.knows(&name))
        {
            amending.take(&row)?;
        } else if is_remark {
            ignored.push(line.text());
        } else {
            let row = header.row(line, glossary)?;
            // The 2 of a card called "Imp 2" is not one of its numbers.
            let first = &line.filled()[0];
            let is_cut = |name: &str| name.len() < first.len() && first.starts_with(name);
            if row.filled(Heading::Name).is_some_and(is_cut) && deck.named(first).is_some() {
                return Err(line.error(RowsCause::TooFewNumbers, &line.text()));
            }
            // With no header to say how many numbers there are, a seventh may pass for a name's.
            let name = row.cell(Heading::Name).unwrap_or_default();
            if row.filled(Heading::Original).is_none() && !amending.knows(name) {
                if names::holds_numbers(name) {
                    return Err(line.error(RowsCause::TooManyNumbers, &line.text()));
                } else if first_header.is_none() && names::is_annotated(name, glossary) {
                    return Err(line.error(RowsCause::AnnotatedName, name));
                }
            }
            amending.take(&row)?;
        }
    }
    Ok(Amended { deck: amending.finish()?, ignored })
}
