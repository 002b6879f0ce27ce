//! A value that is worked out from others, and wakes its readers only when it changes.

use leptos::prelude::{Get, untrack};
use send_wrapper::SendWrapper;

use super::{StoredValue, copyable};

pub struct Memo<T> {
    /// Leptos's memo holds only a count of the changes.
    changes: leptos::prelude::Memo<u32>,
    value: StoredValue<Option<T>>,
}
copyable!(Memo<T>);

impl<T: PartialEq + 'static> Memo<T> {
    /// `work` is given the last value, if there is one.
    pub fn new(work: impl Fn(Option<&T>) -> T + 'static) -> Self {
        let value = StoredValue::new(None);
        let refresh = move || {
            let new = value.with_value(|old: &Option<T>| work(old.as_ref()));
            keep_if_changed(value, new)
        };
        Self { changes: count_changes(Box::new(refresh)), value }
    }

    pub fn track(self) {
        refresh(self.changes);
    }

    pub fn with<R>(self, look: impl FnOnce(&T) -> R) -> R {
        self.track();
        self.value.with_value(|value| look(value.as_ref().unwrap_or_else(|| unreachable!())))
    }
}

impl<T: Clone + PartialEq + 'static> Memo<T> {
    pub fn get(self) -> T {
        self.with(T::clone)
    }

    pub fn get_untracked(self) -> T {
        untrack(|| self.get())
    }
}

fn keep_if_changed<T: PartialEq + 'static>(value: StoredValue<Option<T>>, new: T) -> bool {
    let has_changed = value.with_value(|old| old.as_ref() != Some(&new));
    if has_changed {
        value.set_value(Some(new));
    }
    has_changed
}

#[inline(never)]
fn count_changes(refresh: Box<dyn Fn() -> bool>) -> leptos::prelude::Memo<u32> {
    let refresh = SendWrapper::new(refresh);
    leptos::prelude::Memo::new(move |count| count.copied().unwrap_or(0) + u32::from(refresh()))
}

#[inline(never)]
fn refresh(changes: leptos::prelude::Memo<u32>) {
    changes.get();
}
