//! The home screen.

use dungeon_engine::crawl::map::Map;
use dungeon_engine::race::Board;
use leptos::prelude::*;

use super::keeping::{Keeping, MergeReport};
use super::live_tables::{LiveTables, games_at, listed_tables};
use super::saved_games::SavedGames;
use crate::browser::{address_bar, focus};
use crate::crawl::CrawlPreview;
use crate::plan::{self, Plan};
use crate::race::RacePreview;
use crate::route::{Kind, Param, Route};
use crate::text::t;
use crate::widgets::{Alerts, Art, LanguageChoice, LinkButton, game_title, icon};

#[component]
pub fn Home() -> impl IntoView {
    document().set_title(&t!("site-name"));
    focus::rescue("h1");
    let tables = listed_tables();
    view! {
        <main class="sheet home">
            <header class="masthead">
                <Art of=icon!("torch") />
                <h1 tabindex="-1">{t!("site-name")}</h1>
                <Art of=icon!("torch") />
            </header>
            <MergeReport />
            <LiveTables tables />
            <SavedGames listed_elsewhere=games_at(tables) />
            <div class="games">{Kind::ALL.map(|kind| view! { <GameCard kind /> })}</div>
            <nav class="buttons" aria-label=t!("home-more")>
                <LinkButton to=Route::Fame icon=icon!("trophy-cup") label=t!("fame") />
                <LinkButton to=Route::Credits icon=icon!("quill-ink") label=t!("credits") />
                <LanguageChoice />
            </nav>
            <Keeping />
        </main>
    }
}

#[component]
fn GameCard(kind: Kind) -> impl IntoView {
    let (title, alerts) = (game_title(kind), Alerts::get());
    let label = title.clone().worded();
    let mut links = vec![
        (Route::setup_from_home(kind), icon!("three-friends"), t!("home-choose-players")),
        (Route::daily(kind, None), icon!("sunrise"), t!("home-daily")),
        (Route::Rules(kind), icon!("open-book"), t!("home-rules")),
    ];
    let cover = match kind {
        Kind::Race => {
            links.push((Route::Workshop(Param::Absent), icon!("anvil"), t!("home-workshop")));
            links.push((Route::Print(Param::Absent), icon!("scissors"), t!("home-print")));
            view! { <RacePreview board=Board::standard() label /> }.into_any()
        }
        Kind::Crawl => {
            links.push((Route::Forge(Param::Absent, None), icon!("anvil"), t!("home-forge")));
            links.push((Route::Lesson, icon!("graduate-cap"), t!("home-lesson")));
            view! { <CrawlPreview map=Map::standard() label /> }.into_any()
        }
    };
    let play = move |click: web_sys::MouseEvent| {
        if click.detail() < 2 {
            match plan::start(&Plan::from_home(kind)) {
                Ok(game) => address_bar::go(&game),
                Err(problem) => alerts.warn(problem),
            }
        }
    };
    let links = links.into_iter().map(|(to, icon, label)| view! { <LinkButton to icon label /> });
    view! {
        <section class=format!("game-card parchment {}", kind.word())>
            <div class="cover">{cover}</div>
            <h2>{title.clone().worded()}</h2>
            <p>{title.part("blurb").worded()}</p>
            <button class="main-button primary" data-quick-start=kind.word() on:click=play>
                <Art of=icon!("play-button") />
                <span>{title.part("play").worded()} " " <small>{t!("home-against-bots")}</small></span>
            </button>
            <p class="buttons">{links.collect_view()}</p>
        </section>
    }
}
