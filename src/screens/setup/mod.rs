//! Choosing a table and starting a game.

mod board;
mod classes;
mod deck;
mod evening;
mod friends;
mod house;
mod options;
mod screen;
mod seats;
mod switch;
mod tables;
mod young;

pub(super) use classes::{ClassButton, ClassPicker, Picking};
pub(super) use deck::DeckNote;
pub(super) use evening::{Length, SeriesChoice};
use leptos::prelude::*;
pub use screen::SetupScreen;

use crate::plan::{Plan, SeatPlan};

/// A removed row may be read once more before it goes.
fn seat_at(plan: RwSignal<Plan>, index: usize) -> Memo<SeatPlan> {
    Memo::new(move |_| plan.with(|plan| plan.seats[index.min(plan.seats.len() - 1)].clone()))
}
