//! A board spelled out in an address.

use dungeon_engine::race::Board;

use crate::route::Param;
use crate::text::{Clause, t};
use crate::widgets::Alerts;

/// The board that an address spells out. If it cannot be read, the player is told why.
pub fn board_in(layout: Param<Board>) -> Option<Board> {
    layout.value().unwrap_or_else(|cause| {
        Alerts::get().warn(t!("race-bad-layout", cause = cause.clause()));
        None
    })
}
