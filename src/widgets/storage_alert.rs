//! Says what is not being stored, and offers it as a file.

use leptos::prelude::*;

use super::alert::Alert;
use crate::memory::storage::{self, Failure, Trouble};
use crate::memory::{backup, saves};
use crate::text::{phrase, t};

#[component]
pub fn StorageAlert() -> impl IntoView {
    let dismissed = RwSignal::new(None::<Trouble>);
    Effect::new(move || {
        if storage::trouble().is_none() {
            dismissed.set(None);
        }
    });
    // Once dismissed, it comes back only when something more is at risk.
    let trouble = Memo::new(move |_| {
        let is_known = |now: &Trouble, then: &Trouble| {
            now.unsaved.iter().all(|key| then.unsaved.contains(key))
        };
        storage::trouble()
            .filter(|now| !dismissed.read().as_ref().is_some_and(|then| is_known(now, then)))
    });
    let dismiss = move || dismissed.set(trouble.get_untracked());
    move || {
        let Trouble { cause, unsaved } = trouble.get()?;
        let games: Vec<String> =
            unsaved.iter().filter(|key| saves::is_game(key)).cloned().collect();
        let message = match cause {
            Failure::Blocked => phrase!("storage-blocked", games = games.len()),
            Failure::Full => phrase!("storage-full", games = games.len()),
        };
        let button = move || {
            let games = games.clone();
            let label = if games.len() == 1 { t!("storage-download") } else { t!("backup") };
            let download = move |_| match &games[..] {
                [key] => saves::download(key),
                _ => backup::download(),
            };
            view! { <button on:click=download>{label}</button> }
        };
        let has_unsaved = !unsaved.is_empty();
        Some(view! { <Alert text=message.worded() dismiss>{has_unsaved.then(&button)}</Alert> })
    }
}
