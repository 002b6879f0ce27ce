//! The bestiary's ways in and out: rows, CSV and paper.

use dungeon_engine::crawl::{Deck, rows};
use leptos::prelude::*;

use super::import::Import;
use crate::browser::files;
use crate::route::Route;
use crate::text::{t, tenths};
use crate::widgets::{Art, Dialog, icon};

/// It belongs in an element of the class `buttons`.
#[component]
pub fn PaperTools(
    #[prop(into)] deck: Signal<Deck>,
    /// Called once the player has agreed to what some rows would change.
    #[prop(into)]
    accept: Callback<(Deck,)>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let accept = move |amended: Deck| {
        open.set(false);
        accept.run((amended,));
    };
    let export =
        move |_| files::download("dungeon-race-deck.csv", &rows::write(&deck.read(), separator()));
    let printing = move || Route::crawl_print(&deck.read()).to_string();
    view! {
        <button data-rows="" on:click=move |_| open.set(true)>
            <Art of=icon!("open-folder") />
            {t!("import")}
        </button>
        <button data-export-rows="" on:click=export>
            <Art of=icon!("save-arrow") />
            {t!("export-rows")}
        </button>
        <a class="button" href=printing><Art of=icon!("scissors") />{t!("print-title")}</a>
        <Dialog title=t!("import") open><Import deck accept /></Dialog>
    }
}

/// Where decimals have a comma, spreadsheets part their cells with a semicolon.
fn separator() -> u8 {
    if t!("number", number = tenths(0.5)).contains(',') { b';' } else { b',' }
}
