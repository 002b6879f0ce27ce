//! What makes the place look lived in: pillars, pools, barrels, rubble and torches.

use dungeon_engine::crawl::map::{Form, Map, Space, SpaceKind, Theme};

use super::SLAB;
use super::path::SvgPath;
use super::shape::{COMPASS, centre, chance, frame, has_way_at};
use crate::markup::put;

const BOULDERS: &str = "m-9-4l7-7 10 3 2 10-8 6-9-3zm17 12l5-2 3 5-6 3z";
const RUBBLE: &str = "m-6-3l4-4 5 2v5l-6 2zm10 6l4-1 1 4-4 1zm-9 3h3v3h-3z";
const TOMB: &str = "m-6-22h12l6 12-5 32h-14l-5-32zm6 9v20m-6-13h12";
const CRATE: &str = "m-7-7h14v14h-14zl14 14m0-14l-14 14";
const FLAME: &str = "m0-10c2 4 6 6 5 11a5 5 0 0 1-10 0c0-4 4-6 5-11z";

/// Furnishes the halls, away from where pawns and cards go.
pub(super) fn furniture(map: &Map, svg: &mut String) {
    let [mut carpet, mut inlay, mut stone, mut water, mut lava, mut wood, mut ripples] =
        <[SvgPath; 7]>::default();
    for space in map.chambers() {
        let area = map.area(space);
        let [_, _, width, height] = frame(area);
        let (x, y) = centre(map, space);
        let mut chance = chance(area);
        match area.theme() {
            Theme::Pool => {
                stone.disc((x, y + 4), 56);
                if map.level(space) == 6 { &mut lava } else { &mut water }.disc((x, y + 4), 48);
                ripples.stamp(
                    (x, y),
                    "m-34-8q7 6 14 0t14 0m8 36q7 6 14 0t14 0m-14-50q6 5 12 0m-52 48q6 5 12 0",
                );
            }
            Theme::Cavern => {}
            _ => {
                inlay.disc((x, y), 40);
                inlay.stamp((x, y), "m0-40l10 30 30 10-30 10-10 30-10-30-30-10 30-10z");
            }
        }
        for side in [-1, 1] {
            let x = x + side * (width / 2 - 34);
            match area.theme() {
                Theme::Pillars => {
                    let reach = if area.form == Form::Cross { 26 } else { height / 2 - 54 };
                    for y in [y - reach + 4, y + reach + 2] {
                        stone.block((x, y), (11, 11));
                        stone.disc((x, y), 8);
                    }
                }
                Theme::Vault if map.level(space) > 3 => stone.stamp((x, y + 4), TOMB),
                Theme::Vault => {
                    wood.stamp((x, y - 12), CRATE);
                    wood.stamp((x + side * 4, y + 4), CRATE);
                    barrel(&mut wood, (x - side * 2, y + 22));
                }
                Theme::Cavern => {
                    stone.stamp((x - side * 6, y + chance.below(30) as i32), BOULDERS);
                    stone.stamp((x - side * 14, y - 22), RUBBLE);
                }
                Theme::Pool => {}
            }
        }
    }
    for space in map.rooms() {
        let area = map.area(space);
        let [_, _, width, height] = frame(area);
        let (x, y) = centre(map, space);
        let mut chance = chance(area);
        let [across, down] =
            [width, height].map(|span| (span / 2 - 19) * (chance.below(2) as i32 * 2 - 1));
        let corner = (x + across, y + down);
        match (area.form, chance.below(4)) {
            (Form::Round | Form::Octagon, _) if width.min(height) > 2 * SLAB => {
                inlay.disc((x, y), 38)
            }
            _ if width + height == 4 * SLAB => {}
            (Form::Cave, _) => stone.stamp((x + across * 2 / 3, y + down * 2 / 3), RUBBLE),
            (Form::Square, 0) => stone.stamp(corner, RUBBLE),
            (Form::Square, 1) => wood.stamp(corner, CRATE),
            (Form::Square, 2) => barrel(&mut wood, corner),
            _ => {}
        }
    }

    // Start: steps down from the daylight to a carpet that runs into the Main Gallery.
    let (x, y) = centre(map, Space::START);
    for step in (0..4).rev() {
        let radius = 30 + 14 * step;
        put!(&mut stone.0, "M{} {}a{radius} {radius} 0 0 0 {} 0z", x - radius, y - 60, 2 * radius);
    }
    inlay.draw(svg, r##"fill="#fff2" stroke="#0003" stroke-width="2""##);
    carpet.block((x, y + 30), (28, 32));
    carpet.draw(svg, r##"fill="#a8322d" stroke="#e9b949" stroke-width="3""##);
    stone.draw(svg, r##"fill="#0004" transform="translate(2 3)""##);
    stone.draw(svg, r##"fill="#c4b9a4" stroke="#40342a" stroke-width="1.5""##);
    wood.draw(svg, r##"fill="#9a6a38" stroke="#40280f" stroke-width="1.5""##);
    water.draw(svg, r##"fill="#3b8da3" stroke="#1c4654" stroke-width="3""##);
    lava.draw(svg, r##"fill="#ee7a22" stroke="#6b1d10" stroke-width="3""##);
    ripples.draw(svg, r##"fill="none" stroke="#fff8" stroke-width="2" stroke-linecap="round""##);
}

fn barrel(wood: &mut SvgPath, middle: (i32, i32)) {
    wood.disc(middle, 8);
    wood.disc(middle, 5);
}

/// Where torches hang: on corridor walls, well apart, and either side of the way in from Start.
pub(super) fn torches(map: &Map) -> Vec<(i32, i32)> {
    let (x, y) = centre(map, Space::START);
    let mut torches = vec![(x - 60, y + 60), (x + 60, y + 60)];
    for space in map.spaces().filter(|&space| map.kind(space) == SpaceKind::Corridor) {
        let (x, y) = centre(map, space);
        let (dx, dy) = COMPASS[chance(map.area(space)).below(4) as usize];
        let wall = (x + dx * SLAB / 2, y + dy * SLAB / 2);
        let is_lit =
            |&(other_x, other_y): &(i32, i32)| (other_x - x).abs() + (other_y - y).abs() < 6 * SLAB;
        if !torches.iter().any(is_lit) && !has_way_at(map, wall) {
            torches.push(wall);
        }
    }
    torches
}

/// The pools of light on the floor, from the torches and from the day above Start.
pub(super) fn light(map: &Map, torches: &[(i32, i32)], svg: &mut String) {
    let (x, y) = centre(map, Space::START);
    put!(svg, r#"<g fill="url(#crawl-glow)"><circle cx="{x}" cy="{}" r="130"/>"#, y - 40);
    for &(x, y) in torches {
        put!(svg, r#"<circle cx="{x}" cy="{y}" r="80"/>"#);
    }
    svg.push_str("</g>");
}

pub(super) fn flames(torches: &[(i32, i32)], svg: &mut String) {
    let [mut brackets, mut flames] = <[SvgPath; 2]>::default();
    for &(x, y) in torches {
        brackets.disc((x, y + 1), 7);
        flames.stamp((x, y), FLAME);
    }
    brackets.fill(svg, "#2b1d10");
    flames.draw(svg, r##"fill="#fff0b0" stroke="#f58220" stroke-width="2""##);
}
