//! Leptos's `<For>`, compiled once instead of once for each list.

use leptos::prelude::{AnyView, For, IntoAny, component, view};

use crate::reactive::Callback;

/// A view for each number in a range. Those that stay in the range are not drawn again.
#[component]
pub fn Keyed(
    #[prop(into)] range: Callback<(), std::ops::Range<usize>>,
    #[prop(into)] draw: Callback<(usize,), AnyView>,
) -> AnyView {
    view! { <For each=move || range.run(()) key=|key| *key children=move |key| draw.run((key,)) /> }
        .into_any()
}
