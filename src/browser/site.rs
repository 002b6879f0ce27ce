//! What `public/boot.js` knows of the site that the app was built into.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Site;
    #[wasm_bindgen(thread_local_v2, js_name = dungeonSite)]
    static SITE: Site;
    #[wasm_bindgen(method, getter)]
    fn artists(this: &Site) -> Vec<String>;
    #[wasm_bindgen(method, js_name = wayOnward)]
    fn way_onward(this: &Site) -> js_sys::Promise;
    #[wasm_bindgen(method, js_name = isOutdated)]
    fn is_outdated(this: &Site) -> bool;
    #[wasm_bindgen(method, js_name = lookForRelease)]
    fn look_for_release(this: &Site);
}

/// The window's event when [`is_outdated`] becomes true.
pub const OUTDATED: &str = "outdated";

/// Whether a file could not be fetched because the host now has another release.
pub fn is_outdated() -> bool {
    SITE.with(Site::is_outdated)
}

/// Call it when a file of this release has failed to load.
pub fn look_for_release() {
    SITE.with(Site::look_for_release);
}

/// Those who drew the pictures in use.
pub fn artists() -> Vec<String> {
    SITE.with(Site::artists)
}

/// An address that leads to the site's new one, if it has moved.
pub async fn way_onward() -> Option<String> {
    wasm_bindgen_futures::JsFuture::from(SITE.with(Site::way_onward)).await.ok()?.as_string()
}
