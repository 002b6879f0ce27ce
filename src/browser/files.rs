//! Files going out of the page and coming in.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// A link that downloads `text` as a file.
pub fn download_link(name: &str, text: &str) -> Result<HtmlAnchorElement, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(if name.ends_with(".csv") { "text/csv" } else { "application/json" });
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    Ok(link)
}

pub fn download(name: &str, text: &str) {
    if let Ok(link) = download_link(name, text) {
        link.click();
        leptos::task::spawn_local(async move {
            // Safari reads the address only once the player has agreed to the download.
            super::clock::sleep(60_000).await;
            let _ = Url::revoke_object_url(&link.href());
        });
    }
}

/// A file's bytes, if the browser can read them.
pub async fn read(file: &Blob) -> Option<Vec<u8>> {
    let buffer = file.array_buffer().await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// The same, without reading on through a file that is far too large.
pub async fn read_up_to(file: &Blob, most_bytes: usize) -> Option<Vec<u8>> {
    read(&file.slice_with_f64_and_f64(0.0, most_bytes as f64).ok()?).await
}
