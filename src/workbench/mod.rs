//! What the workshop, the forge and the bestiary share: one thing in the making, its Undo, its
//! trial and its shelf.

mod bench;
#[cfg(test)]
mod tests;
mod trial;
mod views;

pub use bench::{Handiwork, Remark, Workbench};
pub use trial::{Trial, TrialStage};
pub use views::{LatestRemark, SaveButton, ShelfList, TrialButton, UndoButton, is_stored};
