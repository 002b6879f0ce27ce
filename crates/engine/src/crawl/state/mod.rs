//! A table and its positions: how they are set up, stored and checked.

mod atlas;
mod blows;
mod event;
mod house;
mod knowledge;
mod laying;
mod pile;
mod player;
mod position;
mod pursuit;
mod setup;
mod snapshot;
mod standing;
mod step;
mod table;
mod terms;
mod turn;
mod validate;

pub(crate) use atlas::Page;
pub use event::{Ending, Event};
pub use house::{HouseRules, Pursuer, Solo};
pub use knowledge::Sight;
pub use player::{Adventurer, BOOTS_MOVES};
pub(crate) use position::Place;
pub use position::Position;
pub use setup::{Options, Setup};
pub use snapshot::Snapshot;
pub use standing::Gold;
pub use step::Step;
pub use table::Crawl;
pub use turn::{Prompt, Roll};
pub(crate) use turn::{Then, Turn};
