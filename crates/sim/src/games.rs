//! Playing one game to its end.

use dungeon_engine::crawl::{self, Crawl, Ending};
use dungeon_engine::race::{self, Race};
use dungeon_engine::review::Judge;
use dungeon_engine::{Actor, Events, Party, Player, Random, Seat, Skill};

use crate::report::Fallible;

/// Far more steps than any game that will end.
const MAX_STEPS: u32 = 1_000_000;

/// What the simulator needs to know of a game, beyond its rules.
pub trait Simulated: Judge {
    /// The round that a game has reached after so many turns.
    fn round(&self, position: &Self::Position, turns: u32) -> u32;

    /// Whether it was stopped by a limit on its length.
    fn hit_limit(&self, position: &Self::Position) -> bool;
}

impl Simulated for Race {
    fn round(&self, _: &race::Position, turns: u32) -> u32 {
        turns.div_ceil(dungeon_engine::Game::seat_count(self).into())
    }

    fn hit_limit(&self, _: &race::Position) -> bool {
        false
    }
}

impl Simulated for Crawl {
    fn round(&self, position: &crawl::Position, _: u32) -> u32 {
        position.round().into()
    }

    fn hit_limit(&self, position: &crawl::Position) -> bool {
        self.ending(position) == Some(Ending::LastRound) && !self.is_lost(position)
    }
}

/// How a game went.
#[derive(Clone, Copy)]
pub struct Played {
    /// The first of the seats, in a tie.
    pub winner: Seat,
    /// False for a solo game that was lost.
    pub won: bool,
    /// The seat that won the opening roll.
    pub first: Seat,
    pub rounds: u32,
    /// The turns played, without those that were lost.
    pub turns: u32,
    pub hit_limit: bool,
}

struct Turns<G: Simulated> {
    begun: fn(&G::Event) -> Option<Seat>,
    first: Option<Seat>,
    count: u32,
}

impl<G: Simulated> Events<G::Event> for Turns<G> {
    fn emit(&mut self, event: G::Event) {
        if let Some(seat) = (self.begun)(&event) {
            self.first.get_or_insert(seat);
            self.count += 1;
        }
    }
}

/// Has bots of these skills play a game. `watch` sees the position before each step.
pub fn play_out<G: Simulated>(
    game: &G,
    skills: &[Skill],
    random: &mut Random,
    watch: impl FnMut(&G::Position),
) -> Fallible<Played> {
    play_from(game, game.start(), skills, random, watch)
}

/// The same from any position. Turns are counted from there.
pub fn play_from<G: Simulated>(
    game: &G,
    mut position: G::Position,
    skills: &[Skill],
    random: &mut Random,
    mut watch: impl FnMut(&G::Position),
) -> Fallible<Played> {
    let mut turns = Turns::<G> { begun: G::turn_begun, first: None, count: 0 };
    for _ in 0..MAX_STEPS {
        if game.actor(&position) == Actor::Nobody {
            let winner = game.winner(&position);
            return Ok(Played {
                winner: winner.unwrap_or_default(),
                won: winner.is_some(),
                first: turns.first.unwrap_or_default(),
                rounds: game.round(&position, turns.count),
                turns: turns.count,
                hit_limit: game.hit_limit(&position),
            });
        }
        watch(&position);
        let step = match game.actor(&position) {
            Actor::Seat(seat) => game.advise(&position, skills[seat.index()], random.seed()).step,
            _ => game.random_step(&position, random).ok_or("no step is legal")?,
        };
        game.apply(&mut position, step, &mut turns).map_err(|refusal| {
            format!("the step {step} was refused: {}", crate::words::explained(&refusal))
        })?;
    }
    Err(format!("a game had not ended after {MAX_STEPS} steps").into())
}

/// A table of bots with these names and skills.
pub fn bots(seats: impl IntoIterator<Item = (String, Skill)>) -> Party {
    Party::of((0..).zip(seats).map(|(token, (name, skill))| Player {
        name: name.into(),
        bot: Some(skill),
        token,
    }))
}
