//! Where things are in the picture. One tile is 100 units, and the first is at 0,0.

use dungeon_engine::race::{Board, SpaceKind};

/// Room for the outer wall.
pub(super) const MARGIN: i32 = 20;
/// Room above the dungeon, for the Exit Door and the world outside.
pub(super) const SKY: i32 = 112;
/// The centre of the Exit Door.
pub(super) const EXIT_DOOR: (i32, i32) = (50, -42);

pub(super) fn side(board: &Board) -> i32 {
    200 * i32::from(board.size().levels() + 1)
}

/// The centre of a space's first tile.
pub(super) fn tile_centre(board: &Board, space: u8) -> (i32, i32) {
    let (column, row) = board.cell(space);
    (100 * i32::from(column) + 50, 100 * i32::from(row) + 50)
}

/// A chest sits low on its tile, so that its lid leaves the space's number clear.
pub(super) fn chest_centre(board: &Board, space: u8) -> (i32, i32) {
    let (x, y) = tile_centre(board, space);
    (x, y + 11)
}

/// The middle of the wall between two spaces that face each other.
pub(super) fn wall_between(board: &Board, one: u8, other: u8) -> (i32, i32) {
    let (one, other) = (tile_centre(board, one), tile_centre(board, other));
    ((one.0 + other.0) / 2, (one.1 + other.1) / 2)
}

/// The direction from one space's tile to another's, in degrees clockwise from rightward.
pub(super) fn bearing(board: &Board, from: u8, to: u8) -> i32 {
    let (from, to) = (board.cell(from), board.cell(to));
    match () {
        () if to.0 > from.0 => 0,
        () if to.1 > from.1 => 90,
        () if to.0 < from.0 => 180,
        () => 270,
    }
}

pub(super) fn is_flight(board: &Board, space: u8) -> bool {
    board.kind(space) == SpaceKind::Steps && board.level(space) > 1
}

/// A space's left, top, width and height.
fn bounds(board: &Board, space: u8) -> (i32, i32, i32, i32) {
    let (x, y) = tile_centre(board, space);
    match space {
        0 => (x - 50, y - 50, 200, 200),
        _ if space > board.exit() => (105, -SKY, 100, 100),
        _ if is_flight(board, space) => (x - 50, y - 50, 200, 100),
        _ => (x - 50, y - 50, 100, 100),
    }
}

/// The `viewBox` that holds the whole picture.
pub fn view_box(board: &Board) -> String {
    let width = side(board) + 2 * MARGIN;
    format!("{} {} {width} {}", -MARGIN, -SKY, width - MARGIN + SKY)
}

/// Where a token stands on a space. Each of four slots has its own tile in the Wizard's
/// Room, and its own place in the open, one past Exit.
pub fn token_centre(board: &Board, space: u8, slot: u8) -> (i32, i32) {
    let (left, top, width, height) = bounds(board, space);
    let (right, down) = match space {
        0 => [(-50, -50), (50, -50), (50, 50), (-50, 50)][usize::from(slot % 4)],
        _ if space > board.exit() => (105 * i32::from(slot % 4), 0),
        _ => (0, 0),
    };
    (left + width / 2 + right, top + height / 2 + down)
}

/// A space's shape, as path data.
pub fn outline(board: &Board, space: u8) -> String {
    let (left, top, width, height) = bounds(board, space);
    format!("M{left} {top}h{width}v{height}h-{width}z")
}
