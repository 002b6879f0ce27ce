//! What `public/boot.js` knows of the site that the app was built into.

use wasm_bindgen::prelude::*;

/// The window's event when [`is_outdated`] becomes true.
pub const OUTDATED: &str = "outdated";

#[wasm_bindgen(js_namespace = dungeonSite)]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = artists)]
    static ARTISTS: Vec<String>;

    /// Gives an address that leads to the site's new one, if it has moved.
    #[wasm_bindgen(js_name = wayOnward)]
    pub async fn way_onward() -> JsValue;

    /// Whether a file could not be fetched because the host now has another release.
    #[wasm_bindgen(js_name = isOutdated)]
    pub fn is_outdated() -> bool;

    /// Call it when a file of this release has failed to load.
    #[wasm_bindgen(js_name = lookForRelease)]
    pub fn look_for_release();
}

/// Those who drew the pictures in use.
pub fn artists() -> Vec<String> {
    ARTISTS.with(Vec::clone)
}
