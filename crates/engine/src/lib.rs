//! The rules of the Race and the Crawl, with their saves and their bots.

mod advisor;
pub mod crawl;
mod game;
mod party;
pub mod race;
mod random;
mod record;

pub use advisor::{Advice, Advisor, Skill};
pub use game::{Actor, Events, Game, Invalid, Refusal, Seat};
pub use party::{NAME_CHARS, Occasion, Party, Player, Speed, TOKENS};
pub use random::Random;
pub use record::{FORMAT, Kinship, MAX_LINK_CHARS, MAX_SAVE_BYTES, ReadError, Record, save_kind};
