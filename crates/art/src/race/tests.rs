use dungeon_engine::race::{Board, Size, SpaceKind};

use super::print::{board_sheet, cut_outs};
use super::*;
use crate::Ink;
use crate::dice::{self, Face};
use crate::token;

fn boards() -> Vec<Board> {
    let mut boards = Size::ALL.map(|size| Board::generate(size, 1)).to_vec();
    boards.push(Board::standard());
    boards
}

/// The text between each `before` and the next quote or bracket.
fn values<'a>(svg: &'a str, before: &str) -> Vec<&'a str> {
    svg.split(before).skip(1).map(|rest| rest.split(['"', ')']).next().unwrap()).collect()
}

fn assert_all_differ(items: impl Iterator<Item = impl PartialEq>) {
    let items: Vec<_> = items.collect();
    assert!(items.iter().enumerate().all(|(index, item)| !items[..index].contains(item)));
}

#[test]
fn every_picture_is_self_contained_and_fits_a_strict_content_policy() {
    for board in boards() {
        let [page, pieces] = [board_sheet, cut_outs].map(|sheet| sheet(&board, Ink::Colour).markup);
        for svg in [picture(&board), page, pieces, feature_picture(SpaceKind::Exit)] {
            assert!(!svg.contains("style"));
            assert_eq!(svg.matches("<g").count(), svg.matches("</g>").count());
            let ids = values(&svg, " id=\"");
            for used in [values(&svg, "href=\"#"), values(&svg, "url(#")].concat() {
                assert!(ids.contains(&used), "{used}");
            }
        }
    }
}

#[test]
fn each_door_and_chest_has_a_part_that_swings() {
    use Hinged::{Chest, Door};
    let hinges = hinges(&"3-c2d18c20d41-pit3-open3".parse().unwrap());
    let opened: Vec<_> = hinges.iter().map(|hinge| hinge.opens).collect();
    assert_eq!(opened, [Chest(2), Door(4), Door(19), Chest(20), Door(58), Door(58)]);
}

#[test]
fn every_space_shows_its_number_and_the_picture_has_no_words() {
    let svg = picture(&Board::standard());
    let texts = svg.split("</text>").filter_map(|piece| piece.rsplit('>').next());
    let numbers: Vec<u8> =
        texts.filter(|text| !text.is_empty()).map(|text| text.parse().unwrap()).collect();
    assert_eq!(numbers, Vec::from_iter(1..=93));
}

#[test]
fn tokens_stand_apart_and_inside_the_picture() {
    for board in boards() {
        let view: Vec<i32> = view_box(&board).split(' ').map(|n| n.parse().unwrap()).collect();
        let at_start = (0..4).map(|seat| token_centre(&board, 0, seat));
        let on_the_way = (1..=board.exit()).map(|space| token_centre(&board, space, 0));
        let outside = (0..4).map(|slot| token_centre(&board, board.exit() + 1, slot));
        let centres: Vec<_> = at_start.chain(on_the_way).chain(outside).collect();
        for (index, &(x, y)) in centres.iter().enumerate() {
            assert!((44..view[2] - 44).contains(&(x - view[0])));
            assert!((44..view[3] - 44).contains(&(y - view[1])));
            assert!(
                centres[..index].iter().all(|to| (to.0 - x).abs().max((to.1 - y).abs()) >= 100)
            );
        }
    }
}

#[test]
fn outlines_cover_the_room_a_tile_and_a_flight_of_steps() {
    let outlines = [0, 1, 13].map(|space| outline(&Board::standard(), space));
    assert_eq!(
        outlines,
        ["M400 400h200v200h-200z", "M400 300h100v100h-100z", "M300 200h200v100h-200z"]
    );
}

#[test]
fn seats_differ_in_shape_and_colour_and_dice_in_their_faces() {
    assert_all_differ((0..10).map(token::shape));
    assert_all_differ((0..10).map(token::colour));
    assert_eq!([0, 1, 2, 3].map(token::colour_name), ["red", "green", "blue", "yellow"]);
    assert_all_differ([Face::Stone, Face::Pit, Face::Closed, Face::Open].map(dice::picture).iter());
    for pips in 1..=6 {
        assert_eq!(dice::picture(Face::Pips(pips)).matches("<circle").count(), usize::from(pips));
    }
}

#[test]
fn printed_dice_have_the_boards_faces() {
    let svg = cut_outs(&"3--pit1-open4".parse().unwrap(), Ink::Colour).markup;
    let faces = [Face::Pit, Face::Stone, Face::Open, Face::Closed];
    assert_eq!(faces.map(|face| svg.matches(&face.emblem()).count()), [1, 5, 4, 2]);
}

#[test]
fn outline_sheets_use_no_colour() {
    let board = Board::standard();
    let svg = board_sheet(&board, Ink::Outline).markup + &cut_outs(&board, Ink::Outline).markup;
    for paint in [values(&svg, "fill=\""), values(&svg, "stroke=\"")].concat() {
        assert!(["none", "#fff", "#ccc", "#000", brush::INK].contains(&paint), "{paint}");
    }
}
