//! The decks that a player has kept.

use dungeon_engine::crawl::Deck;
use leptos::prelude::*;

use super::bench::DeckBench;
use super::summary::changed_cards;
use crate::crawl::text::decks;
use crate::memory::shelf::Shelved;
use crate::text::t;
use crate::workbench::{ShelfList, is_stored};

pub fn set_aside(name: &str) -> String {
    t!("bestiary-shelf.set-aside", name = name)
}

/// `name` is what the deck on the bench will be saved as.
#[component]
pub fn SavedDecks(
    bench: RwSignal<DeckBench>,
    name: RwSignal<String>,
    save: Callback<()>,
) -> impl IntoView {
    let submit = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        save.run(());
    };
    view! {
        <section class="parchment deck-shelf">
            <h2>{t!("forge-shelf")}</h2>
            <form on:submit=submit>
                <label class="field">
                    {t!("bestiary-shelf.name")}
                    <input type="text" placeholder=t!("bestiary-shelf.usual-name") maxlength="30" bind:value=name />
                </label>
            </form>
            <p hidden=move || !bench.read().shelved().is_empty()>{t!("bestiary-shelf.empty")}</p>
            <ShelfList bench face />
        </section>
    }
}

fn face(bench: RwSignal<DeckBench>, shelved: Shelved) -> (AnyView, String) {
    let name = shelved.name.clone();
    let label = t!("shelf-remove", name = name.clone());
    let deck = match shelved.text.parse::<Deck>() {
        Ok(deck) => deck,
        Err(flaw) => {
            let why = t!("bestiary-shelf.unreadable", name = name, reason = decks::flaw(&flaw));
            return (view! { <p class="warning">{why}</p> }.into_any(), label);
        }
    };
    let (changes, place) = (changed_cards(&deck), name.clone());
    let detail =
        move || if is_stored::<Deck>(&place) { changes.clone() } else { t!("shelf-unstored") };
    let face = view! {
        <button
            aria-pressed=move || (*bench.read().work() == deck).to_string()
            on:click=move |_| _ = bench.write().take_down(&shelved)
        >
            <span><bdi>{name}</bdi> " " <small>{detail}</small></span>
        </button>
    };
    (face.into_any(), label)
}
