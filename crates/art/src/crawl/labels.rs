//! The names of the chambers, and the numbers that tell the levels apart without colour.

use dungeon_engine::crawl::map::{Form, Map, Space, SpaceKind};

use super::SLAB;
use super::doors::descent;
use super::path::SvgPath;
use super::shape::{centre, frame};
use crate::markup::put;

const SHIELD: &str = "m-10-11h20v12q0 8-10 13-10-5-10-13z";

/// Single digits, each in its own place, that share one element.
#[derive(Default)]
struct Digits {
    xs: String,
    ys: String,
    text: String,
}

impl Digits {
    fn add(&mut self, x: i32, baseline: i32, digit: u8) {
        put!(&mut self.xs, "{x} ");
        put!(&mut self.ys, "{baseline} ");
        self.text.push(char::from(b'0' + digit));
    }

    fn draw(&self, svg: &mut String, paint: &str) {
        let Self { xs, ys, text } = self;
        put!(svg, r#"<text x="{xs}" y="{ys}" {paint}>{text}</text>"#);
    }
}

/// The paints of the banners' tails, the banners and the shields, and then of the digits on light
/// floors, on dark floors and on shields.
type LabelPaints = [[&'static str; 3]; 2];

pub(super) const LIT: LabelPaints = [
    [
        r##"fill="#c9ad78" stroke="#2b1d10" stroke-width="1.5""##,
        r##"fill="#f3e6c8" stroke="#2b1d10" stroke-width="1.5""##,
        r##"fill="#2b1d10" stroke="#e9b949" stroke-width="2""##,
    ],
    [
        r##"font-size="42" fill="#2b1d1066""##,
        r##"font-size="42" fill="#f3e6c866""##,
        r##"font-size="21" fill="#f3e6c8""##,
    ],
];
pub(super) const PRINTED: LabelPaints = {
    let digit = r##"font-size="42" fill="#6b5c4c""##;
    [
        [r##"fill="#fff" stroke="#2b1d10" stroke-width="1.5""##; 3],
        [digit, digit, r#"font-size="21""#],
    ]
};

pub(super) fn labels(
    map: &Map,
    name: &dyn Fn(Space) -> String,
    paints: &LabelPaints,
    svg: &mut String,
) {
    let [mut tails, mut banners, mut shields] = <[SvgPath; 3]>::default();
    let [mut on_light, mut on_dark, mut on_shields] = <[Digits; 3]>::default();
    let mut names = String::new();
    for space in map.spaces() {
        let ((x, y), level) = (centre(map, space), map.level(space));
        let [_, top, _, height] = frame(map.area(space));
        let mut shield = |x: i32, y: i32| {
            shields.stamp((x, y), SHIELD);
            on_shields.add(x, y + 6, level);
        };
        if matches!(map.kind(space), SpaceKind::Start | SpaceKind::Gallery | SpaceKind::Chamber) {
            let name = name(space);
            let y = top
                + match map.area(space).form {
                    _ if space == Space::START => 20,
                    Form::Cross => SLAB + 20,
                    _ => 29 + (height - 4 * SLAB) / 3,
                };
            let half = name.chars().count() as i32 * 5 + 9;
            let (left, width) = (x - half - 14, 2 * half + 28);
            put!(&mut tails.0, "M{left} {}h{width}l-7 11 7 11h{}l7-11z", y - 7, -width);
            banners.block((x, y), (half, 13));
            let name = name.replace('&', "&amp;").replace('<', "&lt;");
            put!(&mut names, r#"<text x="{x}" y="{}">{name}</text>"#, y + 6);
        }
        match map.kind(space) {
            SpaceKind::Room => {
                if level < 5 { &mut on_light } else { &mut on_dark }.add(x, y + 12, level)
            }
            SpaceKind::Chamber | SpaceKind::Gallery => shield(x, top + height - 27),
            SpaceKind::Stairs => {
                let (dx, dy) = descent(map, space);
                // On the landing below, where it can be taken for no other level's.
                shield(x + dx * SLAB, y + dy * SLAB - 1);
            }
            _ => {}
        }
    }
    for (part, paint) in [tails, banners, shields].iter().zip(paints[0]) {
        part.draw(svg, paint);
    }
    svg.push_str(r##"<g font-family="Display,Georgia,serif" font-weight="700" font-size="20" text-anchor="middle" fill="#2b1d10">"##);
    for (digits, paint) in [on_light, on_dark, on_shields].iter().zip(paints[1]) {
        digits.draw(svg, paint);
    }
    put!(svg, "{names}</g>");
}
