//! The bestiary, where players amend the cards into decks of their own.

mod bench;
mod chances;
mod editor;
mod entry;
mod fields;
mod gallery;
mod screen;
mod shelf;
mod summary;
mod table;
mod tuning;

pub use screen::Bestiary;
pub use summary::{changed_cards, out_of_reach};
pub use tuning::TuningJob;
