//! Reads a table of format 1, which browsers and relays still hold from before seats could be asked for.

use dungeon_engine::Player;
use serde::Deserialize;

use crate::chair::Tenure;
use crate::{Chair, Device, SharedTable, format_2};

/// It was set in a chair's count of changes once the game had begun.
const IN_PLAY: u32 = 1 << 16;

#[derive(Deserialize)]
struct OldChair {
    changes: u32,
    device: Option<Device>,
    moved_from: Option<Device>,
    player: Player,
    class: String,
    reaction: (u32, u8),
}

impl From<OldChair> for Chair {
    /// Each change counts as a tenure, so that two chairs rank as they did.
    fn from(old: OldChair) -> Self {
        let mut chair = Self::new(old.player, old.class, None);
        chair.is_in_play = old.changes & IN_PLAY != 0;
        chair.tenure = Tenure { number: old.changes & !IN_PLAY, device: old.device };
        chair.is_handed_on = old.moved_from.and(old.device).is_some();
        chair.reaction = old.reaction;
        chair
    }
}

/// The first line of a message: the table's id, and the table.
pub(crate) fn table(text: &str) -> Option<(u64, SharedTable)> {
    format_2::table_of::<OldChair>(1, text)
}
