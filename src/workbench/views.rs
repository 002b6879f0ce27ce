//! The parts of a bench's screen that are the same for any work.

use leptos::ev;
use leptos::prelude::*;

use super::bench::{Handiwork, Remark, Workbench};
use super::trial::TrialStage;
use crate::browser::{focus, on_window};
use crate::memory::shelf::Shelved;
use crate::memory::storage;
use crate::text::t;
use crate::widgets::{Art, RemoveButton, VanishingButton, icon};

/// Whether something on the shelf would outlast a reload. It follows storage as that fills and clears.
pub fn is_stored<T: Handiwork>(name: &str) -> bool {
    storage::trouble().is_none() || T::SHELF.is_stored(name)
}

/// What the last change did. Each line is a live region of its own kind, and neither holds the other.
#[component]
pub fn LatestRemark<T: Handiwork>(
    bench: RwSignal<Workbench<T>>,
    /// Says that unsaved work is now on the shelf under a name.
    set_aside: fn(&str) -> String,
) -> impl IntoView {
    let lines = Memo::new(move |_| {
        let bench = bench.read();
        let kept = bench.just_set_aside().iter().filter(|name| is_stored::<T>(name));
        let mut news: Vec<String> = kept.map(|name| set_aside(name)).collect();
        let mut refusal = None;
        match bench.remark.clone() {
            Some(Remark::Done(done)) => news.push(done.worded()),
            Some(Remark::Refused(why)) => refusal = Some(why.worded()),
            None => {}
        }
        (news.join(" "), refusal)
    });
    view! {
        <p class="remark" role="status">{move || Some(lines.get().0).filter(|it| !it.is_empty())}</p>
        {move || lines.get().1.map(|why| view! { <p role="alert" class="warning">{why}</p> })}
    }
}

#[component]
pub fn UndoButton(can_undo: Signal<bool>, #[prop(into)] undo: Callback<()>) -> impl IntoView {
    view! {
        <button
            class="round undo"
            aria-label=t!("undo")
            title=t!("undo")
            aria-disabled=move || (!can_undo.get()).to_string()
            on:click=move |_| if can_undo.get_untracked() { undo.run(()) }
        >
            <Art of=icon!("anticlockwise-rotation") />
        </button>
    }
}

/// It says "Saved" while the work is stored on the shelf.
#[component]
pub fn SaveButton(is_saved: Memo<bool>, #[prop(into)] save: Callback<()>) -> impl IntoView {
    view! {
        <button on:click=move |_| save.run(())>
            {move || view! { <Art of=if is_saved.get() { icon!("check-mark") } else { icon!("save-arrow") } /> }}
            <span aria-live="polite">
                {move || if is_saved.get() { t!("forge-saved") } else { t!("shelf-save") }}
            </span>
        </button>
    }
}

/// Starts a trial, or stops the one that is being played.
#[component]
pub fn TrialButton(
    label: String,
    stage: RwSignal<TrialStage>,
    is_primary: Signal<bool>,
    #[prop(into)] start: Callback<()>,
    #[prop(into)] stop: Callback<()>,
) -> impl IntoView {
    let is_playing = Memo::new(move |_| stage.get() == TrialStage::Playing);
    let press = move |click: web_sys::MouseEvent| match is_playing.get_untracked() {
        // A double click must not stop what it began.
        _ if click.detail() > 1 => {}
        true => stop.run(()),
        false => start.run(()),
    };
    view! {
        <button class:primary=is_primary data-try="" on:click=press>
            <Art of=icon!("scales") />
            {move || if is_playing.get() { t!("forge-stop") } else { label.clone() }}
        </button>
    }
}

#[component]
pub fn ShelfList<T: Handiwork>(
    bench: RwSignal<Workbench<T>>,
    /// What stands in a place, and the label of the button that removes it.
    face: fn(RwSignal<Workbench<T>>, Shelved) -> (AnyView, String),
) -> impl IntoView {
    on_window(ev::storage, move |_| bench.write().refresh());
    let row = move |shelved: Shelved| {
        let name = shelved.name.clone();
        let (face, label) = face(bench, shelved);
        let remove = move || {
            bench.write().remove(&name);
            focus::rescue(".put-back button");
        };
        view! { <li>{face}<RemoveButton icon=icon!("trash-can") label press=remove /></li> }
    };
    let can_put_back = Memo::new(move |_| bench.read().can_put_back());
    let put_back = move || {
        bench.write().put_back();
        focus::rescue(".shelved button");
    };
    view! {
        <ul class="tiles shelved">
            <For each=move || bench.read().shelved().to_vec() key=Clone::clone children=row />
        </ul>
        <p class="buttons put-back">
            <span role="status">{move || can_put_back.get().then(|| t!("shelf-removed"))}</span>
            <Show when=move || can_put_back.get()>
                <VanishingButton press=put_back>{t!("shelf-put-back")}</VanishingButton>
            </Show>
        </p>
    }
}
