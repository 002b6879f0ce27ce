//! Home's first screen, which `public/home.js` draws.

use leptos::prelude::{StoredValue, WithValue, on_cleanup};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(js_namespace = dungeonSite)]
extern "C" {
    #[wasm_bindgen(js_name = takeHome)]
    fn take_home() -> Element;
}

/// Shows it for as long as the caller's screen lasts, and gives its slots by name. If the title
/// screen is showing it, it stays just as it is.
pub fn show() -> impl Fn(&str) -> Element {
    let page = take_home();
    let kept = StoredValue::new_local(page.clone());
    on_cleanup(move || kept.with_value(Element::remove));
    move |name| {
        let slot = page.query_selector(&format!("[data-slot={name}]"));
        slot.ok().flatten().expect("home.js has that slot")
    }
}
