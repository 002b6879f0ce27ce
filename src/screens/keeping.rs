//! The home screen's ways to bring games in, and to keep them safe.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::inbox::Inbox;
use crate::browser::keeping::{self, Risk};
use crate::browser::{address_bar, focus};
use crate::memory::{backup, saves, storage};
use crate::route::Route;
use crate::text::t;
use crate::widgets::{Alerts, Art, icon};

#[component]
pub fn Keeping() -> impl IntoView {
    let inbox = Inbox::get();
    let pick = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        inbox.receive(input.files());
        // Picking the same file again must count as a change.
        input.set_value("");
    };
    view! {
        <section class="keeping parchment">
            <h2>{t!("keeping")}</h2>
            <p class="buttons">
                <button data-backup="" on:click=|_| backup::download()>
                    <Art of=icon!("save-arrow") />
                    {t!("backup")}
                </button>
                <label class="button">
                    <Art of=icon!("open-folder") />
                    {t!("home-open-file")}
                    <input class="spoken" type="file" multiple data-import="" on:change=pick />
                </label>
            </p>
            <PasteLink />
        </section>
    }
}

/// Says what the files that were just opened have added.
#[component]
pub fn MergeReport() -> impl IntoView {
    Inbox::get().take_report().map(|report| {
        // A live region that arrives with its words is not read out, so it takes the focus.
        focus::reveal(".merged");
        view! { <p class="merged parchment" role="status" tabindex="-1">{report}</p> }
    })
}

/// Says how this browser may lose the saved games, once there are any.
#[component]
pub fn RiskNote() -> impl IntoView {
    let note = RwSignal::new(None::<String>);
    let (can_ask, is_remote) = (RwSignal::new(false), RwSignal::new(false));
    if storage::keys().iter().any(|key| saves::is_game(key)) {
        spawn_local(async move {
            let risk = keeping::risk().await;
            can_ask.try_set(risk == Some(Risk::NeedsConsent));
            is_remote.try_set(risk == Some(Risk::LowDisk));
            note.try_set(risk.map(|risk| match risk {
                Risk::SevenDays => t!("keeping-seven-days"),
                Risk::NeedsConsent => t!("keeping-needs-consent"),
                Risk::LowDisk => t!("keeping-low-disk"),
            }));
        });
    }
    let ask = move |_| {
        spawn_local(async move {
            let is_kept = keeping::request().await;
            note.try_set(Some(if is_kept {
                t!("keeping-granted")
            } else {
                t!("keeping-low-disk")
            }));
            can_ask.try_set(false);
            focus::rescue(".more > summary");
        });
    };
    view! {
        <p
            class="storage-risk"
            class:remote=is_remote
            aria-live="polite"
            hidden=move || note.read().is_none()
        >
            {note} " " <button hidden=move || !can_ask.get() on:click=ask>{t!("keeping-ask")}</button>
        </p>
    }
}

/// An app that is installed on an iPhone is never given a link that was tapped.
#[component]
fn PasteLink() -> impl IntoView {
    let (alerts, field) = (Alerts::get(), NodeRef::<leptos::html::Input>::new());
    let open = move || match field.get_untracked().and_then(|field| route_in(&field.value())) {
        Some(route) => address_bar::go(&route),
        None => alerts.warn(t!("paste-not-a-link")),
    };
    view! {
        <div class="buttons ask">
            <label>
                {t!("paste")}
                <input
                    type="text"
                    data-paste=""
                    inputmode="url"
                    enterkeyhint="go"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    node_ref=field
                    on:keydown=move |key| if key.key() == "Enter" { open() }
                />
            </label>
            <button on:click=move |_| open()>{t!("paste-open")}</button>
        </div>
    }
}

/// The screen that a pasted link leads to, whichever site it names and whatever words are round it.
fn route_in(text: &str) -> Option<Route> {
    let address = text.split_once("#/").map_or(text.trim(), |(_, address)| address);
    // Mail may wrap a game's link, and whatever follows its checksum does no harm.
    let unwrapped: String = address.split_whitespace().collect();
    let route = Route::parse(&unwrapped)
        .filter(|route| matches!(route, Route::Link(..) | Route::Scorecard(..)));
    let route = route.or_else(|| Route::parse(address.split_whitespace().next()?));
    route.filter(|route| *route != Route::Home)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::route::{Kind, Query};

    #[test]
    fn a_link_is_found_in_a_message_from_any_site_even_if_it_was_wrapped() {
        for text in [
            "race/link/2/AAAA/00000000",
            " https://example.org/games/#/race/link/2/AAAA/00000000 ",
            "Your turn, #1! https://example.org/#/race/link/2/AA AA/00000000",
        ] {
            assert_eq!(
                route_in(text),
                Some(Route::Link(Kind::Race, "race/link/2/AAAA/00000000".into()))
            );
        }
        let setup = Route::Setup(Kind::Crawl, Query::parse("seed=3"));
        assert_eq!(route_in("Try https://example.org/#/crawl/new?seed=3 tonight"), Some(setup));
    }

    #[test]
    fn other_text_leads_nowhere() {
        for text in ["", "hello", "https://example.org/", "https://example.org/#/", "#/chess/new"] {
            assert_eq!(route_in(text), None, "{text}");
        }
    }
}
