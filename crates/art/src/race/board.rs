//! Paints a whole board, layer on layer.

use dungeon_engine::Random;
use dungeon_engine::race::{Board, MAX_SEATS, SpaceKind};

use super::brush::{INK, OUTLINED};
use super::layout::{
    EXIT_DOOR, MARGIN, SKY, bearing, chest_centre, is_flight, side, tile_centre, token_centre,
    wall_between,
};
use super::{hinges, parts};
use crate::markup::put;
use crate::token;

/// The floor of each level, from level 1. Each is lighter than the one below.
pub(super) const TINTS: [&str; 5] = ["#604c94", "#4a86a0", "#c68a66", "#d9bd80", "#e4e2d2"];

pub(super) const WALL_STONES: [&str; 2] = ["#54443a", "#6b594a"];

/// The parts that a board repeats, and so defines once. The id of each is its place here.
const REPEATED: [&str; 16] = [
    parts::SLAB,
    parts::WEAR[0],
    parts::WEAR[1],
    parts::WEAR[2],
    parts::ARROW,
    parts::CHEST,
    parts::SLIME,
    parts::PIT,
    parts::SLIDE,
    parts::CARPET,
    parts::DOORWAY,
    parts::CURVED_STEPS,
    parts::STRAIGHT_STEPS,
    parts::CURVED_ARROW,
    parts::TORCH,
    parts::TREE,
];

/// The whole board, as the inside of an `<svg>` whose `viewBox` is [`view_box`](super::view_box).
pub fn picture(board: &Board) -> String {
    paint(board, "race-") + &hinges::shut(board)
}

/// The same without its [`hinges`](super::hinges()), for a game in which they swing.
pub fn backdrop(board: &Board) -> String {
    paint(board, "race-")
}

/// Ids begin with `prefix`, so that pictures in different inks can share a page.
pub(super) fn paint(board: &Board, prefix: &str) -> String {
    let mut painter = Painter { board, prefix, svg: String::new() };
    painter.definitions();
    painter.svg += OUTLINED;
    painter.outdoors();
    painter.floors();
    painter.wizards_room();
    painter.walls();
    painter.crossings();
    painter.features();
    painter.numbers();
    painter.draw(parts::EXIT_ARCH, EXIT_DOOR);
    painter.svg + "</g>"
}

struct Painter<'a> {
    board: &'a Board,
    prefix: &'a str,
    svg: String,
}

impl Painter<'_> {
    fn stamp(&mut self, part: &str, (x, y): (i32, i32), angle: i32) {
        let id = REPEATED.iter().take_while(|&&other| other != part).count();
        put!(&mut self.svg, r##"<use href="#{}{id}" x="{x}" y="{y}""##, self.prefix);
        if angle != 0 {
            put!(&mut self.svg, r#" transform="rotate({angle} {x} {y})""#);
        }
        self.svg += "/>";
    }

    fn draw(&mut self, markup: &str, (x, y): (i32, i32)) {
        put!(&mut self.svg, r#"<g transform="translate({x} {y})">{markup}</g>"#);
    }

    fn definitions(&mut self) {
        let (svg, prefix) = (&mut self.svg, self.prefix);
        put!(
            svg,
            r##"<defs><radialGradient id="{prefix}glow"><stop stop-color="#ffd98f" stop-opacity=".8"/><stop offset=".4" stop-color="#ffb454" stop-opacity=".25"/><stop offset="1" stop-color="#ffb454" stop-opacity="0"/></radialGradient><linearGradient id="{prefix}sky" x2="0" y2="1"><stop stop-color="#5b86c0"/><stop offset=".65" stop-color="#ffd9a0"/></linearGradient>"##
        );
        for (index, markup) in REPEATED.iter().enumerate() {
            put!(svg, r#"<g id="{prefix}{index}">{markup}</g>"#);
        }
        *svg += "</defs>";
    }

    /// Dawn over the hills: what everybody is racing for.
    fn outdoors(&mut self) {
        let (side, prefix) = (side(self.board), self.prefix);
        let (width, sun) = (side + 2 * MARGIN, side - 190);
        let (hill, rest) = (width / 8, SKY - 20);
        put!(
            &mut self.svg,
            r##"<path stroke="none" fill="url(#{prefix}sky)" d="M-{MARGIN} 0v-{rest}q0-20 20-20h{side}q20 0 20 20v{rest}z"/><circle cx="{sun}" cy="-62" r="30" fill="#fff3b8" stroke-opacity=".2"/><path fill="#7fa871" stroke-opacity=".3" d="M-{MARGIN} 0v-52q{hill}-34 {0} 0t{0} 0 {0} 0 {0} 0v52z"/><path fill="#6aa544" stroke-opacity=".5" d="M-{MARGIN} 0v-34q{hill} 14 {0} 0t{0} 0 {0} 0 {0} 0v34z"/><path fill="#3a2d22" d="M-{MARGIN} 0h{width}v{1}h-{width}z"/>"##,
            2 * hill,
            side + MARGIN,
        );
        for (x, y) in [(232, -22), (266, -16), (side - 92, -20), (side - 56, -14), (side - 18, -22)]
        {
            self.stamp(parts::TREE, (x, y), 0);
        }
    }

    fn floors(&mut self) {
        let board = self.board;
        for (depth, tint) in (0..).zip(TINTS[..board.size().levels().into()].iter().rev()) {
            let (near, width) = (100 * depth, side(board) - 200 * depth);
            put!(
                &mut self.svg,
                r#"<path fill="{tint}" d="M{near} {near}h{width}v{width}h-{width}z"/>"#
            );
        }
        let mut random = Random::new(0);
        for space in 1..board.exit() {
            let (x, y) = tile_centre(board, space);
            let wear = random.pick(&parts::WEAR).unwrap_or_default();
            self.stamp(wear, (x, y), 90 * random.below(4) as i32);
            self.stamp(parts::SLAB, (x, y), 0);
            let ends_a_slide = board.spaces().any(|pit| board.leads_to(pit) == Some(space));
            match board.kind(space) {
                SpaceKind::Floor if !ends_a_slide => {
                    self.stamp(parts::ARROW, (x, y), bearing(board, space, space + 1));
                }
                SpaceKind::Steps => {
                    self.stamp(parts::CURVED_STEPS, (x, y), 0);
                    if is_flight(board, space) {
                        self.stamp(parts::STRAIGHT_STEPS, (x + 100, y), 0);
                    }
                    self.stamp(parts::CURVED_ARROW, (x, y), 0);
                }
                _ => {}
            }
        }
        self.draw(parts::FINISH, (50, 50));
    }

    fn wizards_room(&mut self) {
        let middle = side(self.board) / 2;
        self.draw(parts::ROOM, (middle, middle));
        for seat in 0..MAX_SEATS {
            let ((x, y), shape) = (token_centre(self.board, 0, seat), token::shape(seat));
            put!(
                &mut self.svg,
                r#"<path transform="translate({x} {y})scale(.8)" fill="{}" fill-opacity=".55" stroke-width="4" d="{shape}"/>"#,
                token::colour(seat)
            );
        }
        self.draw(parts::WIZARDS_HAT, (middle, middle));
    }

    /// One wall winds all the way out from the Wizard's Room, with a fire at each corner.
    fn walls(&mut self) {
        let (side, prefix) = (side(self.board), self.prefix);
        let mut wall = format!("M{} {}", side / 2 + 100, side / 2 - 100);
        let mut torches = Vec::new();
        for near in (0..side / 200).rev().map(|ring| 100 * ring) {
            let far = side - near;
            put!(&mut wall, "H{far}V{far}H{near}V{}", (near - 100).max(0));
            torches.extend([(far, near), (far, far), (near, far), (near + 100, near)]);
            if near == 0 {
                torches.extend([(far / 2, 0), (far, far / 2), (far / 2, far), (0, far / 2)]);
            }
        }
        let svg = &mut self.svg;
        put!(
            svg,
            r##"<clipPath id="{prefix}inside-{side}"><path d="M0 0h{side}v{side}H0z"/></clipPath><g clip-path="url(#{prefix}inside-{side})" opacity=".9" stroke="none" fill="url(#{prefix}glow)">"##
        );
        for (x, y) in &torches {
            put!(svg, r#"<circle cx="{x}" cy="{y}" r="115"/>"#);
        }
        *svg += r#"</g><g fill="none" stroke-linecap="butt">"#;
        for (colour, width, more) in [
            ("#000", 56, r#"opacity=".08""#),
            ("#000", 38, r#"opacity=".14" transform="translate(2 4)""#),
            ("#000", 26, r#"opacity=".25" transform="translate(2 5)""#),
            (INK, 22, r#"stroke-linecap="square""#),
            (WALL_STONES[0], 15, r#"stroke-dasharray="30 3 22 3 39 3""#),
            (WALL_STONES[1], 15, r#"stroke-dasharray="30 128 39 36 22 45""#),
            (
                "#fff",
                3,
                r#"opacity=".16" transform="translate(-5-5)" stroke-dasharray="28 5 20 5 37 5""#,
            ),
        ] {
            put!(svg, r#"<path stroke="{colour}" stroke-width="{width}" {more} d="{wall}"/>"#);
        }
        *svg += "</g>";
        for torch in torches {
            self.stamp(parts::TORCH, torch, 0);
        }
    }

    /// Slides and doors, which lie across the walls.
    fn crossings(&mut self) {
        let board = self.board;
        for space in board.spaces() {
            let Some(lower) = board.leads_to(space).filter(|&to| to < space) else { continue };
            let angle = bearing(board, space, lower) - 90;
            if board.kind(space) == SpaceKind::Pit {
                self.stamp(parts::SLIDE, tile_centre(board, space), angle);
            } else {
                let wall = wall_between(board, space, lower);
                self.stamp(parts::CARPET, wall, angle);
                self.stamp(parts::DOORWAY, wall, 0);
            }
        }
    }

    /// Each space's number, as the log gives it. It keeps to the top of the tile, clear of the wall.
    fn numbers(&mut self) {
        self.svg += r##"<g font-family="system-ui,sans-serif" font-size="25" font-weight="700" fill="#2b1d10" stroke="#fff4d6" stroke-width="5" paint-order="stroke">"##;
        for space in self.board.spaces().skip(1) {
            let (x, y) = tile_centre(self.board, space);
            put!(&mut self.svg, r#"<text x="{}" y="{}">{space}</text>"#, x - 36, y - 18);
        }
        self.svg += "</g>";
    }

    fn features(&mut self) {
        for space in self.board.spaces() {
            let at = tile_centre(self.board, space);
            match self.board.kind(space) {
                SpaceKind::Pit => self.stamp(parts::PIT, at, 0),
                SpaceKind::Slime => self.stamp(parts::SLIME, at, 0),
                SpaceKind::Chest => self.stamp(parts::CHEST, chest_centre(self.board, space), 0),
                _ => {}
            }
        }
    }
}
