//! Small parts that many screens share.

mod controls;
mod dialog;
mod page;
mod picture;
mod share;
mod words;

pub use controls::{Choice, IconButton, Toggle};
pub use dialog::Dialog;
pub use page::{HomeLink, Sheet, name_screen};
pub use picture::{Art, Icon, Picture, tapped_space, token_markup};
pub use share::{SendButtons, ShareLink};
pub use words::{Thousands, count, list, ordinal, percent, tenths};
