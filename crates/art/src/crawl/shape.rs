//! Where spaces and doors lie in the picture.

use dungeon_engine::Random;
use dungeon_engine::crawl::map::{Area, Form, Map, Space, Way};

use super::SLAB;
use super::path::SvgPath;
use crate::markup::put;

/// Steps east, south, west and north: the way that each side of a clockwise outline runs.
pub(super) const COMPASS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// An area's left, top, width and height.
pub(super) fn frame(area: &Area) -> [i32; 4] {
    [area.x, area.y, area.width, area.height].map(|cells| cells * SLAB)
}

/// Chance that belongs to one place, so that a map is always drawn the same.
pub(super) fn chance(area: &Area) -> Random {
    Random::new((area.y * 64 + area.x) as u64)
}

/// Where a pawn or a card goes. In a hall, two slabs by two round it are clear floor.
pub fn centre(map: &Map, space: Space) -> (i32, i32) {
    let area = map.area(space);
    let [x, y, width, height] = frame(area);
    let lower = match area.form {
        // The middle of the arm that has the full width.
        Form::Ell { south, .. } => area.height / 2 * if south { -SLAB / 2 } else { SLAB / 2 },
        // Clear of the name.
        _ if map.name(space).is_some() => 12,
        _ => 0,
    };
    (x + width / 2, y + height / 2 + lower)
}

pub(super) fn way_centre(way: &Way) -> (i32, i32) {
    let (across, down) = if way.south { (SLAB / 2, SLAB) } else { (SLAB, SLAB / 2) };
    (way.x * SLAB + across, way.y * SLAB + down)
}

pub(super) fn has_way_at(map: &Map, (x, y): (i32, i32)) -> bool {
    let cell = ((x - 1) / SLAB, (y - 1) / SLAB);
    map.ways().iter().any(|way| way.x == cell.0 && way.y == cell.1 && way_centre(way) == (x, y))
}

/// Appends a space's outline, clockwise from its top left corner.
pub(super) fn outline(map: &Map, space: Space, path: &mut SvgPath) {
    let area = map.area(space);
    let [x, y, width, height] = frame(area);
    let shorter = width.min(height);
    let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)];
    let mut chance = chance(area);
    let mut pen = 'M';
    for (side, corner) in corners.into_iter().enumerate() {
        // A point so far along the side that leaves this corner, and so far in from it.
        let (dx, dy) = COMPASS[side];
        let mut line_to = |along: i32, inward: i32, curve: i32| {
            let (x, y) = (corner.0 + along * dx - inward * dy, corner.1 + along * dy + inward * dx);
            if curve > 0 {
                put!(&mut path.0, "A{curve} {curve} 0 0 1 {x} {y}");
            } else {
                put!(&mut path.0, "{pen}{x} {y}");
            }
            pen = 'L';
        };
        let (length, other) = if dy == 0 { (width, height) } else { (height, width) };
        let notch = match area.form {
            Form::Cross => Some((SLAB, SLAB)),
            Form::Ell { east, south }
                if corner == (x + width * i32::from(east), y + height * i32::from(south)) =>
            {
                Some((length / (2 * SLAB) * SLAB, other / (2 * SLAB) * SLAB))
            }
            _ => None,
        };
        match (area.form, notch) {
            (_, Some((along, inward))) => {
                line_to(0, inward, 0);
                line_to(along, inward, 0);
                line_to(along, 0, 0);
            }
            (Form::Octagon | Form::Round, _) => {
                let round = area.form == Form::Round;
                let cut = if round { shorter / 2 } else { (shorter / 2 - 24).min(SLAB) };
                line_to(0, cut, 0);
                line_to(cut, 0, if round { cut } else { 0 });
            }
            (Form::Cave, _) => {
                let depth = shorter / 12 + 3;
                let cut = depth - 3 + chance.below(6) as i32;
                line_to(cut, cut, 0);
                for step in 1..2 * length / SLAB {
                    let along = step * SLAB / 2;
                    if has_way_at(map, (corner.0 + along * dx, corner.1 + along * dy)) {
                        line_to(along - 10, 0, 0);
                        line_to(along + 10, 0, 0);
                    } else if along.min(length - along) > cut + 5 {
                        line_to(
                            along + chance.below(9) as i32 - 4,
                            chance.below(depth as u32) as i32,
                            0,
                        );
                    }
                }
            }
            _ => line_to(0, 0, 0),
        }
    }
    path.0.push('z');
}
