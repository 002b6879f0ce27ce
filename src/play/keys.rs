//! The keys that work in both games, and the list of them.

use crate::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::controls::MAIN_BUTTON;
use super::{Note, Stage};
use crate::browser::focus;

const SHARED_KEYS: &[(&str, &str)] = &[
    ("Enter or Space", "Press the button in focus, which starts as the main one"),
    ("1 to 9", "Press one of the smaller buttons, or enter a real die"),
    ("B", "Go back to the main button"),
    ("P", "Describe the position"),
    ("L", "Explain the last line of the log"),
    ("H", "Hint"),
    ("M", "Mute"),
    ("?", "Rules and keys"),
    ("Escape", "Close a note or a menu"),
];

/// Listens for the shared keys until the screen closes.
pub fn listen(stage: Stage, help: RwSignal<bool>) {
    on_key(move |key| act(stage, help, key));
}

/// Until the screen closes, passes on each key that is meant for the game, in lower case.
pub fn on_key(handle: impl Fn(&str) + 'static) {
    listen_with(Box::new(handle));
}

fn listen_with(handle: Box<dyn Fn(&str)>) {
    on_window(leptos::ev::keydown, move |event| {
        let key = event.key();
        if event.repeat() && (key == "Enter" || key == " ") {
            // A held key would roll for every player in turn.
            event.prevent_default();
        } else if is_for_game(&event) && !event.repeat() {
            handle(&key.to_ascii_lowercase());
        }
    });
}

/// Whether a key is meant for the game, and not for the browser, a field or a menu.
fn is_for_game(event: &KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_elsewhere =
        |target: Element| matches!(target.closest("dialog[open], input, select"), Ok(Some(_)));
    !(event.ctrl_key() || event.meta_key() || event.alt_key() || target.is_some_and(is_elsewhere))
}

fn act(stage: Stage, help: RwSignal<bool>, key: &str) {
    match key {
        "b" => focus::move_to(MAIN_BUTTON),
        "p" => describe_position(stage),
        "l" => click(".log .lines button:last-of-type"),
        "h" => stage.request(|game| game.hint()),
        "u" => stage.request(|game| game.undo()),
        "m" => stage.settings.sound.set(!stage.settings.sound.is_on()),
        "?" => {
            help.set(true);
            focus::reveal("dialog[open] .keys-title");
        }
        "escape" => stage.note.set(None),
        _ if key.parse::<u8>().is_ok() => click(&format!(".offers button:nth-of-type({key})")),
        _ => {}
    }
}

fn click(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.unchecked_into::<HtmlElement>().click();
    }
}

/// Shows, and so speaks, every seat from the one in play.
pub fn describe_position(stage: Stage) {
    let turn = stage.status.get_untracked().turn;
    let mut seats: Vec<_> = stage.seats().collect();
    seats.rotate_left(turn.index());
    let first_line = |seat| stage.describe(seat).text.split('\n').next().map(str::to_owned);
    let told: Vec<String> = seats.into_iter().filter_map(first_line).collect();
    let note = Note::new(icon!("compass"), "The position", &told.join("\n"));
    // A screen reader speaks only a change, and the position may be asked for twice.
    stage.note.set(None);
    leptos::task::spawn_local(async move {
        crate::browser::clock::sleep(50).await;
        stage.note.set(Some(note));
    });
}

#[component]
pub fn KeyList(extra: &'static [(&'static str, &'static str)]) -> AnyView {
    let row = |&(key, effect): &(&'static str, &'static str)| view! { <dt><kbd>{key}</kbd></dt><dd>{effect}</dd> };
    view! {
        <h2 class="keys-title" tabindex="-1">"Keys"</h2>
        <dl class="keys">{SHARED_KEYS.iter().chain(extra).map(row).collect::<Vec<_>>()}</dl>
    }
}
