//! Writing to a signal sparingly.

use leptos::prelude::*;

/// Sets a signal only if that changes it, so that nothing is redrawn or spoken again.
pub trait Change<T> {
    fn change_to(self, value: T);
}

impl<T: PartialEq + Send + Sync + 'static> Change<T> for RwSignal<T> {
    fn change_to(self, value: T) {
        if *self.read_untracked() != value {
            self.set(value);
        }
    }
}
