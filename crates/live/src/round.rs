//! One game at a table.

use dungeon_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::{ChairId, Device, Unreadable};

/// Checks a round's link as any link is checked, and that it is the game with this id.
pub type Check = fn(&Round, u64) -> Result<(), Unreadable>;

/// One game at a table, as far as it has been sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// 0 for the first game, and one more for each rematch.
    pub number: u32,
    pub steps: u32,
    /// The seat that must act, until the game is over.
    pub next: Option<Seat>,
    /// The device that took the last step, and so plays the bots.
    pub(crate) by: Device,
    /// Each seat's chair.
    pub(crate) lineup: Vec<ChairId>,
    /// Each seat's token. A chair may have another, from a game that was begun at the same moment.
    pub(crate) tokens: Vec<u8>,
    /// It is text already, so a message carries it beside the packed data.
    #[serde(skip)]
    pub(crate) link: String,
}

impl Round {
    /// The copy that has gone further stands. Of two as long, the one with more seats does, and
    /// then the one from the higher device.
    pub(crate) fn rank(&self) -> impl Ord + '_ {
        (self.number, self.steps, self.lineup.len(), self.by, &self.link, &self.lineup)
    }
}
