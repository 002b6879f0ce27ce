//! Doors, secret doors and stairs.

use dungeon_engine::crawl::map::{Map, Space, SpaceKind};

use super::masonry::is_joint;
use super::path::SvgPath;
use super::shape::{centre, way_centre};

/// The paints of sills, leaves, posts, seals and keyholes.
type DoorPaints = [&'static str; 5];

pub(super) const LIT_DOORS: DoorPaints = [
    r##"fill="#f3e6c8""##,
    r##"fill="#c47a2c" stroke="#5a3212""##,
    r##"fill="#94866f" stroke="#17110d" stroke-width="1.5""##,
    r##"fill="#12343a" stroke="#7ff0e0" stroke-width="2.5" stroke-linejoin="round""##,
    r##"fill="#d9fff9""##,
];
pub(super) const PRINTED_DOORS: DoorPaints = [
    r##"fill="#fff""##,
    r##"fill="#fff" stroke="#2b1d10""##,
    r##"fill="#fff" stroke="#2b1d10" stroke-width="1.5""##,
    r##"fill="#fff" stroke="#2b1d10" stroke-width="1.5" stroke-linejoin="round""##,
    r##"fill="#2b1d10""##,
];

/// The colours of a stairwell, and then of its treads from the top.
type StairColours = [&'static str; 6];

pub(super) const LIT_STAIRS: StairColours =
    ["#17110d", "#fff6df", "#e8dabb", "#cdbd9c", "#b0a081", "#928367"];
pub(super) const PRINTED_STAIRS: StairColours = ["none", "#ccc", "#bbb", "#aaa", "#999", "#888"];

pub(super) fn doors(map: &Map, paints: &DoorPaints, svg: &mut String) {
    let [mut sills, mut leaves, mut posts, mut seals, mut keyholes] = <[SvgPath; 5]>::default();
    for way in map.ways().iter().filter(|way| !is_joint(map, way)) {
        let (x, y) = way_centre(way);
        // Measures along the wall and through it, as measures across and down.
        let turned =
            |along: i32, through: i32| if way.south { (along, through) } else { (through, along) };
        let beside = |along: i32| (x + turned(along, 0).0, y + turned(along, 0).1);
        if way.secret {
            seals.stamp((x, y), "m0-15l15 15-15 15-15-15z");
            keyholes.stamp((x, y), "m-2 0a4 4 0 1 1 4 0l2 7h-8z");
            continue;
        }
        // The way in from Start is a wide arch with no door in it.
        let is_arch = way.spaces.contains(&Space::START);
        let half = if is_arch { 40 } else { 12 };
        sills.block((x, y), turned(half, 9));
        for side in [-1, 1] {
            posts.block(beside(side * (half + 3)), turned(3, 7));
        }
        if !is_arch {
            for plank in [-8, 0, 8] {
                leaves.block(beside(plank), turned(4, 4));
            }
        }
    }
    for (part, paint) in [sills, leaves, posts, seals, keyholes].iter().zip(paints) {
        part.draw(svg, paint);
    }
}

/// The step, one cell long, that leads down a flight of stairs.
pub(super) fn descent(map: &Map, stairs: Space) -> (i32, i32) {
    let mut neighbours = map.neighbours(stairs).iter();
    let above = neighbours.find(|&&next| map.level(next) < map.level(stairs));
    let (from, to) = (map.area(*above.unwrap_or(&stairs)), map.area(stairs));
    ((to.x - from.x).signum(), (to.y - from.y).signum())
}

/// Five treads that narrow and darken as they go down.
pub(super) fn stairs(map: &Map, colours: &StairColours, svg: &mut String) {
    let mut wells = SvgPath::default();
    let mut treads = <[SvgPath; 5]>::default();
    for space in map.spaces().filter(|&space| map.kind(space) == SpaceKind::Stairs) {
        let ((x, y), (dx, dy)) = (centre(map, space), descent(map, space));
        wells.block((x, y), (20, 20));
        for (step, tread) in (-2..).zip(&mut treads) {
            let half = 13 - step;
            tread.block(
                (x + 8 * step * dx, y + 8 * step * dy),
                if dx == 0 { (half, 3) } else { (3, half) },
            );
        }
    }
    for (part, colour) in [wells].iter().chain(&treads).zip(colours) {
        part.fill(svg, colour);
    }
}
