//! The rules of the Race and the Crawl, with their saves and their bots.

mod advisor;
mod cause;
pub mod crawl;
pub mod daily;
mod day;
mod explanation;
mod game;
mod highlights;
mod length;
mod name;
mod party;
pub mod race;
mod random;
mod record;
pub mod review;
mod sorting;
mod terms;

pub use advisor::{Advice, Advisor, Skill};
pub use cause::Cause;
pub use day::{Day, NoSuchDay};
pub use explanation::{Detail, Explain, Explanation};
pub use game::{Actor, Events, Game, Refusal, Seat};
pub use highlights::Eventful;
pub use length::Variant;
pub use name::{Name, Person, Room};
pub use party::{Occasion, Party, Player, Speed, TOKENS};
pub use random::Random;
pub use record::{
    Backup, Exploit, FORMAT, Highlight, Kinship, MAX_LINK_CHARS, MAX_SAVE_BYTES, ReadError, Record,
    SeatChange, Series, Summary, save_kind,
};
pub use sorting::sort_by_key;
pub use terms::{Terms, WithTerms};
