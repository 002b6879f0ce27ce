//! The root component: one screen at a time, under any alerts.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{address_bar, on_window, words};
use crate::crawl::paper::CrawlPrint;
use crate::crawl::{Bestiary, Forge};
use crate::live::Live;
use crate::memory::{Settings, backup};
use crate::race::{PrintAndPlay, Workshop};
use crate::route::Route;
use crate::screens::{
    self, Calendar, Credits, Fame, GameNight, Home, Inbox, RulesPage, Screen, SetupScreen,
};
use crate::text::{excerpt, t};
use crate::widgets::{AlertList, Alerts, Language, OpenDialogs};

#[component]
pub fn App() -> impl IntoView {
    let alerts = Alerts::provide();
    Settings::provide();
    OpenDialogs::provide();
    Inbox::provide();
    backup::guard_what_is_held();
    Live::follow_other_tabs();

    let language = Language::provide();

    let visit = RwSignal::new(0);
    on_window(ev::hashchange, move |_| {
        alerts.clear();
        *visit.write() += 1;
        if let Some(code) = words::requested() {
            spawn_local(async move { _ = language.speak(&code).await });
        }
    });
    let screen = move |(visit, _)| {
        backup::store_what_is_held();
        // The player may have scrolled Home while the app was loading.
        if visit > 0 {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        untrack(|| open(&address_bar::fragment())).unwrap_or_else(|problem| {
            alerts.warn(problem);
            view! { <Home /> }.into_any()
        })
    };
    // A key for each visit and language gives each screen new elements and words, even when one
    // game follows another.
    view! {
        <For each=move || [language.code()] key=Clone::clone children=|_| view! { <AlertList /> } />
        <div class="screen">
            <For each=move || [(visit.get(), language.code())] key=Clone::clone children=screen />
        </div>
    }
}

fn open(address: &str) -> Screen {
    let route =
        Route::parse(address).ok_or_else(|| t!("no-such-page", address = excerpt(address)))?;
    Ok(match route {
        Route::Home => view! { <Home /> }.into_any(),
        Route::Fame => view! { <Fame /> }.into_any(),
        Route::Credits => view! { <Credits /> }.into_any(),
        Route::Import => screens::open_inbox(|| view! { <Home /> }.into_any())?,
        Route::Setup(kind, query) => view! { <SetupScreen kind query /> }.into_any(),
        Route::Rules(kind) => view! { <RulesPage kind /> }.into_any(),
        Route::Daily(kind, date) => screens::open_daily(kind, date)?,
        Route::Scorecard(kind, link) => screens::open_scorecard(kind, &link)?,
        Route::Calendar(kind, player) => view! { <Calendar kind player /> }.into_any(),
        Route::QuickStart(kind, class) => screens::open_quick_start(kind, class)?,
        Route::GameNight(kind) => view! { <GameNight kind /> }.into_any(),
        Route::Lesson => screens::open_lesson()?,
        Route::Play(kind, id) => screens::open_game(kind, id)?,
        Route::Replay(kind, id, at) => screens::open_replay(kind, id, at)?,
        Route::Review(kind, id) => screens::open_review(kind, id)?,
        Route::Link(kind, link) => screens::open_link(kind, &link)?,
        Route::Live(kind, invitation) => screens::open_invitation(kind, &invitation)?,
        Route::Forge(class, seat) => view! { <Forge class seat /> }.into_any(),
        Route::Bestiary(deck, is_for_setup) => view! { <Bestiary deck is_for_setup /> }.into_any(),
        Route::Workshop(layout) => view! { <Workshop layout /> }.into_any(),
        Route::CrawlPrint(query) => view! { <CrawlPrint query /> }.into_any(),
        Route::Print(layout) => view! { <PrintAndPlay layout /> }.into_any(),
    })
}
