//! The rules of the Race and the Crawl, with their saves and their bots.

mod advisor;
pub mod crawl;
mod game;
pub mod race;
mod random;

pub use advisor::{Advice, Advisor, Skill};
pub use game::{Actor, Events, Game, Invalid, Refusal, Seat};
pub use random::Random;
