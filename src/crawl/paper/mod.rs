//! The Crawl away from the screen: a deck as CSV, and the whole game to print.

mod cards;
mod changes;
mod classes;
mod glossary;
mod import;
mod map;
mod rules;
mod screen;
mod stock;
mod tools;

pub use screen::CrawlPrint;
pub use tools::PaperTools;
