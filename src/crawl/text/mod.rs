//! The Crawl in words: which message of the catalogue says each thing, and with what arguments.

pub mod classes;
pub mod decks;
pub mod hints;
pub mod house;
pub mod names;
pub mod narration;
pub mod notes;
pub mod odds;
pub mod offers;
pub mod places;
mod plans;
pub mod questions;
pub mod routes;
pub mod rules;
pub mod standing;

/// Words that stand alone, or begin a line.
pub fn capital(words: impl Into<String>) -> String {
    let words = words.into();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
