//! A class as a pictured card, to choose it by. `public/home.js` lays out the ten in the same way.

use dungeon_engine::crawl::MadeClass;
use leptos::prelude::*;

use super::pictures;
use super::text::{classes, names};
use crate::widgets::Art;

/// It belongs in an element of the class `class-cards`.
#[component]
pub fn ClassCard(
    class: MadeClass,
    #[prop(into)] is_chosen: Signal<bool>,
    #[prop(into)] choose: Callback<()>,
    /// What holds only at this table, such as its target.
    children: Children,
) -> impl IntoView {
    view! {
        <button
            class="class-card"
            data-class=class.base.word()
            aria-pressed=move || is_chosen.get().to_string()
            on:click=move |_| choose.run(())
        >
            <span class="portrait"><Art of=pictures::made(&class) /></span>
            <b><bdi>{names::made(&class).worded()}</bdi></b> " "
            <span>{classes::how_it_plays(&class)}</span> " "
            <span class="terms">{children()}</span>
        </button>
    }
}
