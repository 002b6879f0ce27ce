//! The Race on screen, with its workshop and its print-and-play pages.

mod board;
mod guide;
mod layout;
mod presenter;
mod print;
mod text;
#[cfg(test)]
mod wording;
mod workshop;

pub use board::RacePreview;
pub use print::PrintAndPlay;
pub use text::names::size_options;
pub use workshop::Workshop;
