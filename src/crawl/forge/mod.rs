//! The forge, where players make classes of their own.

mod bench;
mod card;
mod editor;
mod screen;
mod shelf;
mod target;
mod trial;
mod verdict;

pub use screen::Forge;
pub use target::{TargetField, targets_are_sound};
pub use trial::FairJob;
