//! Playing many games on every core.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use dungeon_engine::Random;

use crate::report::Fallible;

/// Results are kept for every game, so a run is bounded by memory.
const MAX_GAMES: i64 = 10_000_000;

/// How many games to play, and from which seed.
#[derive(Args, Clone, Copy)]
pub struct RunFlags {
    /// How many games to play
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    pub games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many threads to use, which changes no result [default: one for each core]
    #[arg(long)]
    pub threads: Option<NonZeroUsize>,
}

impl RunFlags {
    /// Plays each game with its number and a generator of its own, and lists the results in order.
    pub fn each<T: Send>(
        self,
        label: &str,
        play: impl Fn(u32, &mut Random) -> Fallible<T> + Sync,
    ) -> Fallible<Vec<T>> {
        let threads = self.threads.or(thread::available_parallelism().ok()).map_or(1, usize::from);
        let next = AtomicU32::new(0);
        let work = |mut progress: Option<ProgressLine>| {
            let mut results = Vec::new();
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= self.games {
                    return results;
                }
                if let Some(progress) = &mut progress {
                    progress.show(label, number, self.games);
                }
                results.push((number, play(number, &mut Random::stream(self.seed, number.into()))));
            }
        };
        let mut results = thread::scope(|scope| {
            // If the system refuses more threads, those that started share the games.
            let others: Vec<_> = (1..threads.min(self.games as usize))
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, || work(None)).ok())
                .collect();
            let mut results = work(Some(ProgressLine::new()));
            for other in others {
                results
                    .extend(other.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)));
            }
            results
        });
        results.sort_unstable_by_key(|&(number, _)| number);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// A line on stderr: rewritten in place on a terminal, and repeated now and then in a log.
pub struct ProgressLine {
    terminal: bool,
    due: Instant,
}

impl ProgressLine {
    pub fn new() -> Self {
        Self { terminal: io::stderr().is_terminal(), due: Instant::now() + Duration::from_secs(1) }
    }

    pub fn show(&mut self, label: &str, done: u32, games: u32) {
        if Instant::now() >= self.due {
            let (end, wait) = if self.terminal { ('\r', 200) } else { ('\n', 10_000) };
            let _ = write!(io::stderr(), "{label}: {done} of {games} games{end}");
            self.due = Instant::now() + Duration::from_millis(wait);
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.terminal {
            let _ = write!(io::stderr(), "{:60}\r", "");
        }
    }
}
