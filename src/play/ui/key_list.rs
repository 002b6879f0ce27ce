//! The list of keys, under a game's rules.

use leptos::prelude::*;

use super::keys::shared_keys;
use crate::text::t;

#[component]
pub fn KeyList(
    /// The keys that only one game has: each one's name, and what it does.
    extra: Vec<(String, String)>,
) -> impl IntoView {
    let row = |(key, effect)| view! { <dt><kbd>{key}</kbd></dt><dd>{effect}</dd> };
    view! {
        <h2 class="keys-title" tabindex="-1">{t!("keys")}</h2>
        <dl class="keys">{shared_keys().into_iter().chain(extra).map(row).collect_view()}</dl>
    }
}
