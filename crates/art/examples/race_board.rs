//! Prints a page of the Race's pictures, to look at in a browser.
//!
//! `cargo run -p dungeon-art --example race_board -- VIEW > page.html`, where the view is
//! `board`, `pieces`, `colour` or `outline` (the print sheets), or `short`, `standard` or `long`
//! (twenty generated boards). A board's text may follow.

use std::error::Error;

use dungeon_art::Ink;
use dungeon_art::dice::{self, Face};
use dungeon_art::race::print::{board_sheet, cut_outs};
use dungeon_art::{race, token};
use dungeon_engine::race::{Board, Size, SpaceKind};

fn svg(width: &str, view_box: &str, inside: &str) -> String {
    format!(r#"<svg width="{width}" viewBox="{view_box}">{inside}</svg> "#)
}

fn in_play(board: &Board) -> String {
    let mut picture = race::picture(board);
    for (seat, space) in (0..).zip([0, 13, 41, board.exit() + 1]) {
        let (x, y) = race::token_centre(board, space, seat);
        let token = token::picture(seat);
        picture += &format!(r#"<g transform="translate({x} {y})">{token}</g>"#);
    }
    svg("100%", &race::view_box(board), &picture)
}

fn pieces() -> String {
    use SpaceKind::{Chest, Door, Exit, Floor, Pit, Slime, Start, Steps};
    let tiles = [Start, Floor, Steps, Chest, Pit, Slime, Door, Exit].map(race::feature_picture);
    let special = [Face::Stone, Face::Pit, Face::Closed, Face::Open];
    let dice = (1..=6).map(Face::Pips).chain(special).map(dice::picture);
    let squares = dice.chain(tiles).map(|inside| svg("9%", "0 0 100 100", &inside));
    let tokens = (0..10).map(|seat| svg("9%", "-44 -42 88 88", &token::picture(seat)));
    tokens.chain(squares).collect()
}

fn contact_sheet(size: Size) -> String {
    let boards = (0..20).map(|seed| Board::generate(size, seed));
    boards.map(|board| svg("19.5%", &race::view_box(&board), &race::picture(&board))).collect()
}

fn printed(board: &Board, ink: Ink) -> String {
    let sheets = [board_sheet(board, ink), cut_outs(board, ink)];
    let [board, pieces] = sheets.map(|sheet| svg("190mm", &sheet.view_box, &sheet.markup));
    format!("{board}<section>{pieces}</section>")
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let view = arguments.next();
    let board = arguments.next().map_or(Ok(Board::standard()), |text| text.parse())?;
    let body = match view.as_deref().unwrap_or("board") {
        "board" => in_play(&board),
        "pieces" => pieces(),
        "colour" => printed(&board, Ink::Colour),
        "outline" => printed(&board, Ink::Outline),
        "short" => contact_sheet(Size::Short),
        "standard" => contact_sheet(Size::Standard),
        "long" => contact_sheet(Size::Long),
        other => return Err(format!("there is no view called {other}").into()),
    };
    println!(
        "<!doctype html><style>body{{margin:0}} @media screen{{body{{background:#17110d}}}} \
         @page{{margin:10mm}} section{{break-before:page}}</style>{body}"
    );
    Ok(())
}
