//! A board spelled out in an address.

use dungeon_engine::race::Board;

use crate::route;
use crate::text::{Clause, t};
use crate::widgets::Alerts;

/// The query that opens setup, the workshop or the print pages with this board.
pub fn layout_query(board: &Board) -> String {
    format!("layout={board}")
}

/// The board that a query spells out. If it cannot be read, the player is told why.
pub fn board_in(query: &str) -> Option<Board> {
    let board = route::parameter(query, "layout")?.parse::<Board>();
    board.map_err(|cause| Alerts::get().warn(t!("race-bad-layout", cause = cause.clause()))).ok()
}
