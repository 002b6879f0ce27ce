//! The story so far. A screen reader speaks each new line.

use crate::prelude::*;

use super::Stage;
use super::story::Line;
use crate::widgets::Art;

#[component]
pub fn Log(stage: Stage) -> AnyView {
    let is_open = RwSignal::new(false);
    let numbers = move || stage.log.with(|(first, lines)| *first..first + lines.len());
    let line = move |number: usize| {
        let Line { seat, text, note } =
            stage.log.with_untracked(|(first, lines)| lines[number - first].clone());
        let explain = move |_| stage.explain(note.clone().unwrap_or_else(|| stage.describe(seat)));
        // The lines stay out of the tab order; the L key opens the latest one's note.
        view! {
            <button tabindex="-1" on:click=explain>
                <span class="bullet" style:background=dungeon_art::token::colour(stage.token(seat))></span>
                {text}
            </button>
        }
    };
    view! {
        <section class="log" class:open=move || is_open.get() aria-label="The story so far">
            <div class="lines" tabindex="0" role="log" aria-label="Log">
                <div use:element=rows(numbers, line)></div>
            </div>
            <button
                class="round unfold"
                aria-label="Whole log"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.update(|open| *open = !*open)
            >
                <Art of=icon!("scroll-unfurled") />
            </button>
        </section>
    }
}
