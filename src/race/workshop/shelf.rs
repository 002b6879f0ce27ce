//! The boards that a player has saved.

use leptos::prelude::*;

use super::bench::{BoardBench, Sketch};
use crate::browser;
use crate::memory::shelf::Shelved;
use crate::text::{Clause, phrase, t};
use crate::widgets::{Alerts, Art, icon};
use crate::workbench::{ShelfList, is_stored};

#[component]
pub fn SavedBoards(bench: RwSignal<BoardBench>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    // The field follows the board, so that Save replaces the board that it names.
    let own = Memo::new(move |_| bench.read().origin().map(|own| own.name.clone()));
    Effect::new(move || {
        if let Some(name) = own.get() {
            typed.set(name);
        }
    });
    let save = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        bench.write().save_board(&typed.read_untracked());
        browser::ask_to_keep_storage();
    };
    view! {
        <h3>{t!("shelf-title")}</h3>
        <form class="shelf buttons" on:submit=save>
            <input
                type="text"
                aria-label=t!("shelf-name")
                placeholder=t!("shelf-default-name")
                maxlength="30"
                bind:value=typed
            />
            <button><Art of=icon!("save-arrow") />{t!("shelf-save")}</button>
        </form>
        <ShelfList bench face />
    }
}

fn face(bench: RwSignal<BoardBench>, shelved: Shelved) -> (AnyView, String) {
    let (alerts, name) = (Alerts::get(), StoredValue::new(shelved.name.clone()));
    let open = move |_| {
        let mut bench = bench.write();
        match bench.take_down(&shelved) {
            Ok(()) => bench.say(phrase!("workshop-opened")),
            Err(cause) => alerts.warn(t!("shelf-unreadable", cause = cause.clause())),
        }
    };
    let is_unstored = move || !is_stored::<Sketch>(&name.read_value());
    let face = view! {
        <button on:click=open><bdi>{name.get_value()}</bdi></button>
        <Show when=is_unstored>
            <span class="warning">{t!("shelf-unstored")}</span>
        </Show>
    };
    (face.into_any(), t!("shelf-remove", name = name.get_value()))
}
