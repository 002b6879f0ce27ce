//! Keeping the keyboard's focus somewhere useful.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

/// Focuses the first element that matches.
pub fn move_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

/// Moves on from the focused element to the next that matches, and brings that into view.
pub fn next(selector: &str) {
    let Ok(all) = document().query_selector_all(selector) else { return };
    let focused = document().active_element();
    let all = (0..all.length()).filter_map(|index| all.item(index));
    if let Some(next) = all.skip_while(|it| !it.is_same_node(focused.as_deref())).nth(1) {
        let _ = next.unchecked_into::<HtmlElement>().focus();
    }
}

/// Once the page has been redrawn, focuses `selector` if the focused element has gone.
pub fn rescue(selector: &'static str) {
    leptos::task::spawn_local(async move {
        super::clock::sleep(0).await;
        let is_lost = |element: web_sys::Element| element.matches("body, [hidden]") == Ok(true);
        if document().active_element().is_none_or(is_lost) {
            move_to(selector);
        }
        // What is behind an open dialog cannot take the focus.
        if document().active_element().is_none_or(is_lost) {
            move_to("dialog[open] button");
        }
    });
}

/// Once the page has been redrawn, brings the first element that matches into view and focuses it.
pub fn reveal(selector: &str) {
    let selector = selector.to_owned();
    leptos::task::spawn_local(async move {
        super::clock::sleep(0).await;
        if let Ok(Some(element)) = document().query_selector(&selector) {
            if let Ok(Some(fold)) = element.closest("details") {
                let _ = fold.set_attribute("open", "");
            }
            element.scroll_into_view();
        }
        move_to(&selector);
    });
}
