//! A buzz, on a device that has one.

use js_sys::Reflect;
use leptos::prelude::window;

use super::offers;

const MILLIS: u32 = 200;

pub fn vibrate() {
    let navigator = window().navigator();
    // A browser refuses a page that has never been pressed, and reports that as an error.
    let activation = Reflect::get(&navigator, &"userActivation".into());
    if offers(&navigator, "vibrate") && activation.is_ok_and(|it| offers(&it, "hasBeenActive")) {
        navigator.vibrate_with_duration(MILLIS);
    }
}
