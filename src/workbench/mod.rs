//! What the workshop and the forge share: one thing in the making, its Undo, and its shelf.

mod bench;
#[cfg(test)]
mod tests;
mod views;

pub use bench::{Handiwork, Remark, Workbench};
pub use views::{LatestRemark, ShelfList, is_stored};
