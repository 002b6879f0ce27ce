//! The boards that a player has saved in the workshop.

use crate::prelude::*;
use dungeon_engine::race::Board;

use crate::alerts::Alerts;
use crate::browser::focus;
use crate::memory::storage;
use crate::widgets::{Art, IconButton};

const PREFIX: &str = "board:";

#[component]
pub fn Shelf(board: Signal<Board>, #[prop(into)] open: Callback<(Board,)>) -> AnyView {
    let alerts = Alerts::get();
    let names = RwSignal::new(saved_names());
    let wanted = RwSignal::new(String::new());
    let save = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        let text = board.get_untracked().to_string();
        let name = free_name(wanted.get_untracked().trim(), &text);
        if storage::set(&key(&name), &text).is_err() {
            alerts.warn("The board is not saved: this browser’s storage is full or blocked. Keep its link instead.".to_owned());
        }
        names.set(saved_names());
    };
    let read = move |name: &str| match storage::get(&key(name)).unwrap_or_default().parse() {
        Ok(board) => open.run((board,)),
        Err(cause) => alerts.warn(format!("That saved board cannot be opened: {cause}.")),
    };
    let row = move |name: String| {
        let (opened, deleted) = (name.clone(), name.clone());
        // The board moves to the bench as it leaves the shelf, so a slip loses nothing.
        let delete = move || {
            read(&deleted);
            storage::remove(&key(&deleted));
            names.set(saved_names());
            focus::rescue(".shelf input");
        };
        view! {
            <li class="buttons">
                <button on:click=move |_| read(&opened)>{name.clone()}</button>
                <IconButton icon=icon!("trash-can") label=format!("Take {name} off the shelf") press=delete />
            </li>
        }
    };
    view! {
        <h3>"Saved boards"</h3>
        <form class="shelf buttons" on:submit=save>
            <input
                type="text"
                aria-label="Name of the board"
                placeholder="My board"
                maxlength="30"
                on:input=move |event| wanted.set(event_target_value(&event))
            />
            <button><Art of=icon!("save-arrow") />"Save"</button>
        </form>
        <ul aria-live="polite">{move || names.get().into_iter().map(row).collect::<Vec<_>>()}</ul>
    }
}

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}

fn saved_names() -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for name in storage::keys().iter().filter_map(|key| key.strip_prefix(PREFIX)) {
        names.insert(names.partition_point(|other| other.as_str() < name), name.to_owned());
    }
    names
}

/// The wanted name, numbered if another board already has it.
fn free_name(wanted: &str, board: &str) -> String {
    let wanted = if wanted.is_empty() { "My board" } else { wanted };
    let numbered = (2..).map(|copy| format!("{wanted} {copy}"));
    let is_free = |name: &String| storage::get(&key(name)).is_none_or(|held| held == board);
    std::iter::once(wanted.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
}
