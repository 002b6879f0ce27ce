//! What the app adds to Home's first screen: the boards, games to go on with, and all the rest.

use dungeon_engine::ReadError;
use dungeon_engine::crawl::Deck;
use dungeon_engine::crawl::map::Map;
use dungeon_engine::race::Board;
use leptos::portal::Portal;
use leptos::prelude::*;

use super::daily::TodaysTwist;
use super::keeping::{Keeping, MergeReport, RiskNote};
use super::listing::Listing;
use super::live_tables::{LiveTables, games_at, listed_tables};
use super::saved_game::{GameSummary, title};
use super::saved_games::SavedGames;
use super::saved_list::{AT_FIRST, SavedList};
use crate::browser::{focus, home_page};
use crate::crawl::CrawlPreview;
use crate::memory::storage;
use crate::race::RacePreview;
use crate::route::{Kind, Param, Route};
use crate::text::t;
use crate::widgets::{Art, LanguageChoice, LinkButton, game_title, icon};

#[component]
pub fn Home() -> impl IntoView {
    document().set_title(&t!("site-name"));
    let slot = home_page::show();
    let (tables, list) = (listed_tables(), RwSignal::new(SavedList::default()));
    let latest = Memo::new(move |_| {
        list.read().shown().iter().take(AT_FIRST).map(|key| Listing::stored(key)).collect()
    });
    let top = slot("above");
    // Trouble brings the saved games out of the fold. They are moved, since drawing them afresh
    // would forget what can be undone.
    let bring_out_in_trouble = move || {
        let is_damaged = latest.with(|games: &Vec<_>| games.iter().any(Result::is_err));
        if (is_damaged || storage::trouble().is_some())
            && let Ok(Some(saved_games)) = document().query_selector(".more .saves")
        {
            let _ = top.append_child(&saved_games);
        }
    };
    let fill = |name, view: ViewFn| view! { <Portal mount=slot(name)>{view.run()}</Portal> };
    let race = || view! { <RacePreview board=Board::standard() label=t!("game-race") /> };
    let crawl = || view! { <CrawlPreview map=Map::standard() label=t!("game-crawl") /> };
    let above = move || view! { <MergeReport /><LiveTables tables /><Continue latest /> };
    // What unfolds may begin below the window.
    let show_contents = |_| {
        if let Ok(Some(_)) = document().query_selector(".more:not([open])") {
            focus::reveal(".more > summary");
        }
    };
    let below = move || {
        Effect::new(bring_out_in_trouble.clone());
        view! {
            <details class="details more">
                <summary class="button" on:click=show_contents>{t!("home-more")}</summary>
                <div>
                    <SavedGames list listed_elsewhere=games_at(tables) />
                    {Kind::ALL.map(|kind| view! { <GameLinks kind /> })}
                    <nav class="buttons" aria-label=t!("home-more")>
                        <LinkButton to=Route::Fame icon=icon!("trophy-cup") label=t!("fame") />
                        <LinkButton to=Route::Credits icon=icon!("quill-ink") label=t!("credits") />
                        <LanguageChoice />
                    </nav>
                    <Keeping />
                </div>
            </details>
            <RiskNote />
        }
    };
    [
        fill("below", below.into()),
        fill("above", above.into()),
        fill("race", race.into()),
        fill("crawl", crawl.into()),
        fill("race-daily", (|| view! { <TodaysTwist kind=Kind::Race /> }).into()),
        fill("crawl-daily", (|| view! { <TodaysTwist kind=Kind::Crawl /> }).into()),
    ]
}

/// The way back into the last game that is not over.
#[component]
fn Continue(latest: Memo<Vec<Result<Listing, ReadError>>>) -> impl IntoView {
    let game = Memo::new(move |_| latest.get().into_iter().flatten().find(|game| !game.is_over));
    let address = move || game.get().map(|it| Route::Play(it.kind, it.id).to_string());
    let about = move || {
        let listing = game.get()?;
        Some(
            view! { <b>{t!("home-continue", game = title(&listing))}</b> " " <GameSummary listing /> },
        )
    };
    view! {
        <a class="button primary continue" href=address hidden=move || game.read().is_none()>
            <Art of=icon!("play-button") />
            <span>{about}</span>
        </a>
    }
}

#[component]
fn GameLinks(kind: Kind) -> impl IntoView {
    let both = [
        (Route::setup_from_home(kind), icon!("three-friends"), t!("home-choose-players")),
        (Route::Rules(kind), icon!("open-book"), t!("home-rules")),
    ];
    let own = match kind {
        Kind::Race => vec![
            (Route::Workshop(Param::Absent), icon!("anvil"), t!("home-workshop")),
            (Route::Print(Param::Absent), icon!("scissors"), t!("home-print")),
        ],
        Kind::Crawl => vec![
            (Route::Forge(Param::Absent, None), icon!("anvil"), t!("home-forge")),
            (Route::Bestiary(Param::Absent, false), icon!("dragon-head"), t!("home-bestiary")),
            (Route::crawl_print(Deck::standard()), icon!("scissors"), t!("home-print")),
            (Route::Lesson, icon!("graduate-cap"), t!("home-lesson")),
        ],
    };
    let link = |(to, icon, label)| view! { <LinkButton to icon label /> };
    view! {
        <section class="game-links parchment">
            <h2>{game_title(kind).worded()}</h2>
            <p>{both.into_iter().chain(own).map(link).collect_view()}</p>
        </section>
    }
}
