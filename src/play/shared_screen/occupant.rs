//! What the room is told to call a seat, so that nobody is taken to be playing who is not.

use dungeon_engine::Seat;

use crate::live::Live;
use crate::play::table::Table;
use crate::text::t;

pub fn name(table: Table, live: Live, seat: Seat) -> String {
    let name = table.name(seat);
    let chair = live.read(|it| it.chair(seat).map(|it| (it.has_stand_in(), it.is_abandoned())));
    match chair.flatten() {
        Some((true, _)) => t!("tv-stand-in", name = name),
        Some((_, true)) => t!("tv-leaver", name = name),
        _ => name,
    }
}
