//! The rules that every Race board keeps, whether it is fixed, generated, edited or read.

use dungeon_engine::race::{Board, Edit, Race, Setup, Size, SpaceKind};
use dungeon_engine::{Actor, Advisor, Cause, Game, Random, Skill};

const FEATURES: [SpaceKind; 4] =
    [SpaceKind::Chest, SpaceKind::Pit, SpaceKind::Slime, SpaceKind::Door];

fn spaces_of(board: &Board, kind: SpaceKind) -> Vec<u8> {
    board.spaces().filter(|&space| board.kind(space) == kind).collect()
}

fn tiles_apart(board: &Board, a: u8, b: u8) -> u8 {
    let (a, b) = (board.cell(a), board.cell(b));
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

/// Judges a board by its tiles' places alone, without the engine's own checks.
fn assert_lawful(board: &Board) {
    for space in board.spaces() {
        let kind = board.kind(space);
        assert_eq!(
            board.leads_to(space).is_some(),
            matches!(kind, SpaceKind::Pit | SpaceKind::Door)
        );
        let Some(to) = board.leads_to(space) else { continue };
        assert_eq!(tiles_apart(board, space, to), 1, "{board}: {space}");
        assert_eq!(board.level(space).abs_diff(board.level(to)), 1, "{board}: {space}");
        if kind == SpaceKind::Door {
            assert_eq!((board.kind(to), board.leads_to(to)), (SpaceKind::Door, Some(space)));
        } else {
            assert!(0 < to && to < space, "{board}: {space}");
            assert!(
                (to..=to + 3).all(|end| board.kind(end) != SpaceKind::Steps),
                "{board}: {space}"
            );
        }
    }
    assert_eq!(board.to_string().parse().as_ref(), Ok(board));
}

fn assert_well_stocked(board: &Board) {
    for kind in FEATURES {
        assert!(spaces_of(board, kind).len() >= 4, "{board} lacks {kind:?}");
    }
    let last_pit = *spaces_of(board, SpaceKind::Pit).last().unwrap();
    assert_eq!(board.level(last_pit), board.size().levels(), "{board}");
}

fn assert_bots_finish(board: Board, random: &mut Random) {
    let race = Race::new(Setup { board, seats: 2 + random.below(3) as u8 }).unwrap();
    let mut position = race.start();
    for _ in 0..20_000 {
        let step = match race.actor(&position) {
            Actor::Nobody => return,
            Actor::Seat(_) => race.advise(&position, Skill::Normal, 0).step,
            _ => race.random_step(&position, random).unwrap(),
        };
        race.apply(&mut position, step, &mut ()).unwrap();
        assert_eq!(race.restore(race.snapshot(&position)), Ok(position));
    }
    panic!("no end on {}", race.board());
}

#[test]
fn the_spiral_winds_clockwise_over_every_tile_once() {
    for (size, exit) in Size::ALL.into_iter().zip([58, 93, 136]) {
        let (board, levels) = (Board::empty(size), size.levels());
        let mut tiles = [(0, 1), (1, 1), (1, 0)].map(|(x, y)| (levels + x, levels + y)).to_vec();
        for space in board.spaces() {
            let (x, y) = board.cell(space);
            tiles.push((x, y));
            if board.kind(space) == SpaceKind::Steps && space > 1 {
                tiles.push((x + 1, y));
            }
        }
        assert!(tiles.windows(2).all(|t| t[0].0.abs_diff(t[1].0) + t[0].1.abs_diff(t[1].1) == 1));
        assert_eq!(board.cell(2), (levels + 1, levels - 1));
        tiles.sort_unstable();
        let side = 0..2 * levels + 2;
        let grid: Vec<_> = side.clone().flat_map(|x| side.clone().map(move |y| (x, y))).collect();
        assert_eq!(tiles, grid);
        assert_eq!(
            (board.exit(), board.kind(exit), board.level(exit)),
            (exit, SpaceKind::Exit, levels)
        );
    }
}

#[test]
fn the_standard_board_is_pinned() {
    let board = Board::standard();
    assert_eq!(
        board.to_string(),
        "4-c2s8c10s16d18c21p23s28c30p34c38d41s44p46d49c52p53s56\
         c61d64s67p70d73c77s79p82c85p88s91-pit3-open3"
    );
    assert_lawful(&board);
    assert_well_stocked(&board);
    let steps = spaces_of(&board, SpaceKind::Steps);
    assert_eq!(steps, [1, 13, 32, 59]);
    assert_eq!(steps.iter().map(|&space| board.level(space)).collect::<Vec<_>>(), [1, 2, 3, 4]);
    assert_eq!((board.kind(0), board.level(0)), (SpaceKind::Start, 0));
}

#[test]
fn a_thousand_seeds_of_each_size_give_different_lawful_boards_that_bots_finish() {
    for size in Size::ALL {
        let mut texts = std::collections::HashSet::new();
        for seed in 0..1000 {
            let board = Board::generate(size, seed);
            assert_eq!(board.size(), size);
            assert_lawful(&board);
            assert_well_stocked(&board);
            texts.insert(board.to_string());
            assert_bots_finish(board, &mut Random::new(seed));
        }
        assert_eq!(texts.len(), 1000);
        assert!(texts.contains(&Board::generate(size, 7).to_string()));
    }
}

#[test]
fn a_placing_that_breaks_a_rule_is_refused_with_the_reason() {
    let mut board: Board = "3-c4c38c36-pit3-open3".parse().unwrap();
    let before = board.clone();
    for (edit, reason) in [
        (Edit::Chest(59), Cause::NoSuchSpace),
        (Edit::Pit(255), Cause::NoSuchSpace),
        (Edit::Door(255), Cause::NoSuchSpace),
        (Edit::Slime(0), Cause::FixedSpace),
        (Edit::Pit(13), Cause::FixedSpace),
        (Edit::Clear(58), Cause::FixedSpace),
        (Edit::Pit(4), Cause::PitOnBottomLevel),
        (Edit::Pit(16), Cause::PitInCorner),
        (Edit::Pit(33), Cause::SlideNearSteps),
        (Edit::Pit(28), Cause::SlideNearSteps),
        (Edit::Pit(30), Cause::SlideNearSteps),
        (Edit::Door(37), Cause::DoorToNowhere),
        (Edit::Door(33), Cause::DoorToNowhere),
        (Edit::DoorDown(5), Cause::DoorToNowhere),
        (Edit::DoorDown(18), Cause::DoorBlocked),
        (Edit::Door(16), Cause::DoorBlocked),
        (Edit::PitFaces(6), Cause::NoStoneFace),
        (Edit::PitFaces(7), Cause::TooManyFaces),
        (Edit::OpenFaces(7), Cause::TooManyFaces),
    ] {
        assert_eq!(board.edit(edit), Err(reason), "{edit:?}");
        assert_eq!(board, before);
    }
}

#[test]
fn a_door_is_placed_and_removed_as_a_pair() {
    let mut board = Board::empty(Size::Short);
    let mut after = |edit| {
        board.edit(edit).unwrap();
        board.to_string()
    };
    assert_eq!(after(Edit::Door(18)), "3-d40-pit3-open3");
    assert_eq!(after(Edit::Chest(40)), "3-c40-pit3-open3");
    assert_eq!(after(Edit::Door(18)), "3-d18c40-pit3-open3");
    assert_eq!(after(Edit::Clear(4)), "3-c40-pit3-open3");
    assert_eq!(after(Edit::OpenFaces(6)), "3-c40-pit3-open6");
}

#[test]
fn a_board_that_would_take_absurdly_long_is_refused() {
    let mut board: Board = "5--pit5-open3".parse().unwrap();
    let too_long = board.spaces().find(|&s| board.edit(Edit::Pit(s)) == Err(Cause::BoardTooLong));
    assert!(too_long.is_some() && board.analyse(2).rounds < 200.0);

    // Chests make this a single turn, but one of thousands of rolls.
    let chests: String = (14..32).map(|space| format!("c{space}")).collect();
    let text = format!("3-{chests}c33c34c35c36c37p38p39p40p41p42p43-pit5-open3");
    assert_eq!(text.parse::<Board>(), Err(Cause::BoardTooLong));
}

#[test]
fn any_run_of_edits_leaves_a_lawful_board_that_bots_finish() {
    let mut random = Random::new(1);
    for size in Size::ALL.repeat(8) {
        let mut board = Board::empty(size);
        for _ in 0..random.below(200) {
            let (space, faces) = (random.below(140) as u8, random.below(8) as u8);
            let placings = [Edit::Chest, Edit::Pit, Edit::Slime, Edit::Door, Edit::Clear];
            let mut edits = placings.map(|placing| placing(space)).repeat(3);
            edits.extend([Edit::PitFaces(faces), Edit::OpenFaces(faces)]);
            let before = board.clone();
            if board.edit(random.pick(&edits).unwrap()).is_err() {
                assert_eq!(board, before);
            }
        }
        assert_lawful(&board);
        assert_bots_finish(board, &mut random);
    }
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    for (text, cause) in [
        ("6--pit3-open3", Cause::BoardLevels),
        ("3-x4-pit3-open3", Cause::BoardGarbled),
        ("3-c4é-pit3-open3", Cause::BoardGarbled),
        ("3-c0004-pit3-open3", Cause::BoardGarbled),
        ("3--pit3-open3-", Cause::BoardGarbled),
        ("3-c260-pit3-open3", Cause::NoSuchSpace),
        ("3-c4s4-pit3-open3", Cause::BoardSpaceCrowded),
        ("3-d18c4-pit3-open3", Cause::BoardSpaceCrowded),
        ("3-c4d18-pit3-open3", Cause::DoorBlocked),
        ("3-p5-pit3-open3", Cause::PitOnBottomLevel),
        ("3--pit6-open3", Cause::NoStoneFace),
    ] {
        assert_eq!(text.parse::<Board>(), Err(cause), "{text}");
        assert!(serde_json::from_value::<Board>(text.into()).is_err(), "{text}");
    }
    let whole = Board::standard().to_string();
    assert!((0..whole.len()).all(|end| whole[..end].parse::<Board>().is_err()));
}
