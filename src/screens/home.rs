//! The home screen.

use crate::prelude::*;

use super::Inbox;
use super::saved_games::SavedGames;
use crate::alerts::Alerts;
use crate::browser::focus;
use crate::catalogue::{Entry, GAMES};
use crate::route;
use crate::setup::{self, Plan, PreviewPicture};
use crate::widgets::{Art, Icon};

#[component]
pub fn Home() -> AnyView {
    document().set_title("Dungeon Race");
    focus::rescue("h1");
    let inbox = Inbox::get();
    let pick = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        inbox.receive(input.files());
        // Picking the same file again must count as a change.
        input.set_value("");
    };
    view! {
        <main class="sheet home">
            <header class="masthead">
                <Art of=icon!("torch") />
                <h1 tabindex="-1">"Dungeon Race"</h1>
                <Art of=icon!("torch") />
            </header>
            <SavedGames />
            <div class="games">{GAMES.iter().map(|entry| view! { <GameCard entry /> }).collect::<Vec<_>>()}</div>
            <nav class="buttons" aria-label="More">
                <label class="button">
                    <Art of=icon!("open-folder") />
                    "Open a game file"
                    <input class="spoken" type="file" data-import="" on:change=pick />
                </label>
                <a class="button" href="#/fame"><Art of=icon!("trophy-cup") />"Hall of fame"</a>
                <a class="button" href="#/credits"><Art of=icon!("quill-ink") />"Credits"</a>
            </nav>
        </main>
    }
}

#[component]
fn GameCard(entry: &'static Entry) -> AnyView {
    let (spec, alerts) = (entry.spec, Alerts::get());
    let preview = (entry.preview)(&Plan::usual(spec)).unwrap_or_default();
    let shared = [
        ("new", icon!("three-friends"), "Choose players"),
        ("daily", icon!("sunrise"), "Daily dungeon"),
        ("rules", icon!("open-book"), "Rules"),
    ];
    let own = spec
        .pages
        .iter()
        .filter_map(|page| page.link.map(|(icon, label)| (page.name, icon, label)));
    let link = |(name, icon, label): (&str, Icon, &'static str)| {
        view! { <a class="button" href=format!("#/{}/{name}", entry.kind)><Art of=icon />{label}</a> }
    };
    let play = move |click: web_sys::MouseEvent| {
        if click.detail() < 2 {
            setup::start(entry, &Plan::usual(spec), alerts, route::go);
        }
    };
    view! {
        <section class=format!("game-card parchment {}", entry.kind)>
            <div class="cover"><PreviewPicture preview label=spec.title /></div>
            <h2>{spec.title}</h2>
            <p>{spec.blurb}</p>
            <button class="main-button primary" data-quick-start=entry.kind on:click=play>
                <Art of=icon!("play-button") />
                <span>"Play " {spec.title.replace("The", "the")} " " <small>"against three bots"</small></span>
            </button>
            <p class="buttons">{shared.into_iter().chain(own).map(link).collect::<Vec<_>>()}</p>
        </section>
    }
}
