//! The list of keys, under a game's rules.

use leptos::prelude::*;

use crate::text::{phrase, t};

const SHARED: [&str; 9] = [
    "key-press",
    "key-offers",
    "key-main",
    "key-position",
    "key-line",
    "key-hint",
    "key-mute",
    "key-help",
    "key-close",
];

#[component]
pub fn KeyList(
    /// The messages of the keys that only one game has. Each names its key in a `key` attribute.
    extra: &'static [&'static str],
) -> impl IntoView {
    let row = |&id: &&'static str| {
        let effect = phrase!(id);
        view! { <dt><kbd>{effect.part("key").worded()}</kbd></dt><dd>{effect.worded()}</dd> }
    };
    view! {
        <h2 class="keys-title" tabindex="-1">{t!("keys")}</h2>
        <dl class="keys">{SHARED.iter().chain(extra).map(row).collect_view()}</dl>
    }
}
