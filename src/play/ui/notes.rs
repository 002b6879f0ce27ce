//! Notes, and the banners that float over the board.

use leptos::html;
use leptos::prelude::*;

use super::naming::Naming;
use crate::browser::on_resize;
use crate::play::narration::{Banner, Tone};
use crate::play::note::Note;
use crate::play::table::Table;
use crate::text::t;
use crate::widgets::{Art, Icon, IconButton, icon};

/// The pixels under a note's last line that hold no words.
const NOTE_MARGIN: i32 = 2;

/// A picture beside a title and its explanation.
#[component]
pub fn NoteCard(note: Note) -> impl IntoView {
    view! {
        <div class="note-card">
            <Art of=note.picture />
            <p>
                <strong>{note.title.worded()}</strong> " " {note.text.worded()}
                <Legend entries=note.legend />
            </p>
        </div>
    }
}

/// A screen reader has no need of it, since it is given words in the place of pictures.
#[component]
pub fn Legend(entries: Vec<(Icon, String)>) -> impl IntoView {
    let entry = |(icon, meaning)| view! { " " <span><Art of=icon />{meaning}</span> };
    (!entries.is_empty()).then(|| {
        view! { <span class="legend" aria-hidden="true">{entries.into_iter().map(entry).collect_view()}</span> }
    })
}

#[component]
pub fn Notes(table: Table, asks_name: bool) -> impl IntoView {
    let open = table.note;
    let card = move |note: Note| {
        let is_tip = note.tip.is_some();
        let (element, has_more) = (NodeRef::<html::Div>::new(), RwSignal::new(false));
        // A phone shows no scrollbar, so a note that is cut short needs a sign of its own.
        let measure = move || {
            let Some(it) = element.try_get_untracked().flatten() else { return };
            has_more.set(it.scroll_height() - it.client_height() - it.scroll_top() > NOTE_MARGIN);
        };
        on_resize(element, Callback::new(move |_| measure()));
        view! {
            <div
                node_ref=element
                class="note parchment"
                class:tip=is_tip
                class:has-more=has_more
                on:scroll=move |_| measure()
            >
                <NoteCard note />
                <IconButton icon=icon!("cancel") label=t!("note-close") press=move || open.set(None) />
            </div>
        }
    };
    view! {
        <div class="notes">
            <div role="status">{move || open.get().map(card)}</div>
            {asks_name.then(|| view! { <Naming table /> })}
        </div>
    }
}

/// Each banner is a new element, so that each bursts in.
#[component]
pub fn Banners(table: Table) -> impl IntoView {
    let key = |banner: &Banner| (banner.icon, banner.title.clone().worded());
    let banner = table.part(|now| now.playback.animation.banner.clone());
    view! {
        <For each=move || banner.get() key let(Banner { icon, title, tone })>
            <div
                class="moment"
                class:good=tone == Tone::Good
                class:bad=tone == Tone::Bad
                aria-hidden="true"
            >
                <Art of=icon />
                <b>{title.worded()}</b>
            </div>
        </For>
    }
}
