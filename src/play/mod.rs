//! Showing and driving a game of either kind.
//!
//! Data flows one way. A pick comes into the [`driver`], the engine applies its step, and the
//! [`runner`] saves the game. Its events are told as [`narration`], which [`playback`] lays out,
//! and the [`ui`] draws the [`table`]'s memos of that. `docs/architecture.md` lists these names.

mod action;
mod any_game;
mod change;
mod command;
mod daily;
mod driver;
mod elsewhere;
mod ending;
mod hand;
mod manner;
mod narration;
mod note;
mod phase;
mod playback;
mod practice;
mod presenter;
mod question;
#[cfg(test)]
mod rehearsal;
mod result;
mod review;
mod runner;
mod series;
mod shared_screen;
mod standing;
mod table;
mod ui;
mod unaided;

pub use action::{Action, Aid};
pub use any_game::{AnyGame, hold};
pub use change::Change;
pub use command::Command;
pub use daily::par;
pub use elsewhere::note_arrival;
pub use ending::{Award, Spoils};
pub use manner::Manner;
#[cfg(test)]
pub use narration::told;
pub use narration::{Beat, Cue, Gait, Gist, Narration, Narrator, Tone};
pub use note::Note;
pub use phase::{Spotlight, State};
pub use presenter::{
    Eyes, Footprints, Intents, Presenter, Setting, Shown, Spectacle, Views, standings,
};
pub use question::{Figure, Hint, Offer, PlanCard, Question};
#[cfg(test)]
pub use rehearsal::rehearse;
pub use review::{ReviewJob, ReviewScreen};
pub use shared_screen::SharedScreen;
pub use standing::{Chip, Gear, Role, Standing};
pub use ui::{
    DailyTab, Dice, Finishers, GameScreen, GearCard, KeyList, MAIN_BUTTON, NoteCard, ParFigure,
    Pawns, PlanFace, ProgressBar, ReplayScreen, RunFigures, on_key, par_words, score_in_words,
    score_words, twist_note,
};
pub use unaided::is_unaided;
