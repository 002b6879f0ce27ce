//! Each seat's way through a game, and what it teaches.

use dungeon_engine::crawl::estimator::{Curve, HORIZON, Inputs, MARKS};
use dungeon_engine::crawl::{Crawl, Ending, Position, Prompt, Roll};
use dungeon_engine::{Actor, Advisor, Game, Random, Seat, Skill};

use crate::report::Fallible;

const SEATS_PLAYED: u8 = 32;
/// How much of a target is what really followed, and not the next round's estimate. Estimates carry
/// less luck than results do.
const TRUST_IN_PLAY: f32 = 0.7;

pub struct Career {
    /// Once in each round and at the end: the turns that the seat has taken, and its inputs.
    pub rounds: Vec<(u16, Inputs)>,
    /// Whether it won. None if a rival or the clock stopped the game while it still might have.
    won: Option<bool>,
}

/// Has normal bots play some games at a table.
pub fn play(game: &Crawl, random: &mut Random) -> Fallible<Vec<Career>> {
    let mut careers = Vec::new();
    for played in 0..SEATS_PLAYED / game.seat_count() {
        let mut rounds = vec![Vec::new(); game.seat_count().into()];
        let mut note = |position: &Position| {
            rounds
                .iter_mut()
                .zip(game.estimator_inputs(position))
                .for_each(|(all, it)| all.push(it));
        };
        let (watched, mut noted, mut position) =
            (Seat(played % game.seat_count()), 0, game.start());
        while game.actor(&position) != Actor::Nobody {
            let has_begun = position.prompt() != Prompt::Roll(Roll::Opening);
            if has_begun && position.turn_seat() == watched && position.round() > noted {
                noted = position.round();
                note(&position);
            }
            let step = match game.actor(&position) {
                Actor::Seat(_) => game.advise(&position, Skill::Normal, random.seed()).step,
                _ => game.random_step(&position, random).ok_or("no step is legal")?,
            };
            game.apply(&mut position, step, &mut ())?;
        }
        note(&position);
        for (seat, rounds) in game.seats().zip(rounds) {
            let won = match game.ending(&position) {
                _ if game.winner(&position) == Some(seat) => Some(true),
                Some(Ending::Slain | Ending::Emptied) => Some(false),
                Some(Ending::Home(_) | Ending::LastRound) | None => None,
            };
            careers.push(Career { rounds, won });
        }
    }
    Ok(careers)
}

impl Career {
    /// Each round's inputs with its target, given what the network says now: TD(λ), on whole curves.
    pub fn examples<'a>(
        &'a self,
        said: &'a [[f32; MARKS.len()]],
    ) -> impl Iterator<Item = (&'a Inputs, [f32; MARKS.len()])> {
        let last = self.rounds.len() - 1;
        let mut later = match self.won {
            Some(won) => Curve([won.into(); HORIZON]),
            None => Curve::through(&said[last]),
        };
        (0..last).rev().map(move |round| {
            let (turns, inputs) = &self.rounds[round];
            later = later.delayed(self.rounds[round + 1].0.saturating_sub(*turns).into());
            let target = MARKS.map(|mark| later.0[usize::from(mark)]);
            for (later, said) in later.0.iter_mut().zip(Curve::through(&said[round]).0) {
                *later = said + TRUST_IN_PLAY * (*later - said);
            }
            (inputs, target)
        })
    }
}
