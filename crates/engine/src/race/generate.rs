//! A new board from a number.

use super::board::{Board, SpaceKind};
use super::spiral::{self, Size};
use super::workshop::{Edit, slide_end};
use crate::Random;

/// The fewest and the most of a feature on each level, from level 1. Doors count on their
/// upper level. They and the pits go first, since they need room on two levels.
const QUOTAS: [(SpaceKind, [(u32, u32); 5]); 4] = [
    (SpaceKind::Door, [(0, 0), (1, 1), (2, 2), (1, 2), (1, 2)]),
    (SpaceKind::Pit, [(0, 0), (1, 2), (3, 3), (3, 4), (3, 4)]),
    (SpaceKind::Chest, [(1, 2), (1, 2), (2, 3), (3, 4), (4, 5)]),
    (SpaceKind::Slime, [(1, 1), (1, 2), (2, 2), (2, 3), (3, 4)]),
];

impl Board {
    /// The board for a number: the same one on every machine.
    pub fn generate(size: Size, seed: u64) -> Self {
        let mut random = Random::stream(seed, size.levels().into());
        loop {
            if let Some(board) = attempt(size, &mut random) {
                return board;
            }
        }
    }
}

/// Cuts each level into as many stretches as it gets of a feature, and puts one in each.
fn attempt(size: Size, random: &mut Random) -> Option<Board> {
    let mut board = Board::empty(size);
    for (kind, quotas) in QUOTAS {
        for (level, (fewest, most)) in (1..size.levels() + 1).zip(quotas) {
            let count = (fewest + random.below(most - fewest + 1)) as u8;
            let first = spiral::first_space(level) + 1;
            // A door that led to within a roll or two of Exit would decide the game alone.
            let last = board.exit() - if kind == SpaceKind::Door { 9 } else { 0 };
            let length = spiral::first_space(level + 1).min(last + 1) - first;
            for stretch in 0..count {
                let from = first + length * stretch / count;
                let until = first + length * (stretch + 1) / count;
                let (mut best, mut best_score) = (None, 0);
                for space in (from..until).filter(|&space| suits(&board, kind, space)) {
                    let score = 1 + random.below(100) + 60 * elbow_room(&board, kind, space);
                    if score > best_score {
                        (best, best_score) = (Some(space), score);
                    }
                }
                board.change(placing(kind, best?)).ok()?;
            }
        }
    }
    board.check_length().ok().map(|()| board)
}

const fn placing(kind: SpaceKind, space: u8) -> Edit {
    match kind {
        SpaceKind::Door => Edit::DoorDown(space),
        SpaceKind::Pit => Edit::Pit(space),
        SpaceKind::Chest => Edit::Chest(space),
        _ => Edit::Slime(space),
    }
}

/// Whether a feature would keep the rules here, be easy to read and make a good game.
fn suits(board: &Board, kind: SpaceKind, space: u8) -> bool {
    let other_end = match kind {
        SpaceKind::Door => spiral::below(space),
        SpaceKind::Pit => slide_end(space).ok(),
        _ => Some(space),
    };
    let fits = |space: u8| {
        let mut near = space.saturating_sub(2)..space + 3;
        is_bare(board, space)
            && near.all(|other| board.kind(other) != kind)
            && !makes_a_crowd(board, space)
    };
    fits(space) && other_end.is_some_and(fits)
}

/// Floor that no slide ends on.
fn is_bare(board: &Board, space: u8) -> bool {
    board.kind(space) == SpaceKind::Floor
        && board.spaces().all(|other| board.leads_to(other) != Some(space))
}

fn is_feature(board: &Board, space: u8) -> bool {
    matches!(
        board.kind(space),
        SpaceKind::Chest | SpaceKind::Pit | SpaceKind::Slime | SpaceKind::Door
    )
}

/// Whether a feature here would make three in a row.
fn makes_a_crowd(board: &Board, space: u8) -> bool {
    let feature = |offset: i8| is_feature(board, space.saturating_add_signed(offset));
    feature(-1) && (feature(-2) || feature(1)) || feature(1) && feature(2)
}

/// A point for each neighbour without a feature, and two for no twin across the inner wall.
fn elbow_room(board: &Board, kind: SpaceKind, space: u8) -> u32 {
    let has_twin = spiral::below(space).is_some_and(|below| board.kind(below) == kind);
    let is_clear = |space| u32::from(!is_feature(board, space));
    is_clear(space - 1) + is_clear(space + 1) + 2 * u32::from(!has_twin)
}
