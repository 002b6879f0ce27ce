//! The fields in which a card is changed, and the marks that say where its numbers are from.

use dungeon_engine::crawl::{Column, Deck, Monster, Source};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::bench::DeckBench;
use super::entry::Entry;
use crate::browser::focus;
use crate::crawl::pictures;
use crate::crawl::text::names;
use crate::text::t;
use crate::widgets::{Art, Icon, icon};

/// What the screen's parts share.
#[derive(Clone, Copy)]
pub struct Desk {
    pub bench: RwSignal<DeckBench>,
    pub deck: Memo<Deck>,
}

/// The card follows it key by key. Enter leads on to the next field.
#[component]
pub fn Field(desk: Desk, entry: Entry, label: String) -> impl IntoView {
    let text = Memo::new(move |_| entry.text(&desk.deck.read()));
    // What was typed, whether it is wrong, and the bench's revision then.
    let typed_at = RwSignal::new(None::<(String, bool, u32)>);
    // On an iPhone a field keeps the focus through a press of Undo, which overrules its text.
    let is_current = move |it: &(String, bool, u32)| it.2 == desk.bench.read().revision();
    let typing = move || typed_at.get().filter(is_current);
    let enter = move |event| {
        let typed = event_target_value(&event);
        let is_wrong = !desk.bench.write().enter(entry, &typed) && !entry.is_unfinished(&typed);
        typed_at.set(Some((typed, is_wrong, desk.bench.read_untracked().revision())));
    };
    // A field that is taken off the page is left too, perhaps after its signals have gone.
    let leave = move |_| {
        let last = typed_at.try_update(Option::take).flatten();
        if let Some((typed, ..)) = untrack(|| last.filter(is_current)) {
            desk.bench.write().leave_field(entry, &typed);
        }
    };
    let on_key = move |key: web_sys::KeyboardEvent| {
        if key.key() == "Enter" && !key.is_composing() {
            key.prevent_default();
            focus::next("dialog[open] :is(input[type=text], .done)");
        }
    };
    let select_all = |event: web_sys::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let is_name = matches!(entry, Entry::Name(_));
    view! {
        <input
            type="text"
            inputmode=if is_name { "text" } else { "numeric" }
            enterkeyhint="next"
            autocomplete="off"
            aria-label=label
            aria-invalid=move || typing().is_some_and(|(_, is_wrong, _)| is_wrong).to_string()
            prop:value=move || typing().map_or_else(|| text.get(), |(typed, ..)| typed)
            on:focus=select_all
            on:input=enter
            on:keydown=on_key
            on:blur=leave
        />
    }
}

/// One of a monster's numbers, with its source. `label` names it to a screen reader.
#[component]
pub fn NeedField(desk: Desk, monster: Monster, column: Column, label: String) -> impl IntoView {
    let source = Memo::new(move |_| {
        let deck = desk.deck.read();
        deck.monster_cards().get(monster.index()).map(|_| deck.source(monster, column))
    });
    view! {
        <label class="need" data-source=move || source.get().map(|it| mark(it).1)>
            <Field desk entry=Entry::Need(monster, column) label />
            {move || source.get().map(|source| view! { <SourceMark source /> })}
        </label>
    }
}

/// What stands over six [`NeedField`]s.
#[component]
pub fn ColumnHeads(columns: [Column; 6]) -> impl IntoView {
    let head = |column| {
        view! { <span><Art of=pictures::column(column) /><small>{names::column(column).worded()}</small></span> }
    };
    view! { <div class="six heads" aria-hidden="true">{Vec::from(columns.map(head))}</div> }
}

fn mark(source: Source) -> (Icon, &'static str) {
    match source {
        Source::Published => (icon!("open-book"), "published"),
        Source::Ours => (icon!("rolling-dices"), "ours"),
        Source::Yours => (icon!("quill-ink"), "amended"),
    }
}

#[component]
pub fn SourceMark(source: Source) -> impl IntoView {
    let (icon, word) = mark(source);
    let words = t!(format!("bestiary-source-{word}"));
    view! { <span class="source" data-source=word><Art of=icon /><span>{words}</span></span> }
}

#[component]
pub fn Legend() -> impl IntoView {
    let marks = [Source::Published, Source::Ours, Source::Yours];
    view! {
        <p class="sources">{Vec::from(marks.map(|source| view! { <SourceMark source /> }))}</p>
    }
}
