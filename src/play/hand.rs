//! At a live table with a shared screen, a phone shows its player's hand in the place of the board.

use dungeon_engine::Seat;
use dungeon_live::Session;
use leptos::prelude::*;

use super::phase::State;
use crate::live::Live;
use crate::memory::storage;

/// Holds the id of the live table at which this device shows the board.
const BOARD_KEY: &str = "board-at";

#[derive(Clone, Copy)]
pub struct Handheld {
    /// The table was made for a screen, and a person here is playing.
    pub is_offered: Memo<bool>,
    /// That screen has not gone.
    pub is_on_screen: Memo<bool>,
    /// Both hold, and the player has not turned to the board.
    pub is_up: Memo<bool>,
    /// Which of those who share the phone has taken it while others play.
    pub taker: RwSignal<Option<Seat>>,
    /// The people at this device.
    pub people: Memo<Vec<Seat>>,
    wants_board: RwSignal<bool>,
    table_id: u64,
}

impl Handheld {
    pub(super) fn new(live: Option<Live>, people: Memo<Vec<Seat>>, state: Memo<State>) -> Self {
        let table_id = live.map_or(0, |live| live.id);
        let wants_board = RwSignal::new(storage::get(BOARD_KEY) == Some(table_id.to_string()));
        let is_offered = Memo::new(move |_| {
            let is_playing = !people.read().is_empty() && state.get() != State::Over;
            is_playing && live.is_some_and(Live::has_screen)
        });
        let is_on_screen = Memo::new(move |_| live.is_some_and(|it| it.is(Session::is_on_screen)));
        let is_up =
            Memo::new(move |_| is_offered.get() && is_on_screen.get() && !wants_board.get());
        let taker = RwSignal::default();
        Self { is_offered, is_on_screen, is_up, taker, people, wants_board, table_id }
    }

    /// Turns from the hand to the board, or back. The choice outlasts a reload and a rematch, since
    /// the screen may have gone unnoticed.
    pub fn turn_over(self) {
        self.wants_board.update(|wants| *wants = !*wants);
        match self.wants_board.get_untracked() {
            true => storage::remember(BOARD_KEY, &self.table_id.to_string()),
            false => storage::remove(BOARD_KEY),
        }
    }
}
