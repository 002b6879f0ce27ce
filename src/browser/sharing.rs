//! Sending text to another person.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

pub fn has_share_sheet() -> bool {
    super::offers(&window().navigator(), "share")
}

/// Opens the device's share sheet, where [`has_share_sheet`].
pub fn share(text: &str, url: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    super::detach(window().navigator().share_with_data(&data));
}

/// Puts text on the clipboard, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    super::offers(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}
