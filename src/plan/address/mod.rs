//! Setup addresses, which let one player send another a table.

mod read;
#[cfg(test)]
mod tests;
mod write;

use dungeon_engine::crawl::map;
use dungeon_engine::{Skill, race};
pub use read::{pick, read, warning};
pub use write::write;

use crate::route::Kind;

/// The words that a parameter may be, each with what it means.
type Words<T> = [(&'static str, T)];

const FRIEND: &str = "friend";
const ON_OFF: &Words<bool> = &[("on", true), ("off", false)];
const MOVES: &Words<bool> = &[("fixed", false), ("die", true)];
const FINISHES: &Words<bool> = &[("first", false), ("all", true)];
const SERIES: &Words<u8> = &[("2", 2), ("3", 3), ("4", 4), ("5", 5)];
const RACE_SIZES: &Words<race::Size> =
    &[("short", race::Size::Short), ("standard", race::Size::Standard), ("long", race::Size::Long)];
const CRAWL_SIZES: &Words<map::Size> =
    &[("standard", map::Size::Standard), ("quick", map::Size::Quick)];
const RACE_OCCUPANTS: &Words<Option<Skill>> =
    &[("human", None), ("bot", Some(Skill::Normal)), (FRIEND, None)];
const CRAWL_OCCUPANTS: &Words<Option<Skill>> = &[
    ("human", None),
    ("bot", Some(Skill::Normal)),
    ("easy", Some(Skill::Easy)),
    ("normal", Some(Skill::Normal)),
    ("hard", Some(Skill::Hard)),
    (FRIEND, None),
];

fn occupants(kind: Kind) -> &'static Words<Option<Skill>> {
    match kind {
        Kind::Race => RACE_OCCUPANTS,
        Kind::Crawl => CRAWL_OCCUPANTS,
    }
}
