//! One game open in two tabs: neither may overwrite the other's turns.

use std::rc::Rc;

use super::Presenter;
use super::driver::{Driver, Opening};
use crate::memory::{saves, storage};
use crate::route;

impl<G: Presenter> Driver<G> {
    /// Follows another tab that has played on, and says whether one has.
    pub fn follow_other_tabs(self: Rc<Self>) -> bool {
        let is_behind = self.catch_up_with_other_tabs();
        if is_behind {
            self.start(Opening::Follow);
        }
        is_behind
    }

    /// Takes over what another tab has saved since this one last looked, and says if there was any.
    pub fn catch_up_with_other_tabs(&self) -> bool {
        let mut record = self.record.borrow_mut();
        let key = saves::key(record.id());
        let Some(text) = storage::stored(&key) else { return false };
        if self.stored.borrow().as_ref() == Some(&text) {
            return false;
        }
        let has_unsaved_steps = storage::unstored(&key).is_some();
        storage::forget_unstored(&key);
        match saves::find::<G>(record.id()) {
            Some(Ok(theirs)) if theirs.has_same_table(&record) && !has_unsaved_steps => {
                *record = theirs;
                self.stored.replace(Some(text));
                self.scene.stage.speed.set(record.party().speed);
                self.scene.cut_to(&record, record.steps().len());
                true
            }
            // Neither copy may overwrite the other, so this one becomes a game of its own.
            _ => {
                record.set_id(saves::fresh_id());
                route::relabel(&route::game_address(G::KIND, record.id()));
                drop(record);
                self.save();
                self.alerts.warn(
                    "The saved copy of this game was changed elsewhere, so this tab goes on as a \
                     separate game. Both are on the home screen."
                        .to_owned(),
                );
                false
            }
        }
    }
}
