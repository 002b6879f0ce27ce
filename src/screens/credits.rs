//! Who made what.

use crate::prelude::*;

use crate::widgets::Sheet;

#[component]
pub fn Credits() -> AnyView {
    view! { <Sheet title="Credits"><div class="parchment guide" inner_html=include_str!("credits.html")></div></Sheet> }
}
