//! Why a game was won and lost: each seat's chances, split into luck and choices.
//!
//! ```
//! use dungeon_engine::race::{Board, Race, Setup};
//! use dungeon_engine::review::Reviewer;
//! use dungeon_engine::{Game, Party, Player, Record, Skill};
//!
//! let bot = |token| Player { name: format!("Bot {token}").into(), bot: Some(Skill::Normal), token };
//! let race = Race::new(Setup { board: Board::standard(), seats: 2 })?;
//! let mut record = Record::new(1, race, Party::of([0, 1].map(bot)), Some(7))?;
//! while let Some(step) = record.automatic_step(0) {
//!     record.play(step, &mut ())?;
//! }
//! let winner = record.game().winner(record.position()).unwrap();
//! let won = Reviewer::new(record).finish().seats[winner.index()];
//! // Two bots begin level, so the dice gave the winner the other half.
//! assert!((won.start - 0.5).abs() < 0.01 && (won.luck - 0.5).abs() < 0.02);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod findings;
mod hearing;
mod judge;
mod luck;
mod moments;
mod readers;
mod reviewer;

pub use findings::{Account, ChartPoint, Moment, MomentKind, Review};
pub use hearing::{Hearing, Verdict};
pub use judge::{Doubt, Hazard, Judge, Source};
pub use luck::Luck;
pub use readers::Reader;
pub use reviewer::Reviewer;
