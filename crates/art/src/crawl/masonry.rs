//! The rock, the floors and the walls.

use dungeon_engine::crawl::map::{Map, Way};

use super::path::SvgPath;
use super::shape::{centre, chance, frame, outline, way_centre};
use super::{SLAB, level_tint};
use crate::markup::put;

/// Whether a way is only the joint between two slabs, rather than a door.
pub(super) fn is_joint(map: &Map, way: &Way) -> bool {
    !way.secret && way.spaces.iter().all(|&space| map.kind(space).is_slab())
}

pub(super) fn floors(map: &Map, svg: &mut String) {
    let [mut rock, mut halls, mut slabs, mut worn, mut cracks] = <[SvgPath; 5]>::default();
    let mut levels = <[SvgPath; 6]>::default();
    for space in map.spaces() {
        let area = map.area(space);
        let mut chance = chance(area);
        let [x, y, width, height] = frame(area);
        let out = 22 + chance.below(18) as i32;
        put!(
            &mut rock.0,
            "M{x} {}h{width}l{out} {out}v{height}l-{out} {out}h-{width}l-{out} -{out}v-{height}z",
            y - out
        );
        outline(map, space, &mut levels[usize::from(map.level(space) - 1)]);
        if !map.kind(space).is_slab() {
            outline(map, space, &mut halls);
            continue;
        }
        let middle = centre(map, space);
        slabs.block(middle, (18, 18));
        match chance.below(12) {
            0..=3 => worn.block(middle, (18, 18)),
            4 => cracks.stamp(middle, "m-18 4l8 1 3 6 6 2m-9-8l4-4"),
            5 => cracks.stamp(middle, "m5-18l-2 7 5 4 1 6"),
            _ => {}
        }
    }
    rock.fill(svg, "url(#crawl-rock)");
    for (level, floor) in (1..).zip(&levels) {
        floor.fill(svg, level_tint(level));
    }
    halls.fill(svg, "url(#crawl-flags)");
    slabs.fill(svg, "#fff5e03d");
    worn.fill(svg, "#0001");
    joints(map).fill(svg, "#241b14aa");
    cracks.draw(svg, r##"fill="none" stroke="#0004""##);
}

/// The lines between one slab and the next.
pub(super) fn joints(map: &Map) -> SvgPath {
    let mut joints = SvgPath::default();
    for way in map.ways().iter().filter(|way| is_joint(map, way)) {
        joints.block(way_centre(way), if way.south { (20, 1) } else { (1, 20) });
    }
    joints
}

/// The middle of every wall.
pub(super) fn wall_lines(map: &Map) -> SvgPath {
    let mut walls = SvgPath::default();
    let (columns, rows) = map.grid();
    // For each cell, whether a corridor's wall runs along its north side and along its west side.
    let mut sides = vec![[false; 2]; (columns * rows) as usize];
    let cell = |x: i32, y: i32| (y * columns + x) as usize;
    for space in map.spaces() {
        let area = map.area(space);
        if map.kind(space).is_slab() {
            sides[cell(area.x, area.y)] = [true; 2];
            sides[cell(area.x, area.y + 1)][0] = true;
            sides[cell(area.x + 1, area.y)][1] = true;
        } else {
            outline(map, space, &mut walls);
        }
    }
    for way in map.ways().iter().filter(|way| is_joint(map, way)) {
        let east = !way.south;
        sides[cell(way.x + i32::from(east), way.y + i32::from(way.south))][usize::from(east)] =
            false;
    }
    // One line for each straight run.
    for (side, line, stride) in [(0, 'h', 1), (1, 'v', columns as usize)] {
        for first in 0..sides.len() {
            let mut length = 0;
            while std::mem::take(&mut sides[first + length * stride][side]) {
                length += 1;
            }
            if length > 0 {
                let run = [first as i32 % columns, first as i32 / columns, length as i32];
                let [x, y, length] = run.map(|cells| cells * SLAB);
                put!(&mut walls.0, "M{x} {y}{line}{length}");
            }
        }
    }
    walls
}

pub(super) fn walls(map: &Map, svg: &mut String) {
    let walls = wall_lines(map);
    svg.push_str(r#"<g fill="none" stroke-linecap="square">"#);
    walls.draw(svg, r##"stroke="#0003" stroke-width="15" transform="translate(2 3)""##);
    walls.draw(svg, r##"stroke="#17110d" stroke-width="11""##);
    walls.draw(svg, r#"stroke="url(#crawl-wall)" stroke-width="8""#);
    svg.push_str("</g>");
}
