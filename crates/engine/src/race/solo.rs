//! The way out for a token that has the board to itself, worked out exactly.
//!
//! Rivals only ever push a token on by a space or so, so the bot and the limit on a board's
//! length both rest on this model. The forecasts add the rivals to it.

use super::{Board, SpaceKind};
use crate::Cause;

/// No space of a board may be further than this from the way out, in moves on average.
const MOST_MOVES: f32 = 200.0;
/// Each sweep follows a token through one more fall. A board within the limit needs fewer.
const MOST_SWEEPS: u32 = 1000;

/// Where a token is in its turn.
#[derive(Clone, Copy, Debug)]
pub(super) enum TokenStage {
    /// About to move.
    Moving,
    /// Just arrived, before the space acts.
    Landing,
    /// Its turn is over.
    Resting,
}

/// The two things that may follow a landing: each a chance, a stage and a space.
pub(super) type Outcomes = [(f32, TokenStage, u8); 2];

/// How many spaces a move from here may cover, each as likely as the next.
pub(super) fn longest_move(board: &Board, space: u8) -> u8 {
    if board.kind(space) == SpaceKind::Slime { 1 } else { 6 }
}

pub(super) fn after_landing(board: &Board, space: u8, tries_door: bool) -> Outcomes {
    let to = board.leads_to(space).unwrap_or(space);
    let (stage, faces, otherwise) = match board.kind(space) {
        SpaceKind::Chest => (TokenStage::Moving, 0, space),
        SpaceKind::Pit => (TokenStage::Landing, board.pit_faces(), space + 1),
        SpaceKind::Door if tries_door => (TokenStage::Resting, board.open_faces(), space),
        SpaceKind::Start
        | SpaceKind::Floor
        | SpaceKind::Steps
        | SpaceKind::Slime
        | SpaceKind::Door
        | SpaceKind::Exit => (TokenStage::Resting, 0, space),
    };
    let chance = f32::from(faces) / 6.0;
    [(chance, stage, to), (1.0 - chance, stage, otherwise)]
}

/// What is left of the way out, on average.
#[derive(Clone, Copy, Debug, Default)]
struct WayOut {
    turns: f32,
    /// More than the turns, by the moves that chests give.
    moves: f32,
}

impl WayOut {
    fn add(&mut self, chance: f32, other: Self) {
        self.turns += chance * other.turns;
        self.moves += chance * other.moves;
    }
}

/// The way out from each space, for a token whose turn has ended there and that uses doors well.
#[derive(Clone, Debug)]
pub(super) struct WaysOut(Vec<WayOut>);

impl WaysOut {
    /// Sweeps from Exit back to the start until the figures settle.
    pub fn solve(board: &Board) -> Result<Self, Cause> {
        let room = usize::from(board.exit()) + 7;
        let mut solo = Self(vec![WayOut::default(); room]);
        let mut landing = solo.0.clone();
        for _ in 0..MOST_SWEEPS {
            let (mut change, mut longest) = (0.0, WayOut::default());
            for space in board.spaces().rev() {
                let (index, reach) = (usize::from(space), longest_move(board, space));
                let mut way = WayOut { turns: 1.0, moves: 1.0 };
                for &ahead in &landing[index + 1..][..usize::from(reach)] {
                    way.add(1.0 / f32::from(reach), ahead);
                }
                change = (way.moves - solo.0[index].moves).abs().max(change);
                longest.turns = longest.turns.max(way.turns);
                longest.moves = longest.moves.max(way.moves);
                solo.0[index] = way;

                let mut way = WayOut::default();
                for (chance, stage, to) in solo.after_landing(board, space) {
                    let (rested, landed) = (solo.0[usize::from(to)], landing[usize::from(to)]);
                    let after = match stage {
                        TokenStage::Moving => WayOut { turns: rested.turns - 1.0, ..rested },
                        TokenStage::Landing => landed,
                        TokenStage::Resting => rested,
                    };
                    way.add(chance, after);
                }
                landing[index] = way;
            }
            let settled = change < 0.001;
            if settled && longest.moves <= MOST_MOVES {
                return Ok(solo);
            } else if settled || longest.turns > MOST_MOVES {
                break;
            }
        }
        Err(Cause::BoardTooLong)
    }

    /// The turns that a token resting on a space still needs, on average.
    pub fn turns(&self, space: u8) -> f32 {
        self.0[usize::from(space)].turns
    }

    /// Whether the far side of a space's door is nearer the way out.
    pub fn tries_door(&self, board: &Board, space: u8) -> bool {
        board.leads_to(space).is_some_and(|to| self.turns(to) < self.turns(space))
    }

    pub fn after_landing(&self, board: &Board, space: u8) -> Outcomes {
        after_landing(board, space, self.tries_door(board, space))
    }
}
