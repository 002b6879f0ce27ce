//! The story so far. A screen reader speaks each new line.

use leptos::prelude::*;

use super::summary::RoundSummary;
use crate::play::narration::Line;
use crate::play::playback::Entry;
use crate::play::table::Table;
use crate::text::t;
use crate::widgets::{Art, icon};

#[component]
pub fn Log(table: Table) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <section class="log" class:open=is_open aria-label=t!("log.section")>
            <div class="lines" tabindex="0" role="log" aria-label=t!("log")>
                <div>
                    <For each=move || (*table.log.get()).clone() key=|entry| entry.number let:entry>
                        <LogLine table entry />
                    </For>
                </div>
            </div>
            <RoundSummary table />
            <button
                class="round unfold"
                aria-label=t!("log.unfold")
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.update(|open| *open = !*open)
            >
                <Art of=icon!("scroll-unfurled") />
            </button>
        </section>
    }
}

/// The lines stay out of the tab order; the L key explains the latest.
#[component]
fn LogLine(table: Table, entry: Entry) -> impl IntoView {
    let Entry { line, .. } = entry;
    let colour = dungeon_art::token::colour(untrack(|| table.token(line.seat)));
    let text = line.text.clone();
    view! {
        <button tabindex="-1" on:click=move |_| explain(table, &line)>
            <span class="bullet" style:background=colour></span>
            {text}
        </button>
    }
}

/// Opens the rule behind a line, or else describes its player.
pub fn explain(table: Table, line: &Line) {
    match &line.note {
        Some(note) => table.explain(note.clone()),
        None => table.inspect(line.seat),
    }
}
