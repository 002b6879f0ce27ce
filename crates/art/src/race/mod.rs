//! The picture of a Race board.
//!
//! `style/race-board.css` swings a `[data-door]` or a `[data-chest]` that has the class
//! `is-open`. A door is known by its lower space, and the Exit Door's two leaves by Exit.

mod board;
pub(crate) mod brush;
mod feature;
mod layout;
pub(crate) mod parts;
pub mod print;

pub use board::picture;
pub use feature::feature_picture;
pub use layout::{outline, token_centre, view_box};

#[cfg(test)]
mod tests;
