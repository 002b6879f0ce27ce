//! How the screen reaches the driver.

use dungeon_engine::crawl::MadeClass;
use dungeon_engine::{Player, Seat, Speed};
use leptos::prelude::*;

use super::action::Action;
use crate::widgets::Character;

/// What the screen may ask of the driver.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Pick {
        action: Action,
        is_repeated_click: bool,
    },
    /// A tap that was meant for nothing else, which stops any standing order. It has the tap's own
    /// time, as a slow device may hear of it long after the order that it gave.
    Interrupt {
        at: f64,
    },
    /// Whoever took a private look has done with it.
    PassOn,
    /// Skips ahead to the next question.
    Hurry,
    Undo,
    Hint,
    SetSpeed(Speed),
    /// Gives a seat to another player, or renames it. The seat after the last is a newcomer's.
    Reseat(Seat, Player),
    /// Gives a seat's token another character.
    Wear(Seat, Character),
    /// Starts another game at the same table.
    Rematch,
    /// The same, with the classes that the seats have drafted.
    Drafted(Vec<MadeClass>),
    /// Keeps the cards that people have taken so far in that draft.
    KeepPicks(Vec<u8>),
    Export,
    /// The game is about to be sent to the next person.
    HandOver,
}

#[derive(Clone, Copy)]
pub struct DriverHandle {
    pub command: Callback<Command>,
    /// A link to the game of at most about so many characters, unless it would fork the game.
    pub link: Callback<usize, Option<String>>,
}
