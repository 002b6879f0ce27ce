//! The catalogues that `public/languages.js` fetches.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = dungeonWords)]
extern "C" {
    /// The language that the page opened in.
    #[wasm_bindgen(thread_local_v2, js_name = language)]
    pub static FIRST_LANGUAGE: String;
    /// That language's Fluent text.
    #[wasm_bindgen(thread_local_v2, js_name = source)]
    pub static FIRST_SOURCE: String;
    /// The code of each language of the site.
    #[wasm_bindgen(thread_local_v2, js_name = languages)]
    pub static LANGUAGES: Vec<String>;

    /// What a language calls itself.
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(language: &str) -> String;

    #[wasm_bindgen(js_name = load)]
    fn fetch(language: &str) -> js_sys::Promise;

    /// The language that an address has asked for in this tab, if any.
    pub fn requested() -> Option<String>;

    /// Lets the player's own choice outrank what an address asked for.
    #[wasm_bindgen(js_name = forgetRequest)]
    pub fn forget_request();
}

/// A language's Fluent text, if it can be fetched. The page is then marked as in that language.
pub async fn load(language: &str) -> Option<String> {
    let source = fetch(language).await.ok()?.as_string()?;
    leptos::prelude::document().document_element()?.set_attribute("lang", language).ok()?;
    Some(source)
}
