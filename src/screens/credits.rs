//! Who made what.

use leptos::prelude::*;

use crate::widgets::Sheet;

#[component]
pub fn Credits() -> impl IntoView {
    view! { <Sheet title="Credits"><div class="parchment guide" inner_html=include_str!("credits.html")></div></Sheet> }
}
