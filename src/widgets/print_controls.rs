//! The end of a print and play screen's panel.

use dungeon_art::Ink;
use leptos::prelude::*;

use super::controls::Choice;
use super::picture::{Art, icon};
use crate::text::t;

#[component]
pub fn PrintControls(ink: RwSignal<Ink>) -> impl IntoView {
    let inks = vec![(Ink::Colour, t!("print-ink-colour")), (Ink::Outline, t!("print-ink-outline"))];
    view! {
        <Choice label=t!("print-ink") options=inks chosen=ink choose=move |to: Ink| ink.set(to) />
        <button class="primary" on:click=|_| _ = window().print()>
            <Art of=icon!("scissors") />
            {t!("print-button")}
        </button>
    }
}
