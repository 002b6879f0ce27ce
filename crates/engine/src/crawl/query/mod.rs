//! What the screen and the bots ask of a position: odds, routes and previews.

mod hopeless;
mod itinerary;
mod odds;
mod preview;
mod prospects;
mod sensible;
mod travel;

pub use itinerary::Itinerary;
pub use odds::Odds;
pub use prospects::Risk;
pub use travel::{Through, UNREACHABLE};
