//! The table, with the parts of it that only one game understands.

use std::sync::Arc;

use leptos::prelude::*;

use super::narration::Narrator;
use super::table::Table;

/// What a game's board and panel draw.
pub struct Shown<G: Narrator> {
    pub table: Table,
    pub(super) game: StoredValue<Arc<G>>,
    /// The position as of the last step that has been shown.
    pub position: RwSignal<G::Position>,
    /// The event being animated, if any.
    pub event: RwSignal<Option<G::Event>>,
    /// The steps that a person may choose from now. Empty while busy, for dice, and in a replay.
    pub choices: RwSignal<Vec<G::Step>>,
}

impl<G: Narrator> Clone for Shown<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Narrator> Copy for Shown<G> {}

impl<G: Narrator> Shown<G> {
    pub fn game(self) -> Arc<G> {
        self.game.get_value()
    }
}
