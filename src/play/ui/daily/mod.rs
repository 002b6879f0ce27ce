//! What a daily dungeon shows, in its game and on the screens round it.

mod finishers;
mod guard;
mod par;
mod result;
mod words;

pub use finishers::Finishers;
pub use guard::{DailyGuard, DailyQuestion};
pub use par::{DailyTab, GREETING, ParFigure, greet};
pub use result::{DailyResult, RunFigures};
pub use words::{par_words, score_words, twist_note};
