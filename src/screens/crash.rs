//! What the player sees after a panic.

use js_sys::{Function, Reflect};
use leptos::prelude::{document, location};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::browser::{address_bar, files};
use crate::memory::{saves, storage};
use crate::route::Route;
use crate::text::t;

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let report = panic.to_string();
        web_sys::console::error_1(&report.as_str().into());
        let _ = show_apology(&report);
    }));
}

/// Leptos cannot run after a panic, so this is made of bare elements that never call back.
fn show_apology(report: &str) -> Result<(), JsValue> {
    if document().get_element_by_id("crash").is_some() {
        return Ok(());
    }
    // An open dialog would stay in front of the apology.
    while let Some(dialog) = document().query_selector("dialog")? {
        dialog.remove();
    }
    let add = |parent: &Element, tag: &str, class: &str, text: String| {
        let element = document().create_element(tag)?;
        element.set_class_name(class);
        element.set_text_content(Some(&text));
        parent.append_child(&element).map(|_| element)
    };
    let screen = add(&document().body().ok_or(JsValue::NULL)?.into(), "div", "", String::new())?;
    screen.set_id("crash");
    screen.set_attribute("role", "alert")?;
    let panel = add(&screen, "div", "parchment", String::new())?;
    add(&panel, "h1", "", t!("crash-title"))?;
    add(&panel, "p", "", t!("crash-text"))?;
    let buttons = add(&panel, "p", "buttons", String::new())?;
    add(&panel, "small", "report", t!("crash-report", report = report))?;

    let button = add(&buttons, "button", "primary", t!("reload"))?;
    let reload: Function = Reflect::get(&location(), &"reload".into())?.unchecked_into();
    button.add_event_listener_with_callback("click", reload.bind0(&location()).unchecked_ref())?;
    if let Some(Route::Play(_, id) | Route::Replay(_, id, _)) =
        Route::parse(&address_bar::fragment())
        && let Some(save) = storage::get(&saves::key(id))
    {
        let link = files::download_link(&saves::file_name(&saves::key(id)), &save)?;
        link.set_class_name("button");
        link.set_text_content(Some(&t!("crash-download")));
        buttons.append_child(&link)?;
    }
    button.unchecked_into::<HtmlElement>().focus()
}
