//! The rules' speed, and their use of memory.

use std::hint::black_box;

use dungeon_engine::{Game, Random};

use super::{Figure, milliseconds};

const SAMPLES: usize = 5;
const SAMPLE_MS: f64 = 400.;
/// Enough steps that reading the clock between them costs nothing.
const BATCH: u64 = 1_000_000;
const COPIES: u32 = 100_000;

/// Plays one game at random, and counts its steps.
#[inline]
pub fn random_game<G: Game>(game: &G, random: &mut Random) -> u64 {
    let (mut position, mut steps) = (game.start(), 0);
    while let Some(step) = game.random_step(&position, random) {
        game.apply(&mut position, step, &mut ()).expect("a random step is legal");
        steps += 1;
    }
    black_box(&position);
    steps
}

/// The median of several samples.
pub fn steps_per_second<G: Game>(game: &G) -> f64 {
    let mut random = Random::new(1);
    let mut samples = [0.; SAMPLES].map(|_| {
        let (mut steps, mut spent) = (0, 0.);
        while spent < SAMPLE_MS {
            let goal = steps + BATCH;
            spent += milliseconds(|| {
                while steps < goal {
                    steps += random_game(game, &mut random);
                }
            })
            .1;
        }
        1000. * steps as f64 / spent
    });
    samples.sort_by(f64::total_cmp);
    samples[SAMPLES / 2]
}

pub fn memory<G: Game>(name: &str, game: &G, games: u32) -> [Figure; 3] {
    let position = game.start();
    let copying = allocation_counter::measure(|| {
        for _ in 0..COPIES {
            black_box(*black_box(&position));
        }
    });
    let (mut random, mut steps) = (Random::new(2), 0);
    let playing = allocation_counter::measure(|| {
        steps = (0..games).map(|_| random_game(game, &mut random)).sum();
    });
    let per_copy = copying.count_total as f64 / f64::from(COPIES);
    [
        Figure::new(format!("{name}, allocations to copy a position"), per_copy, ""),
        Figure::new(
            format!("{name}, allocations for a step"),
            playing.count_total as f64 / steps as f64,
            "",
        ),
        Figure::new(
            format!("{name}, memory growth over {games} games"),
            playing.bytes_max as f64,
            "bytes",
        ),
    ]
    .map(|figure| figure.at_most(0.))
}
