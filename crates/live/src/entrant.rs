//! One who has a seat in a table's next game.

use dungeon_engine::Player;

use crate::{ChairId, Device};

/// A seat of the next game, as the lineup stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub id: ChairId,
    pub player: Player,
    pub device: Option<Device>,
    /// They had no seat in the last game.
    pub is_new: bool,
}
