//! Local storage that never throws. What it cannot store, it holds and tries again.

use std::cell::RefCell;
use std::collections::BTreeMap;

use dungeon_engine::sort_by_key;
use gloo_storage::{LocalStorage, Storage};
use js_sys::{JsString, Object, Reflect};
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;

/// Other sites on the same host share this storage.
const PREFIX: &str = "dungeon-race:";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Blocked,
    Full,
}

/// Why things are not being stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub cause: Failure,
    /// The keys of what would be lost with this tab.
    pub unsaved: Vec<String>,
}

/// A value that could not be stored.
struct Unstored {
    value: String,
    /// What it was to replace. Anything else there was written by another tab.
    replaces: Option<String>,
    is_precious: bool,
}

thread_local! {
    static HELD: RefCell<BTreeMap<String, Unstored>> = const { RefCell::new(BTreeMap::new()) };
    static TROUBLE: ArcRwSignal<Option<Trouble>> = ArcRwSignal::new(None);
}

/// `gloo-storage` throws where the browser blocks storage, so every use of it asks this first.
fn is_allowed() -> bool {
    let local = window().local_storage().ok().flatten();
    local.is_some_and(|local| local.get_item(PREFIX).is_ok())
}

/// For text that is stored as it is. `LocalStorage::set` would put it in quotation marks.
fn local() -> Option<web_sys::Storage> {
    is_allowed().then(LocalStorage::raw)
}

fn full(key: &str) -> String {
    format!("{PREFIX}{key}")
}

/// What is wrong with storage now, if anything. A view that reads it follows it.
pub fn trouble() -> Option<Trouble> {
    TROUBLE.with(Get::get)
}

/// The latest value, whether or not it could be stored.
pub fn get(key: &str) -> Option<String> {
    unstored(key).or_else(|| stored(key))
}

/// The same for a value that is stored as JSON, if it has this shape.
pub fn get_json<T: DeserializeOwned>(key: &str) -> Option<T> {
    match unstored(key) {
        Some(text) => serde_json::from_str(&text).ok(),
        None => is_allowed().then(|| LocalStorage::get(full(key)))?.ok(),
    }
}

/// The value that another tab, or the next visit, would find.
pub fn stored(key: &str) -> Option<String> {
    local()?.get_item(&full(key)).ok()?
}

/// The value that is waiting to be stored, if any.
pub fn unstored(key: &str) -> Option<String> {
    // The crash screen asks too, and may have interrupted a write.
    HELD.with(|held| Some(held.try_borrow().ok()?.get(key)?.value.clone()))
}

/// Stores what must not be lost, and says whether it could. If not, the stored value stays as it
/// was, [`get`] gives the new one, and it is in [`trouble`] until a later try succeeds.
pub fn set(key: &str, value: &str) -> bool {
    write_or_hold(key, value, true)
}

/// Stores something that is not worth an alert if it cannot be kept.
pub fn remember(key: &str, value: &str) {
    write_or_hold(key, value, false);
}

/// The same for a value that is stored as JSON.
pub fn remember_json(key: &str, value: &impl Serialize) {
    if is_allowed() && LocalStorage::set(full(key), value).is_ok() {
        forget_unstored(key);
    } else if let Ok(text) = serde_json::to_string(value) {
        hold(key, text, false);
    }
}

/// Stores as many of these as fit, the first ones first, and gives the keys of the rest. Those are
/// not held, so they must be safe elsewhere. Where storage is blocked, all are held: `None`.
pub fn set_what_fits(entries: Vec<(String, String)>) -> Option<Vec<String>> {
    if !is_allowed() {
        entries.into_iter().for_each(|(key, text)| hold(&key, text, true));
        report();
        return None;
    }
    let (mut left_out, mut too_much) = (Vec::new(), usize::MAX);
    for (key, text) in entries {
        let replaced = stored(&key).map_or(0, |old| key.len() + old.len());
        let growth = (key.len() + text.len()).saturating_sub(replaced);
        // A write that fails costs as much as one that succeeds.
        if growth < too_much && write(&key, &text) {
            HELD.with_borrow_mut(|held| held.remove(&key));
        } else {
            too_much = too_much.min(growth);
            left_out.push(key);
        }
    }
    report();
    Some(left_out)
}

fn write_or_hold(key: &str, value: &str, is_precious: bool) -> bool {
    let is_stored = write(key, value);
    if is_stored {
        HELD.with_borrow_mut(|held| held.remove(key));
        retry();
    } else {
        hold(key, value.to_owned(), is_precious);
        report();
    }
    is_stored
}

fn hold(key: &str, value: String, is_precious: bool) {
    let earlier = HELD.with_borrow_mut(|held| held.remove(key));
    let replaces = earlier.map_or_else(|| stored(key), |held| held.replaces);
    HELD.with_borrow_mut(|held| {
        held.insert(key.to_owned(), Unstored { value, replaces, is_precious })
    });
}

fn write(key: &str, value: &str) -> bool {
    local().is_some_and(|local| local.set_item(&full(key), value).is_ok())
}

pub fn remove(key: &str) {
    if is_allowed() {
        LocalStorage::delete(full(key));
    }
    forget_unstored(key);
    retry();
}

pub fn forget_unstored(key: &str) {
    HELD.with_borrow_mut(|held| held.remove(key));
    report();
}

/// Stores as much of what is held as now fits, but never over another tab's work.
pub fn retry() {
    let mut waiting = held_keys();
    HELD.with_borrow_mut(|held| {
        sort_by_key(&mut waiting, |key| held[key].value.len());
        for key in waiting {
            if is_overtaken(&key, &held[&key]) {
                continue;
            }
            if !write(&key, &held[&key].value) {
                break;
            }
            held.remove(&key);
        }
    });
    report();
}

/// The keys and values that are held for places where another tab has since written.
pub fn overtaken() -> BTreeMap<String, String> {
    let mut keys = held_keys();
    HELD.with_borrow(|held| keys.retain(|key| is_overtaken(key, &held[key])));
    latest(keys)
}

fn is_overtaken(key: &str, held: &Unstored) -> bool {
    stored(key).is_some_and(|now| Some(now) != held.replaces)
}

fn report() {
    let unsaved: Vec<String> = HELD.with_borrow(|held| {
        held.iter().filter(|(_, held)| held.is_precious).map(|(key, _)| key.clone()).collect()
    });
    let cause = if is_allowed() { Failure::Full } else { Failure::Blocked };
    let now =
        (cause == Failure::Blocked || !unsaved.is_empty()).then_some(Trouble { cause, unsaved });
    TROUBLE.with(|trouble| {
        if *trouble.read_untracked() != now {
            trouble.set(now);
        }
    });
}

/// Every key and its latest value.
pub fn all() -> BTreeMap<String, String> {
    latest(keys())
}

fn latest(keys: Vec<String>) -> BTreeMap<String, String> {
    let mut values = BTreeMap::new();
    values.extend(keys.into_iter().filter_map(|key| get(&key).map(|text| (key, text))));
    values
}

fn held_keys() -> Vec<String> {
    HELD.with_borrow(|held| held.keys().cloned().collect())
}

/// Every key, held or stored.
pub fn keys() -> Vec<String> {
    let mut keys = held_keys();
    if let Some(local) = local() {
        keys.extend(Object::keys(&local).iter().filter_map(|key| own_key(&key.as_string()?)));
    }
    sort_by_key(&mut keys, String::clone);
    keys.dedup();
    keys
}

/// The key that the browser's name for an item stands for, if the item is this site's.
pub fn own_key(name: &str) -> Option<String> {
    name.strip_prefix(PREFIX).map(str::to_owned)
}

/// For each key, its value up to `marker` and `extra` characters beyond, or nothing if it has no
/// such marker. The rest is never copied out of the browser, so that many are read quickly.
pub fn openings(keys: &[String], marker: &str, extra: u32) -> Vec<String> {
    let local = local();
    let opening = |key: &String| {
        let value: JsString = match unstored(key) {
            Some(value) => value.into(),
            None => Reflect::get(local.as_ref()?, &full(key).into()).ok()?.dyn_into().ok()?,
        };
        let at = u32::try_from(value.index_of(marker, 0)).ok()?;
        value.slice(0, at + marker.len() as u32 + extra).as_string()
    };
    keys.iter().map(|key| opening(key).unwrap_or_default()).collect()
}
