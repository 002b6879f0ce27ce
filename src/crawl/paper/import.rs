//! Rows that are pasted or opened, and what they would change.

use dungeon_engine::crawl::Deck;
use dungeon_engine::crawl::rows::{self, Amended, RowsError};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{DragEvent, Event, FileList, HtmlInputElement};

use super::changes::{Change, changes};
use super::glossary::glossary;
use crate::browser::files;
use crate::crawl::cards::Numbers;
use crate::crawl::text::decks;
use crate::text::{Clause, excerpt, t};
use crate::widgets::{Art, icon};

/// How many of the lines that were left out are quoted.
const MOST_QUOTED: usize = 8;

#[derive(Clone)]
enum Source {
    Typed(String),
    /// Its name, and its bytes if the browser could read them.
    File(String, Option<Vec<u8>>),
}

impl Source {
    /// What it makes of a deck, or the words for why not. An empty box has neither.
    fn read(&self, deck: &Deck) -> Option<Result<Amended, String>> {
        let bytes = match self {
            Self::Typed(text) if text.trim().is_empty() => return None,
            Self::Typed(text) => text.as_bytes(),
            Self::File(_, Some(bytes)) => bytes,
            Self::File(_, None) => return Some(Err(t!("import.unreadable"))),
        };
        Some(rows::read(bytes, deck, &glossary()).map_err(|error| match error {
            RowsError::Deck(flaw) => decks::flaw(&flaw),
            RowsError::Unread { .. } => error.clause().worded(),
        }))
    }
}

#[component]
pub fn Import(deck: Signal<Deck>, #[prop(into)] accept: Callback<(Deck,)>) -> impl IntoView {
    let source = RwSignal::new(Source::Typed(String::new()));
    let outcome = Memo::new(move |_| source.read().read(&deck.read()));
    let changed = Memo::new(move |_| match &*outcome.read() {
        Some(Ok(amended)) => changes(&deck.read(), &amended.deck),
        _ => Vec::new(),
    });
    let open = move |files: Option<FileList>| {
        let Some(file) = files.and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            let bytes = files::read_up_to(&file, rows::MOST_BYTES + 1).await;
            source.try_set(Source::File(file.name(), bytes));
        });
    };
    let pick = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        open(input.files());
        // The same file may be mended and picked again.
        input.set_value("");
    };
    // Anywhere else, a dropped file is taken for a saved game.
    let drop = move |event: DragEvent| {
        event.prevent_default();
        event.stop_propagation();
        open(event.data_transfer().and_then(|data| data.files()));
    };
    let typed = move || match &*source.read() {
        Source::Typed(text) => text.clone(),
        Source::File(..) => String::new(),
    };
    let agree = move |_| {
        if let Some(Ok(amended)) = outcome.get() {
            source.set(Source::Typed(String::new()));
            accept.run((amended.deck,));
        }
    };
    let is_refused = move || matches!(*outcome.read(), Some(Err(_)));
    let verdict = move || verdict(&source.read(), &outcome.read(), changed.read().len());
    view! {
        <div class="import" on:drop=drop>
            <label class="field">
                {t!("import.label")}
                <small>{t!("import.order")}</small>
                <textarea
                    rows="5"
                    spellcheck="false"
                    placeholder=t!("import.example")
                    prop:value=typed
                    on:input=move |event| source.set(Source::Typed(event_target_value(&event)))
                ></textarea>
            </label>
            <p class="buttons">
                <label class="button">
                    <Art of=icon!("open-folder") />
                    {t!("import.file")}
                    <input class="spoken" type="file" data-rows-file="" on:change=pick />
                </label>
            </p>
            <p role="status" class:warning=is_refused>{verdict}</p>
            <ul>{move || changed.get().into_iter().map(preview).collect_view()}</ul>
            <button class="primary main-button" hidden=move || changed.read().is_empty() on:click=agree>
                {t!("import.accept")}
            </button>
        </div>
    }
}

fn verdict(source: &Source, outcome: &Option<Result<Amended, String>>, count: usize) -> String {
    let mut sentences = Vec::new();
    if let Source::File(name, _) = source {
        sentences.push(t!("import.from", name = excerpt(name)));
    }
    match outcome {
        None => {}
        Some(Err(cause)) => sentences.extend([cause.clone(), t!("import.refused")]),
        Some(Ok(Amended { ignored, .. })) => {
            sentences.push(t!("import.count", count = count));
            let mut quoted: Vec<_> =
                ignored.iter().take(MOST_QUOTED).map(|it| excerpt(it)).collect();
            quoted.extend((ignored.len() > MOST_QUOTED).then(|| "…".to_owned()));
            if !quoted.is_empty() {
                sentences.push(t!("import.ignored", text = quoted.join(" · ")));
            }
        }
    }
    sentences.join(" ")
}

fn preview(Change { icon, name, facts, needs }: Change) -> impl IntoView {
    view! {
        <li>
            <Art of=icon />
            <p><b><bdi>{name}</bdi></b> " " {facts}</p>
            {needs.map(|needs| view! { <Numbers needs used=None /> })}
        </li>
    }
}
