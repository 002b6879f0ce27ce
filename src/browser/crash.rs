//! What the player sees after a panic.

use js_sys::{Function, Reflect};
use leptos::prelude::{document, location};
use wasm_bindgen::prelude::*;

use crate::memory::saves;

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        report_crash();
    }));
}

/// A release build's panics come straight here: see `scripts/wasm/panics.js`.
#[wasm_bindgen]
pub fn report_crash() {
    let _ = show_apology();
}

/// The app's state cannot be trusted now, so nothing here calls back into it.
fn show_apology() -> Result<(), JsValue> {
    if document().get_element_by_id("crash").is_some() {
        return Ok(());
    }
    let panel = document().create_element("div")?;
    panel.set_id("crash");
    panel.set_attribute("role", "alert")?;
    panel.set_inner_html(
        "<div class='parchment'><h1>The dungeon has caved in</h1>\
         <p>Something went wrong in the game itself. Reload to carry on from the last saved step.</p>\
         <p class='buttons'><button class='primary'>Reload</button></p></div>",
    );
    if let Some(body) = document().body() {
        body.append_child(&panel)?;
    }
    let Some(button) = panel.query_selector("button")? else { return Ok(()) };
    let reload: Function = Reflect::get(&location(), &"reload".into())?.unchecked_into();
    button.add_event_listener_with_callback("click", reload.bind0(&location()).unchecked_ref())?;
    if let Some((name, text)) = saves::file_in_hand() {
        let link = super::files::download_link(&name, &text)?;
        link.set_class_name("button");
        link.set_text_content(Some("Download the saved game"));
        button.after_with_node_1(&link)?;
    }
    button.unchecked_into::<web_sys::HtmlElement>().focus()
}
