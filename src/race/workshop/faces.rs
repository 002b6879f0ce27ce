//! Editing the faces of a special die.

use leptos::prelude::*;

use super::bench::BoardBench;
use super::die::SpecialDie;
use crate::widgets::{Art, face_name};

/// A die's six faces. Tapping one turns it over.
#[component]
pub fn DieFaces(bench: RwSignal<BoardBench>, die: SpecialDie) -> impl IntoView {
    let button = move |index: usize| {
        let is_counted = Memo::new(move |_| bench.read().work().is_counted(die, index));
        let face = move || die.face(is_counted.get());
        let turn = move |_| bench.write().turn_face(die, index);
        view! {
            <button class="token" aria-label=move || face_name(face()) on:click=turn>
                {move || view! { <Art of=face() /> }}
            </button>
        }
    };
    view! {
        <fieldset class="faces-editor">
            <legend>{die.name()}</legend>
            {(0..6).map(button).collect_view()}
        </fieldset>
    }
}
