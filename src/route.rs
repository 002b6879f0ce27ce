//! Screens and their addresses. They live in the fragment, so any static host can reload them.

use crate::prelude::*;

use crate::catalogue::{Entry, Page};

pub const HOME: &str = "#/";
pub const IMPORT: &str = "#/import";

pub enum Route {
    Home,
    Fame,
    Credits,
    /// Opens the file that was just picked or dropped.
    Import,
    Setup(&'static Entry, String),
    Rules(&'static Entry),
    Daily(&'static Entry),
    Play(&'static Entry, u64),
    Replay(&'static Entry, u64),
    Link(&'static Entry, String),
    /// A page that only one of the games has, with its query.
    Page(&'static Page, String),
}

impl Route {
    /// The screen that the address bar names, or what is wrong with the address.
    pub fn current() -> Result<Self, String> {
        let hash = location().hash().unwrap_or_default();
        let address = hash.trim_start_matches(['#', '/']);
        Self::parse(address).ok_or_else(|| {
            format!(
                "There is no page at “{}”. The link may have been cut short or mistyped.",
                excerpt(&hash)
            )
        })
    }

    fn parse(address: &str) -> Option<Self> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut parts = path.split('/');
        let mut part = || parts.next().unwrap_or_default();
        let entry = match part() {
            "" => return Some(Self::Home),
            "fame" => return Some(Self::Fame),
            "credits" => return Some(Self::Credits),
            "import" => return Some(Self::Import),
            kind => Entry::of_kind(kind)?,
        };
        let id = |text| u64::from_str_radix(text, 16).ok();
        Some(match part() {
            "new" => Self::Setup(entry, query.to_owned()),
            "rules" => Self::Rules(entry),
            "daily" => Self::Daily(entry),
            "game" => Self::Play(entry, id(part())?),
            "replay" => Self::Replay(entry, id(part())?),
            "link" => Self::Link(entry, path.to_owned()),
            name => {
                Self::Page(entry.spec.pages.iter().find(|page| page.name == name)?, query.into())
            }
        })
    }
}

pub fn game_address(kind: &str, id: u64) -> String {
    format!("#/{kind}/game/{id:016x}")
}

pub fn replay_address(kind: &str, id: u64) -> String {
    format!("#/{kind}/replay/{id:016x}")
}

/// The whole address of a screen, for sending to someone.
pub fn absolute(address: &str) -> String {
    let part = |text: Result<String, _>| text.unwrap_or_default();
    part(location().origin()) + &part(location().pathname()) + address
}

pub fn go(address: &str) {
    let _ = location().set_hash(address);
}

/// Goes to a screen in place of this one, so that Back does not return here.
pub fn redirect(address: &str) {
    let _ = location().replace(address);
}

/// Changes what the address bar says, and stays on this screen.
pub fn relabel(address: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(address));
    }
}

/// The decoded names and values of a query.
pub fn parameters(query: &str) -> Vec<(String, String)> {
    let decode = |text: &str| {
        js_sys::decode_uri_component(text).map_or_else(|_| text.to_owned(), String::from)
    };
    let pairs = query.split('&').filter(|pair| !pair.is_empty());
    pairs
        .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
        .map(|(name, value)| (decode(name), decode(value)))
        .collect()
}

/// Enough of a stranger's text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
