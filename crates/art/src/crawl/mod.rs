//! The picture of a Crawl map, and where each space lies in it.

mod doors;
mod dressing;
mod labels;
mod masonry;
mod path;
pub mod print;
mod shape;
#[cfg(test)]
mod tests;

use dungeon_engine::crawl::map::{Map, Space};

use path::SvgPath;
pub use shape::centre;

/// The side of a corridor slab, in the picture's units.
pub const SLAB: i32 = 40;

/// The patterns and gradients, which are the same for every map.
const PAINTS: &str = include_str!("paints.svg");

/// All that never moves, as the inner markup of an `<svg>` whose view box is [`extent`].
/// `name` gives the words on the banner of Start and of each chamber.
pub fn picture(map: &Map, name: &dyn Fn(Space) -> String) -> String {
    let mut svg = scenery(map);
    labels::labels(map, name, &labels::LIT, &mut svg);
    svg
}

/// The [`picture`] without its names and numbers, which cannot be read from across a room.
pub fn scenery(map: &Map) -> String {
    let mut svg = String::from(PAINTS);
    masonry::floors(map, &mut svg);
    dressing::furniture(map, &mut svg);
    doors::stairs(map, &doors::LIT_STAIRS, &mut svg);
    let torches = dressing::torches(map);
    dressing::light(map, &torches, &mut svg);
    masonry::walls(map, &mut svg);
    doors::doors(map, &doors::LIT_DOORS, &mut svg);
    dressing::flames(&torches, &mut svg);
    svg
}

/// The picture's width and height, from an origin at its top left.
pub fn extent(map: &Map) -> (u32, u32) {
    let (columns, rows) = map.grid();
    ((columns * SLAB) as u32, (rows * SLAB) as u32)
}

/// A space's shape as closed path data, along the middle of its walls.
pub fn outline(map: &Map, space: Space) -> String {
    let mut path = SvgPath::default();
    shape::outline(map, space, &mut path);
    path.0
}

/// The middle of the door at this index of [`Map::secret_doors`], or the origin if there is none.
pub fn secret_door_centre(map: &Map, index: usize) -> (i32, i32) {
    let mut secret = map.ways().iter().filter(|way| way.secret);
    secret.nth(index).map_or((0, 0), shape::way_centre)
}

/// The middle of the doorway between two spaces, if a wall parts them.
pub fn gap_between(map: &Map, one: Space, other: Space) -> Option<(i32, i32)> {
    let joins = |spaces: [Space; 2]| spaces == [one, other] || spaces == [other, one];
    map.ways().iter().find(|way| joins(way.spaces)).map(shape::way_centre)
}

/// The colour of a level's floor. Each is darker than the last, so they also part in greyscale.
pub fn level_tint(level: u8) -> &'static str {
    match level {
        ..=1 => "#e3d3a6",
        2 => "#d9a966",
        3 => "#86a372",
        4 => "#56869d",
        5 => "#75598a",
        _ => "#7d302c",
    }
}
