//! The browser's services, wrapped so that the rest of the app needs no JavaScript types.

pub mod address_bar;
pub mod clock;
mod events;
pub mod files;
pub mod focus;
pub mod home_page;
pub mod jobs;
pub mod keeping;
mod reach;
pub mod sharing;
pub mod site;
mod size;
pub mod sound;
pub mod speech;
mod vibration;
mod voices;
mod wake_lock;
pub mod words;

pub use events::on_window;
pub use keeping::ask_to_keep_storage;
pub use reach::Reach;
pub use size::on_resize;
pub use vibration::vibrate;
pub use wake_lock::stay_awake;

use js_sys::{Promise, Reflect};
use wasm_bindgen::JsValue;

/// Sixty-four bits that nobody can predict.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| panic!("the browser gave no random numbers"))
}

/// Whether an object has a feature that only some browsers, or only secure pages, offer.
fn offers(object: &JsValue, feature: &str) -> bool {
    Reflect::get(object, &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Lets a promise run without an error in the console if it fails.
fn detach(promise: Promise) {
    leptos::task::spawn_local(async move {
        let _ = promise.await;
    });
}
