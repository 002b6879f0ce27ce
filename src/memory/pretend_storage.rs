//! Storage for tests that have no browser. Each test's thread has its own.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

thread_local! {
    static STORED: RefCell<BTreeMap<String, String>> = RefCell::default();
    static HELD: RefCell<BTreeMap<String, String>> = RefCell::default();
    static IS_FULL: Cell<bool> = Cell::default();
}

/// From now on it has no room for a new key.
pub fn fill() {
    IS_FULL.set(true);
}

/// Loses what was only held.
pub fn close_tab() {
    HELD.take();
}

pub fn get(key: &str) -> Option<String> {
    unstored(key).or_else(|| STORED.with_borrow(|stored| stored.get(key).cloned()))
}

pub fn unstored(key: &str) -> Option<String> {
    HELD.with_borrow(|held| held.get(key).cloned())
}

pub fn set(key: &str, value: &str) -> bool {
    let fits = !IS_FULL.get() || STORED.with_borrow(|stored| stored.contains_key(key));
    let place = if fits { &STORED } else { &HELD };
    place.with_borrow_mut(|place| place.insert(key.to_owned(), value.to_owned()));
    fits
}

pub fn remember(key: &str, value: &str) {
    set(key, value);
}

pub fn remove(key: &str) {
    for place in [&STORED, &HELD] {
        place.with_borrow_mut(|place| place.remove(key));
    }
}

pub fn keys() -> Vec<String> {
    [&STORED, &HELD].into_iter().flat_map(|it| it.with_borrow(Clone::clone).into_keys()).collect()
}
