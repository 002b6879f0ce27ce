//! Sending text to another person.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::ShareData;

pub fn has_share_sheet() -> bool {
    super::offers(&window().navigator(), "share")
}

/// Opens the device's share sheet, and says whether the browser allowed it.
pub async fn share(text: &str, url: &str) -> bool {
    if !has_share_sheet() {
        return false;
    }
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    match window().navigator().share_with_data(&data).await {
        Ok(_) => true,
        // The player closed the sheet, which needs no remark.
        Err(error) => error.unchecked_into::<js_sys::Error>().name() == "AbortError",
    }
}

/// Puts text on the clipboard, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    super::offers(&navigator, "clipboard") && navigator.clipboard().write_text(text).await.is_ok()
}
