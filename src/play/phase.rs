//! The table's one state, which only the driver writes.

use std::any::Any;
use std::sync::Arc;

use dungeon_engine::{Party, Seat, Series};

use super::action::Action;
use super::ending::Aftermath;
use super::playback::Playback;
use super::question::Question;
use crate::widgets::Character;

#[derive(Clone, Default)]
pub enum Phase {
    /// Steps are being taken or shown.
    #[default]
    Playing,
    /// A person at this device must act.
    Asking(Arc<Question>),
    /// They have picked this. For one frame the screen shows only that, so that it answers at once.
    Answered(Arc<Question>, Action),
    /// All has been shown, and another device must act.
    Elsewhere,
    Over(Arc<Aftermath>),
    /// Nothing can be played.
    Replay(Option<Spotlight>),
}

/// A moment of a review, as a replay stands at it.
#[derive(Clone, Copy, PartialEq)]
pub struct Spotlight {
    pub seat: Seat,
    /// The step that was chosen, where another was better.
    pub played: Option<Action>,
    pub better: Option<Action>,
}

/// A phase as it looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Busy,
    /// A person must act.
    Waiting,
    Over,
}

impl Phase {
    pub fn state(&self) -> State {
        match self {
            Self::Playing | Self::Elsewhere | Self::Replay(_) => State::Busy,
            Self::Asking(_) | Self::Answered(..) => State::Waiting,
            Self::Over(_) => State::Over,
        }
    }

    pub fn question(&self) -> Option<&Arc<Question>> {
        match self {
            Self::Asking(question) | Self::Answered(question, _) => Some(question),
            Self::Playing | Self::Elsewhere | Self::Over(_) | Self::Replay(_) => None,
        }
    }
}

/// All that the screen is told. It trails the saved game while a step is being shown.
#[derive(Clone)]
pub struct Showing {
    pub phase: Phase,
    pub playback: Playback,
    /// The id of the saved game.
    pub id: u64,
    pub party: Party,
    /// Without this game, until its end has been shown.
    pub series: Option<Series>,
    /// The cards that people here have drafted so far for the next game.
    pub picks: Vec<u8>,
    pub characters: Vec<Character>,
    /// The seats whose secrets this device may show.
    pub held: Vec<Seat>,
    /// Whoever ended their turn with a private look, until the next person takes the device.
    pub looker: Option<Seat>,
    pub can_undo: bool,
    /// The game's `Intents`.
    pub intents: Arc<dyn Any + Send + Sync>,
    /// Grows whenever the game changes, which may be ahead of what is shown.
    pub revision: u32,
}
