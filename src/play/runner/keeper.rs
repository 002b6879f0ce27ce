//! The game's place in storage, which other tabs share.

use crate::memory::{saves, storage};
use crate::play::any_game::{AnyGame, hold, with_record};
use crate::play::driver::Stored;
use crate::route::with_game;

pub struct Keeper {
    /// What storage held when this tab last read or wrote the game.
    stored: Option<String>,
    /// The last save that did not fit. Storage takes it by itself once there is room.
    held: Option<String>,
}

impl Keeper {
    pub fn new(id: u64) -> Self {
        let key = saves::key(id);
        if let Some(text) = storage::unstored(&key) {
            storage::set(&key, &text);
        }
        Self { stored: storage::stored(&key), held: storage::unstored(&key) }
    }

    pub fn save(&mut self, game: &mut dyn AnyGame) {
        self.stored = with_record!(game, |mut record| saves::store(record)).or(self.stored.take());
        self.held = storage::unstored(&saves::key(game.facts().id));
    }

    /// Looks for what another tab has saved since this one last looked.
    pub fn other_tab(&mut self, game: &dyn AnyGame) -> Option<Stored> {
        let (kind, id) = (game.facts().kind, game.facts().id);
        let key = saves::key(id);
        let text = storage::stored(&key).filter(|text| self.stored.as_ref() != Some(text))?;
        self.stored = Some(text);
        if self.held.take() == self.stored {
            return None;
        }
        let lacks_steps = storage::unstored(&key).is_some();
        storage::forget_unstored(&key);
        let game = with_game!(kind, G => saves::find::<G>(id).and_then(Result::ok).map(hold));
        Some(Stored { game, lacks_steps })
    }
}
