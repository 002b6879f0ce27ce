//! `public/live/`, which holds the relay library and is fetched only when it is needed.

use dungeon_live::is_relay_address;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// Hears a socket's number and the kind of report; then, where they apply, this browser's number at
/// the table, whether the event's kind is the former one, the text, and the date of an own message.
pub type Listener = Closure<dyn Fn(usize, String, String, bool, String, Option<f64>)>;

/// Hears this browser's number at the table, a direct link's number, the kind of report and its text.
pub type DirectListener = Closure<dyn Fn(String, u32, String, String)>;

/// More than this would only slow the invitation.
const MOST_TRIED: usize = 16;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = dungeonScripts, js_name = load)]
    fn load_script(name: &str) -> Promise;

    pub type Script;
    #[wasm_bindgen(method, js_name = siteRelays)]
    fn site_relays(this: &Script) -> Promise;
    #[wasm_bindgen(method, js_name = askToNotify)]
    fn ask_to_notify(this: &Script) -> Promise;
    #[wasm_bindgen(method)]
    pub fn notify(this: &Script, title: &str, body: &str);
    #[wasm_bindgen(method)]
    pub fn transport(this: &Script, listener: JsValue) -> Transport;
    #[wasm_bindgen(method, js_name = directLinks)]
    pub fn direct_links(this: &Script, listener: JsValue) -> DirectLinks;

    pub type DirectLinks;
    #[wasm_bindgen(method)]
    pub fn obey(this: &DirectLinks, device: &str, link: u32, order: &str, text: &str);
    #[wasm_bindgen(method)]
    pub fn forget(this: &DirectLinks, device: &str);

    pub type Transport;
    #[wasm_bindgen(method)]
    pub fn connect(this: &Transport, relay: usize, address: &str);
    #[wasm_bindgen(method)]
    pub fn close(this: &Transport, relay: usize);
    #[wasm_bindgen(method, js_name = learnTable)]
    pub fn learn_table(this: &Transport, device: &str, secret: &[u8]);
    #[wasm_bindgen(method)]
    pub fn ask(this: &Transport, relay: usize, current: Vec<String>, former: Vec<String>);
    #[wasm_bindgen(method)]
    pub fn post(this: &Transport, relay: usize, device: &str, former: bool, text: &str, stamp: f64);
}

pub async fn load() -> Option<Script> {
    Some(JsFuture::from(load_script("live")).await.ok()?.unchecked_into())
}

/// The relays in the site's list, which is empty if it cannot be fetched.
pub async fn site_relays() -> Vec<String> {
    let text = async { JsFuture::from(load().await?.site_relays()).await.ok()?.as_string() };
    relays_in(&text.await.unwrap_or_default())
}

fn relays_in(list: &str) -> Vec<String> {
    let lines = list.trim_start_matches('\u{feff}').lines().map(str::trim);
    lines.filter(|line| is_relay_address(line)).take(MOST_TRIED).map(String::from).collect()
}

pub async fn may_notify() -> bool {
    let answer = async { JsFuture::from(load().await?.ask_to_notify()).await.ok()?.as_bool() };
    answer.await.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_may_have_comments_and_any_line_ends() {
        let list =
            "\u{feff}wss://a.example\r\n# wss://b.example\r\n\r\n  wss://c.example \nd.example";
        assert_eq!(relays_in(list), ["wss://a.example", "wss://c.example"]);
    }

    #[test]
    fn every_line_of_the_sites_own_list_is_used() {
        let list = include_str!("../../public/relays.txt");
        assert!(list.lines().filter(|line| !line.starts_with('#')).eq(relays_in(list)));
    }
}
