//! Leptos's `Effect` and `<For>`, each compiled once instead of once for every closure.

use leptos::prelude::*;

/// Runs `react` after the next draw, and again whenever a signal that it reads changes.
pub fn effect(react: impl FnMut() + 'static) {
    #[inline(never)]
    fn start(react: Box<dyn FnMut()>) {
        Effect::new(react);
    }
    start(Box::new(react));
}

/// A view for each number in a range. Those that stay in the range are not drawn again.
#[component]
pub fn Keyed(
    #[prop(into)] range: Callback<(), std::ops::Range<usize>>,
    #[prop(into)] draw: Callback<(usize,), AnyView>,
) -> AnyView {
    view! { <For each=move || range.run(()) key=|key| *key children=move |key| draw.run((key,)) /> }
        .into_any()
}
