//! Print and play: the board on one page, and tokens and dice to cut out of a second.

use dungeon_engine::race::{Board, MAX_SEATS};

use super::brush::{INK, OUTLINED, solid};
use super::{board, hinges, layout};
use crate::dice::Face;
use crate::markup::put;
use crate::{Ink, token};

/// What a caption names. The words are the app's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Captioned {
    Game,
    NumberedDie,
    PitDie,
    DoorDie,
    /// The token with this number.
    Token(u8),
}

/// A place for a few words, which are centred on 0,0 once transformed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    /// What they name.
    pub subject: Captioned,
    /// An SVG transform.
    pub transform: String,
    pub size: i32,
}

impl Caption {
    fn at(subject: Captioned, (x, y): (i32, i32), size: i32) -> Self {
        Self { subject, transform: format!("translate({x} {y})"), size }
    }
}

/// A picture to print. At 190 mm wide it fits A4 and Letter with margins of 10 mm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub view_box: String,
    /// The inside of its `<svg>`.
    pub markup: String,
    /// Where words go over it.
    pub captions: Vec<Caption>,
}

impl Ink {
    fn apply(self, svg: String) -> String {
        match self {
            Self::Colour => svg,
            Self::Outline => lines_only(&svg),
        }
    }
}

/// Page one, at most 212 mm high.
pub fn board_sheet(board: &Board, ink: Ink) -> Sheet {
    let prefix = if ink == Ink::Colour { "colour-" } else { "outline-" };
    Sheet {
        view_box: layout::view_box(board),
        markup: ink.apply(board::paint(board, prefix) + &hinges::shut(board)),
        captions: vec![Caption::at(Captioned::Game, (layout::side(board) / 2 + 40, -68), 46)],
    }
}

/// Greys the walls, whitens every other colour but the ink, and hides light and shadow.
fn lines_only(svg: &str) -> String {
    let mut lines = String::new();
    let mut previous = "";
    // Splitting at quotes gives attribute names and their values by turns.
    for piece in svg.split_inclusive('"') {
        let is_paint = previous.ends_with("fill=\"") || previous.ends_with("stroke=\"");
        if previous.ends_with(" opacity=\"") {
            lines += "0\"";
        } else if board::WALL_STONES.contains(&piece.trim_end_matches('"')) {
            lines += "#ccc\"";
        } else if is_paint && piece.len() > INK.len() && !piece.starts_with(INK) {
            lines += "#fff\"";
        } else {
            lines += piece;
        }
        previous = piece;
    }
    lines
}

/// Four stand-up tokens and three fold-up dice, 102 mm high, which leaves room for the rules.
pub fn cut_outs(board: &Board, ink: Ink) -> Sheet {
    let faces = |usual, special, count| {
        [0, 1, 2, 3, 4, 5].map(|index| if index < count { special } else { usual })
    };
    let dice = [
        // In this order opposite faces add up to seven.
        (Captioned::NumberedDie, [1, 2, 6, 5, 3, 4].map(Face::Pips)),
        (Captioned::PitDie, faces(Face::Stone, Face::Pit, board.pit_faces())),
        (Captioned::DoorDie, faces(Face::Closed, Face::Open, board.open_faces())),
    ];
    let (mut svg, mut captions) = (String::from(OUTLINED), Vec::new());
    for (x, (die, faces)) in (0..).map(|index| 130 + 380 * index).zip(dice) {
        die_net(&mut svg, x, faces);
        captions.push(Caption::at(die, (x + 50, 460), 22));
    }
    for seat in 0..MAX_SEATS {
        standing_token(&mut svg, &mut captions, 140 + 280 * i32::from(seat), seat);
    }
    Sheet { view_box: "0 0 1120 600".to_owned(), markup: ink.apply(svg + "</g>"), captions }
}

/// Folds are drawn over a white line, so that they show on any colour.
fn folds(svg: &mut String, path: &str) {
    put!(
        svg,
        r##"<g fill="none" stroke-width="2"><path stroke="#fff" d="{path}"/><path stroke-dasharray="5 7" d="{path}"/></g>"##
    );
}

/// A cross of six faces, with a tab for each of the cube's seven open edges.
fn die_net(svg: &mut String, x: i32, faces: [Face; 6]) {
    const PLACES: [(i32, i32); 6] =
        [(50, 50), (50, 150), (50, 250), (50, 350), (-50, 150), (150, 150)];
    put!(svg, r#"<g transform="translate({x} 30)">"#);
    *svg += solid!(
        "#e8e2d6",
        "M0 0l20-26h60l20 26v100l20-26h60l20 26 26 20v60l-26 20-20 26h-60l-20-26v200h-100v-200\
         l-20 26h-60l-20-26-26-20v-60l26-20 20-26h60l20 26z"
    );
    for ((x, y), face) in PLACES.into_iter().zip(faces) {
        put!(
            svg,
            r#"<g transform="translate({x} {y})"><path stroke="none" fill="{}" d="M-49-49h98v98h-98z"/>{}</g>"#,
            face.body_colour(),
            face.emblem()
        );
    }
    folds(svg, "M0 0h100M-100 100h300v100h-300zM0 100v100M100 100v100M0 300h100");
    *svg += "</g>";
}

/// A strip that folds into a tent, small enough for a tile of the longest board.
fn standing_token(svg: &mut String, captions: &mut Vec<Caption>, x: i32, seat: u8) {
    let picture = token::picture(seat);
    put!(svg, r#"<g transform="translate({x} 540)">"#);
    *svg += solid!("#fff4d6", "M-134-38h268v76h-268z");
    for angle in [90, 270] {
        put!(
            svg,
            r#"<g transform="rotate({angle})"><g transform="translate(0 32)scale(.7)">{picture}</g></g>"#
        );
        let transform = format!("translate({x} 540)rotate({angle})translate(0 80)");
        captions.push(Caption { subject: Captioned::Token(seat), transform, size: 15 });
    }
    folds(svg, "M-86-38v76M0-38v76M86-38v76");
    *svg += "</g>";
}
