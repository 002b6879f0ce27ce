//! Reads a table of format 2, which browsers and relays still hold from before game night.

use dungeon_engine::{Player, Seat};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::chair::{Request, Tenure};
use crate::packing::unpack;
use crate::{Chair, Device, Round, SharedTable};

#[derive(Deserialize)]
struct OldChair {
    is_in_play: bool,
    tenure: Tenure,
    is_handed_on: bool,
    version: u32,
    played: u32,
    player: Player,
    class: String,
    reaction: (u32, u8),
    request: Option<Request>,
    left: Option<Tenure>,
}

impl From<OldChair> for Chair {
    fn from(old: OldChair) -> Self {
        let OldChair { is_in_play, tenure, is_handed_on, version, played, .. } = old;
        let OldChair { reaction, request, left, .. } = old;
        let new = Self::new(old.player, old.class, None);
        Self { is_in_play, tenure, is_handed_on, version, played, reaction, request, left, ..new }
    }
}

/// The first line of a message: the table's id, and the table.
pub(crate) fn table(text: &str) -> Option<(u64, SharedTable)> {
    table_of::<OldChair>(2, text)
}

/// The same in a format that differs only in its chairs.
pub(crate) fn table_of<C: DeserializeOwned + Into<Chair>>(
    format: u32,
    text: &str,
) -> Option<(u64, SharedTable)> {
    type OldRound = (u32, u32, Option<Seat>, Device);
    type Message<C> = (u64, String, Option<u64>, Vec<C>, Vec<OldRound>, Option<(u32, u32)>);
    let (id, setup, seed, chairs, rounds, clash): Message<C> = unpack(format, text).ok()?;
    let mut table = SharedTable::new(setup, seed, chairs.into_iter().map(C::into).collect());
    let round = |(number, steps, next, by)| Round {
        number,
        steps,
        next,
        by,
        lineup: table.chair_ids(),
        tokens: Vec::new(),
        link: String::new(),
    };
    (table.rounds, table.clash) = (rounds.into_iter().map(round).collect(), clash);
    Some((id, table))
}
