//! Print and play: the map in lines and pale tints, in tiles that each fit A4 and Letter.

use dungeon_engine::crawl::map::{Map, Space, SpaceKind};

use super::path::SvgPath;
use super::shape::{centre, frame, outline};
use super::{SLAB, doors, labels, level_tint, masonry};
use crate::Ink;
use crate::markup::put;

/// The side of a slab on paper, in tenths of a millimetre. It takes a pawn, and the smallest room
/// takes a card.
const PRINTED_SLAB: i32 = 165;
/// A tile's width and height in the picture's units: 188 by 252 mm.
pub const TILE: (i32, i32) = (1880 * SLAB / PRINTED_SLAB, 2520 * SLAB / PRINTED_SLAB);
/// How far a wall or a door reaches beyond its space.
const OVERHANG: i32 = 10;

/// How far the hatching reaches. The edge of a page may cut it short.
const ROCK: i32 = SLAB / 2;

const LINE: &str = r##"fill="none" stroke="#2b1d10""##;

/// One page of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// From 0, at the west.
    pub column: i32,
    /// From 0, at the north.
    pub row: i32,
    /// Its top left corner in the picture.
    pub corner: (i32, i32),
}

impl Tile {
    fn shows(self, [x, y, width, height]: [i32; 4]) -> bool {
        let meets = |from: i32, length: i32, start: i32, span: i32| {
            from - OVERHANG < start + span && start < from + length + OVERHANG
        };
        meets(x, width, self.corner.0, TILE.0) && meets(y, height, self.corner.1, TILE.1)
    }
}

/// The fewest rows and columns that hold the map in their middle, without the tiles of bare rock.
pub fn tiles(map: &Map) -> Vec<Tile> {
    let spread = |cells: i32, span: i32| {
        let drawn = (cells - 2) * SLAB + 2 * OVERHANG;
        let count = (drawn + span - 1) / span;
        (0..count).map(move |index| (index, (cells * SLAB - count * span) / 2 + index * span))
    };
    let (columns, rows) = map.grid();
    let row = |(row, y)| {
        spread(columns, TILE.0).map(move |(column, x)| Tile { column, row, corner: (x, y) })
    };
    let is_used = |tile: &Tile| map.spaces().any(|space| tile.shows(frame(map.area(space))));
    spread(rows, TILE.1).flat_map(row).filter(is_used).collect()
}

/// The whole map, of which each tile's view box shows a part.
pub fn picture(map: &Map, name: &dyn Fn(Space) -> String, ink: Ink) -> String {
    let mut svg = String::new();
    hatching(map, &mut svg);
    if ink == Ink::Colour {
        tints(map, &mut svg);
    }
    masonry::joints(map).fill(&mut svg, "#a59a8d");
    let mut places = SvgPath::default();
    for chamber in map.chambers().filter(|&space| map.kind(space) == SpaceKind::Chamber) {
        let (x, y) = centre(map, chamber);
        for across in [-34, 0, 34] {
            places.disc((x + across, y - 4), 14);
        }
    }
    places.draw(&mut svg, &format!(r#"{LINE} stroke-dasharray="3 3""#));
    doors::stairs(map, &doors::PRINTED_STAIRS, &mut svg);
    masonry::wall_lines(map)
        .draw(&mut svg, &format!(r#"{LINE} stroke-width="3.5" stroke-linecap="square""#));
    doors::doors(map, &doors::PRINTED_DOORS, &mut svg);
    labels::labels(map, name, &labels::PRINTED, &mut svg);
    svg
}

/// Strokes for the rock beside every wall, so that a gap between halls is not taken for a floor.
fn hatching(map: &Map, svg: &mut String) {
    let [mut rock, mut strokes, mut floors] = <[SvgPath; 3]>::default();
    for space in map.spaces() {
        let [x, y, width, height] = frame(map.area(space));
        rock.block((x + width / 2, y + height / 2), (width / 2 + ROCK, height / 2 + ROCK));
        outline(map, space, &mut floors);
    }
    let (columns, rows) = map.grid();
    for x in (0..(columns + rows) * SLAB).step_by(8) {
        put!(&mut strokes.0, "M{x} 0L0 {x}");
    }
    svg.push_str(r#"<clipPath id="crawl-hatched">"#);
    rock.draw(svg, "");
    svg.push_str("</clipPath>");
    strokes.draw(svg, r##"clip-path="url(#crawl-hatched)" stroke="#8a7d6e" stroke-width=".7""##);
    floors.fill(svg, "#fff");
}

/// Corridors are paler than halls, so that a room stands out as the place for a card.
fn tints(map: &Map, svg: &mut String) {
    let mut floors = <[[SvgPath; 2]; 6]>::default();
    for space in map.spaces() {
        let level = &mut floors[usize::from(map.level(space) - 1)];
        outline(map, space, &mut level[usize::from(map.kind(space).is_slab())]);
    }
    for (level, [halls, slabs]) in (1..).zip(&floors) {
        // The deeper tints are darker, and are thinned more.
        let strength = [55, 36, 32, 26, 24, 22][usize::from(level - 1)];
        put!(svg, r#"<g fill="{}">"#, level_tint(level));
        halls.draw(svg, &format!(r#"fill-opacity=".{strength}""#));
        slabs.draw(svg, &format!(r#"fill-opacity=".{}""#, strength / 2));
        svg.push_str("</g>");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crawl::tests::maps;

    #[test]
    fn every_corner_of_every_space_is_on_one_tile() {
        for map in maps() {
            let tiles = tiles(&map);
            for space in map.spaces() {
                let [x, y, width, height] = frame(map.area(space));
                for (x, y) in [(x, y), (x + width, y), (x, y + height), (x + width, y + height)] {
                    let holds = |tile: &&Tile| {
                        let (left, top) = tile.corner;
                        (left..left + TILE.0).contains(&x) && (top..top + TILE.1).contains(&y)
                    };
                    assert_eq!(tiles.iter().filter(holds).count(), 1);
                }
            }
        }
    }

    #[test]
    fn the_standard_map_takes_twelve_pages() {
        assert_eq!(tiles(&Map::standard()).len(), 12, "{:?}", Map::standard().grid());
    }

    #[test]
    fn outlines_have_no_tints() {
        let drawn = |ink| picture(&Map::standard(), &|_| String::new(), ink);
        for tint in (1..=6).map(level_tint) {
            assert!(drawn(Ink::Colour).contains(tint) && !drawn(Ink::Outline).contains(tint));
        }
    }
}
