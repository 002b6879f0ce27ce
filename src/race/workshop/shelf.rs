//! The boards that a player has saved.

use leptos::prelude::*;

use super::bench::{Bench, Draft, Outcome};
use crate::browser::focus;
use crate::memory::boards;
use crate::text::{Clause, phrase, t};
use crate::widgets::{Alerts, Art, RemoveButton, icon};

#[component]
pub fn Shelf(bench: RwSignal<Bench>) -> impl IntoView {
    let alerts = Alerts::get();
    let list = || -> Vec<(String, bool)> {
        boards::names().into_iter().map(|name| (name.clone(), boards::is_stored(&name))).collect()
    };
    let (shelved, typed) = (RwSignal::new(list()), RwSignal::new(String::new()));
    // The field follows the board, so that Save replaces the board that it names.
    let own = Memo::new(move |_| bench.read().draft.name.clone());
    Effect::new(move || {
        if let Some(name) = own.get() {
            typed.set(name);
        }
    });
    let save = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        let wanted = typed.get_untracked().trim().to_owned();
        let wanted = if wanted.is_empty() { t!("shelf-default-name") } else { wanted };
        let mut bench = bench.write();
        let name = boards::save(&wanted, &bench.draft.board, bench.draft.name.as_deref());
        bench.outcome = if boards::is_stored(&name) {
            Outcome::Done(phrase!("shelf-saved", name = &*name))
        } else {
            Outcome::Refused(phrase!("shelf-not-saved"))
        };
        bench.draft.name = Some(name);
        shelved.set(list());
    };
    let open = move |name: String| match boards::open(&name) {
        Ok(board) => {
            bench.write().replace(Draft::new(board, Some(name)), phrase!("workshop-opened"))
        }
        Err(cause) => alerts.warn(t!("shelf-unreadable", cause = cause.clause())),
    };
    let row = move |(name, is_stored): (String, bool)| {
        let (label, name) = (t!("shelf-remove", name = &*name), StoredValue::new(name));
        // The board moves to the bench as it leaves the shelf, so a slip loses nothing.
        let remove = move || {
            open(name.get_value());
            boards::remove(&name.get_value());
            shelved.set(list());
            focus::rescue(".shelf input");
        };
        view! {
            <li class="buttons">
                <button on:click=move |_| open(name.get_value())>{name.get_value()}</button>
                {(!is_stored).then(|| view! { <span class="warning">{t!("shelf-unstored")}</span> })}
                <RemoveButton icon=icon!("trash-can") label press=remove />
            </li>
        }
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
        <ul>
            <For each=move || shelved.get() key=Clone::clone children=row />
        </ul>
    }
}
