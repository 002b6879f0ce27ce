//! How a game is likely to go: who wins, how long it takes and where tokens land.

use super::solo::{self, Outcomes, TokenStage, WaysOut};
use super::{Board, MAX_SEATS, Position, Prompt, Race};
use crate::{Game, Seat};

const SEATS: usize = MAX_SEATS as usize;
/// A forecast stops once a game is less likely than this to be still going.
const TAIL: f32 = 0.001;
/// A smaller chance than this is not followed further.
const NEGLIGIBLE: f32 = 1e-6;

/// What to expect of a board, when everybody uses the doors well.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The average length of a game, in rounds.
    pub rounds: f32,
    /// For each space, how often a token lands on it in an average game.
    pub landings: Vec<f32>,
}

/// One token's future: its chance of being at each stage on each space.
struct Cloud<'a> {
    /// For each space, its longest move and what follows a landing.
    spaces: &'a [(u8, Outcomes)],
    chances: [[f32; 256]; 3],
    /// The chance that the token is still in the dungeon.
    inside: f32,
}

fn model(board: &Board, solo: &WaysOut) -> Vec<(u8, Outcomes)> {
    let space = |space| (solo::longest_move(board, space), solo.after_landing(board, space));
    board.spaces().map(space).collect()
}

impl<'a> Cloud<'a> {
    fn new(spaces: &'a [(u8, Outcomes)], start: &[(f32, TokenStage, u8)]) -> Self {
        let mut cloud = Self { spaces, chances: [[0.0; 256]; 3], inside: 1.0 };
        cloud.spread(1.0, start);
        cloud
    }

    fn spread(&mut self, chance: f32, outcomes: &[(f32, TokenStage, u8)]) {
        for &(share, stage, space) in outcomes {
            self.chances[stage as usize][usize::from(space)] += chance * share;
        }
    }

    fn take(&mut self, stage: TokenStage, space: usize) -> Option<f32> {
        let chance = std::mem::take(&mut self.chances[stage as usize][space]);
        (chance > NEGLIGIBLE).then_some(chance)
    }

    /// Adds this token's chance of standing on each space, given that it is still inside.
    fn add_presence(&self, taken: &mut [f32]) {
        let scale = 1.0 / self.inside;
        for (taken, chance) in taken.iter_mut().zip(&self.chances[TokenStage::Moving as usize]) {
            *taken += scale * chance;
        }
    }

    /// Plays one turn among rivals that hold each space with the chance in `taken`. Adds its
    /// landings times `weight`, and returns the chance of getting out.
    fn turn(&mut self, taken: &[f32], weight: f32, landings: &mut [f32; 256]) -> f32 {
        let mut next_sweep = Some(0);
        while let Some(first) = next_sweep.take() {
            for (space, (reach, outcomes)) in self.spaces.iter().enumerate().skip(first) {
                if let Some(chance) = self.take(TokenStage::Landing, space) {
                    let pushed_on = chance * taken[space].min(1.0);
                    self.chances[TokenStage::Landing as usize][space + 1] += pushed_on;
                    let chance = chance - pushed_on;
                    landings[space] += weight * chance;
                    self.spread(chance, outcomes);
                    let (share, stage, to) = outcomes[0];
                    let to = usize::from(to);
                    match stage {
                        // A fall ends behind the sweep, so another must follow.
                        TokenStage::Landing => next_sweep = Some(next_sweep.unwrap_or(to).min(to)),
                        // The far side of a door does not act, but a token has landed there.
                        _ => landings[to] += weight * chance * share,
                    }
                }
                if let Some(chance) = self.take(TokenStage::Moving, space) {
                    let ahead = &mut self.chances[TokenStage::Landing as usize][space + 1..];
                    for landing in &mut ahead[..usize::from(*reach)] {
                        *landing += chance / f32::from(*reach);
                    }
                }
            }
        }
        self.chances.swap(TokenStage::Moving as usize, TokenStage::Resting as usize);
        let count = self.spaces.len();
        self.inside = self.chances[TokenStage::Moving as usize][..count].iter().sum();
        let beyond = &mut self.chances[TokenStage::Landing as usize][count..count + 6];
        beyond.iter_mut().map(std::mem::take).sum()
    }
}

/// The sum of all games between tokens that take turns, each taken to be independent of the rest.
struct Playout {
    wins: [f32; SEATS],
    rounds: f32,
    landings: [f32; 256],
}

impl Playout {
    fn of(clouds: &mut [Cloud]) -> Self {
        let mut playout = Self { wins: [0.0; SEATS], rounds: 0.0, landings: [0.0; 256] };
        let mut going = 1.0;
        while going > TAIL {
            playout.rounds += going;
            for mover in 0..clouds.len() {
                if going > 0.0 {
                    going = playout.turn(clouds, mover, going);
                }
            }
        }
        playout
    }

    /// Takes the chance that the game is still going, and returns it as it is after this turn.
    fn turn(&mut self, clouds: &mut [Cloud], mover: usize, going: f32) -> f32 {
        let mut taken = [0.0; 256];
        for rival in (0..clouds.len()).filter(|&seat| seat != mover) {
            clouds[rival].add_presence(&mut taken[..clouds[rival].spaces.len()]);
        }
        let cloud = &mut clouds[mover];
        let rivals_inside = going / cloud.inside;
        self.wins[mover] += rivals_inside * cloud.turn(&taken, rivals_inside, &mut self.landings);
        rivals_inside * cloud.inside
    }
}

impl Board {
    /// The length and the landings of a game for two to four seats.
    pub fn analyse(&self, seats: u8) -> Analysis {
        let solo = WaysOut::solve(self).unwrap_or_else(|_| unreachable!());
        let spaces = model(self, &solo);
        let mut clouds = Vec::new();
        for _ in 0..seats.clamp(1, MAX_SEATS) {
            clouds.push(Cloud::new(&spaces, &[(1.0, TokenStage::Moving, 0)]));
        }
        let Playout { rounds, landings, .. } = Playout::of(&mut clouds);
        Analysis { rounds, landings: landings[..spaces.len()].to_vec() }
    }
}

impl Race {
    pub(super) fn forecast(&self, position: &Position) -> Vec<f32> {
        let seats = usize::from(self.seats);
        let mut chances = vec![0.0; seats];
        if let Some(winner) = self.first_out(position) {
            chances[winner.index()] = 1.0;
            return chances;
        }
        let mut goes_first = [0.0; SEATS];
        match position.prompt {
            Prompt::OpeningRoll => position.opening.add_chances(1.0, &mut goes_first),
            _ => goes_first[position.turn.index()] = 1.0,
        }
        let mut known = None;
        for first in (0..seats).filter(|&first| goes_first[first] > 0.0) {
            // With no head starts, it makes no odds which seat is first.
            let by_order = known.filter(|_| position.tokens == 0).unwrap_or_else(|| {
                self.chances_in_order_of_play(&Position { turn: Seat(first as u8), ..*position })
            });
            known = Some(by_order);
            let total: f32 = by_order.iter().sum();
            for order in 0..seats {
                chances[(first + order) % seats] += goes_first[first] * by_order[order] / total;
            }
        }
        chances
    }

    /// The chances of the seat in play and of those that follow it.
    fn chances_in_order_of_play(&self, position: &Position) -> [f32; SEATS] {
        let (spaces, here) = (model(&self.board, &self.solo), position.here());
        let about_to_move = |seat| {
            let space = position.space(seat);
            if position.is_unmoved(seat) {
                // Even on slime it has a whole roll.
                Cloud::new(
                    &spaces,
                    &[1, 2, 3, 4, 5, 6].map(|pips| (1.0 / 6.0, TokenStage::Landing, space + pips)),
                )
            } else {
                Cloud::new(&spaces, &[(1.0, TokenStage::Moving, space)])
            }
        };
        let mut clouds = vec![match position.prompt {
            Prompt::PitDie | Prompt::DoorChoice => {
                Cloud::new(&spaces, &[(1.0, TokenStage::Landing, here)])
            }
            Prompt::DoorDie => Cloud::new(&spaces, &solo::after_landing(&self.board, here, true)),
            _ => about_to_move(position.turn),
        }];
        for order in 1..self.seat_count() {
            clouds.push(about_to_move(Seat((position.turn.0 + order) % self.seats)));
        }
        Playout::of(&mut clouds).wins
    }
}
