//! The classes that a player has kept.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{Deck, MadeClass};
use leptos::prelude::*;

use super::bench::ClassBench;
use crate::crawl::pictures;
use crate::crawl::text::names;
use crate::memory::shelf::Shelved;
use crate::text::{flaw, t};
use crate::widgets::Art;
use crate::workbench::{ShelfList, is_stored};

#[component]
pub fn SavedClasses(bench: RwSignal<ClassBench>) -> impl IntoView {
    view! {
        <section class="parchment class-shelf">
            <h2>{t!("forge-shelf")}</h2>
            <p hidden=move || !bench.read().shelved().is_empty()>{t!("forge-shelf.empty")}</p>
            <ShelfList bench face />
        </section>
    }
}

fn face(bench: RwSignal<ClassBench>, shelved: Shelved) -> (AnyView, String) {
    let class = match shelved.text.parse::<MadeClass>() {
        Ok(class) => class,
        Err(cause) => {
            let why = t!("forge-shelf.unreadable", reason = flaw(&cause));
            let face = view! { <p class="warning">{why}</p> };
            return (face.into_any(), t!("forge-shelf.remove-unreadable"));
        }
    };
    let (emblem, name) = (pictures::made(&class), names::made(&class));
    let label = t!("shelf-remove", name = name.clone());
    let gold = expect_context::<Deck>().target_of(&class, Size::Standard, true);
    let place = shelved.name.clone();
    let detail = move || match is_stored::<MadeClass>(&place) {
        true => t!("figures-target", gold = gold),
        false => t!("shelf-unstored"),
    };
    let face = view! {
        <button
            aria-pressed=move || (*bench.read().work() == class).to_string()
            on:click=move |_| _ = bench.write().take_down(&shelved)
        >
            <Art of=emblem />
            <span><bdi>{name.worded()}</bdi> " " <small>{detail}</small></span>
        </button>
    };
    (face.into_any(), label)
}
