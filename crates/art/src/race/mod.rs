//! The picture of a Race board.

mod board;
pub(crate) mod brush;
mod feature;
mod hinges;
mod layout;
pub(crate) mod parts;
pub mod print;

pub use board::{backdrop, picture};
pub use feature::{DoorAnswer, door_answer_picture, feature_picture};
pub use hinges::{Hinge, Hinged, hinges};
pub use layout::{outline, token_centre, view_box};

#[cfg(test)]
mod tests;
