//! The keys that work in both games, in play and in a replay.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::log;
use crate::browser::{clock, focus, on_window};
use crate::play::command::Command;
use crate::play::note::Note;
use crate::play::table::Table;
use crate::text::t;
use crate::widgets::icon;

pub const MAIN_BUTTON: &str = ".plans, .main-button:not([hidden]), .faces button";

/// Until the screen closes, passes on each key that is meant for the game, in lower case.
pub fn on_key(handle: impl Fn(&str) + 'static) {
    let handle: Box<dyn Fn(&str)> = Box::new(handle);
    on_window(ev::keydown, move |event| {
        let key = event.key();
        if event.repeat() && (key == "Enter" || key == " ") {
            // A held key would roll for every player in turn.
            event.prevent_default();
        } else if is_for_game(&event) && !event.repeat() {
            handle(&meaning(&key, &event.code()));
        }
    });
}

/// A key is the letter on it. In an alphabet with no Latin letters, it is the letter that an
/// English keyboard has in its place.
fn meaning(key: &str, code: &str) -> String {
    let mut letters = key.chars();
    let is_foreign = letters.next().is_some_and(|it| it > '\u{24f}') && letters.count() < 2;
    code.strip_prefix("Key").filter(|_| is_foreign).unwrap_or(key).to_ascii_lowercase()
}

/// Whether a key is meant for the game, and not for the browser, a field or a menu.
fn is_for_game(event: &KeyboardEvent) -> bool {
    let keepers = if event.key().starts_with("Arrow") {
        "dialog[open], input, select"
    } else {
        "dialog[open], input:not([type=range], [type=radio], [type=checkbox]), select"
    };
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_elsewhere = target.is_some_and(|target| matches!(target.closest(keepers), Ok(Some(_))));
    !(event.ctrl_key() || event.meta_key() || event.alt_key() || is_elsewhere)
}

/// Obeys the shared keys until the screen closes.
pub fn listen(table: Table, help: RwSignal<bool>) {
    on_key(move |key| untrack(|| obey(table, help, key)));
}

fn obey(table: Table, help: RwSignal<bool>, key: &str) {
    match key {
        "b" => focus::move_to(MAIN_BUTTON),
        "p" => describe_position(table),
        "l" => table.log.get().back().into_iter().for_each(|last| log::explain(table, &last.line)),
        "h" => table.command(Command::Hint),
        "u" => table.command(Command::Undo),
        "m" => table.settings.sound.set(!table.settings.sound.is_on()),
        "?" => {
            help.set(true);
            focus::reveal("dialog[open] .keys-title");
        }
        "escape" => table.note.set(None),
        _ => {
            let question = table.question.get();
            if let Some(offer) = key.parse().ok().and_then(|number| question.numbered(number)) {
                table.pick(offer.action);
            }
        }
    }
}

/// Shows, and so speaks, every seat from the one in play.
pub fn describe_position(table: Table) {
    let mut seats = untrack(|| table.seats());
    seats.rotate_left(table.turn.get_untracked().index());
    let told: Vec<_> = seats.into_iter().map(|seat| table.describe(seat).text.worded()).collect();
    let note = Note::new(icon!("compass"), t!("position"), told.join("\n"));
    // A screen reader speaks only a change, and the position may be asked for twice.
    table.note.set(None);
    spawn_local(async move {
        clock::sleep(50).await;
        table.note.try_set(Some(note));
    });
}

#[cfg(test)]
mod tests {
    use super::meaning;

    #[test]
    fn a_letter_key_works_in_any_alphabet() {
        assert_eq!([meaning("з", "KeyP"), meaning("Π", "KeyP"), meaning("ย", "KeyP")], ["p"; 3]);
    }

    #[test]
    fn a_latin_layout_keeps_its_own_letters() {
        let (azerty, dvorak) = (meaning("m", "Semicolon"), meaning("P", "KeyR"));
        assert_eq!(
            [azerty, dvorak, meaning(",", "KeyM"), meaning("ü", "KeyP")],
            ["m", "p", ",", "ü"]
        );
    }
}
