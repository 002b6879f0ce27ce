//! The home screen's list of saved games.

use crate::prelude::*;
use dungeon_engine::{Occasion, ReadError};

use crate::alerts::Alerts;
use crate::browser::{clock, focus};
use crate::catalogue::Entry;
use crate::memory::saves::{self, Listing, Summary};
use crate::memory::storage;
use crate::route;
use crate::widgets::{Art, IconButton, Picture};

/// The games shown before "Show all" is pressed.
const AT_FIRST: usize = 3;

#[component]
pub fn SavedGames() -> AnyView {
    let alerts = Alerts::get();
    let listings = RwSignal::new(saves::list());
    let shows_all = RwSignal::new(false);
    // Each deleted game's key and text, until the player leaves this screen.
    let bin = RwSignal::new(Vec::<(String, String)>::new());
    on_window(leptos::ev::storage, move |_| listings.set(saves::list()));

    let delete = Callback::new(move |key: String| {
        bin.update(|bin| bin.push((key.clone(), storage::get(&key).unwrap_or_default())));
        storage::remove(&key);
        listings.update(|listings| listings.retain(|listing| listing.key != key));
        focus::rescue(".saves .deleted button");
    });
    let restore = move |_| {
        // A tab that still has the game open may have saved a later copy since.
        let mut latest = None;
        bin.update(|bin| latest = bin.pop());
        if let Some((key, text)) = latest
            && storage::get(&key).is_none()
        {
            saves::store_text(&key, &text, alerts);
        }
        listings.set(saves::list());
        focus::rescue(".saves a");
    };
    let rows = move || {
        let all = listings.get();
        let damaged = all.iter().filter(|listing| listing.game.is_err()).count();
        let shown = if shows_all.get() { all.len() } else { damaged + AT_FIRST };
        all.into_iter().take(shown).map(|listing| row(listing, delete)).collect::<Vec<_>>()
    };
    let is_all_shown = move || {
        let readable =
            listings.with(|all| all.iter().filter(|listing| listing.game.is_ok()).count());
        shows_all.get() || readable <= AT_FIRST
    };
    let show_all = move |_| {
        shows_all.set(true);
        focus::rescue(".saves li:last-child a");
    };
    view! {
        <section class="saves parchment" hidden=move || listings.with(Vec::is_empty) && bin.with(Vec::is_empty)>
            <h2>"Saved games"</h2>
            <ul>{rows}</ul>
            <div role="status">
                {move || (!bin.with(Vec::is_empty)).then(|| view! {
                    <p class="buttons deleted">"Game deleted." <button on:click=restore>"Undo"</button></p>
                })}
            </div>
            <button hidden=is_all_shown on:click=show_all>"Show all"</button>
        </section>
    }
}

fn row(Listing { key, game }: Listing, delete: Callback<String>) -> AnyView {
    let about = match game {
        Ok((entry, id, summary)) => readable(entry, id, summary),
        Err(cause) => unreadable(key.clone(), &cause),
    };
    let delete = move || delete.run(key.clone());
    view! { <li>{about}<IconButton icon=icon!("trash-can") label="Delete" press=delete /></li> }
}

fn readable(entry: &Entry, id: u64, summary: Summary) -> AnyView {
    let occasion = match summary.party.occasion {
        Occasion::Casual => String::new(),
        Occasion::Lesson => ", guided game".to_owned(),
        Occasion::Daily(date) => format!(", daily for {}", clock::date_text(date)),
    };
    let verb = if summary.is_over { "Result" } else { "Resume" };
    view! {
        <a href=route::game_address(entry.kind, id)>
            <span><b>{entry.spec.title}{occasion}</b> " " <GameSummary summary /></span>
            <span class="button primary">{verb}</span>
        </a>
    }
}

fn unreadable(key: String, cause: &ReadError) -> AnyView {
    view! {
        <p class="warning" role="alert">
            {format!("A saved game cannot be opened: {cause}. It has been left as it is.")}
        </p>
        <button on:click=move |_| saves::download(&key)>"Download"</button>
    }
}

/// A game's players, progress and time.
#[component]
pub fn GameSummary(summary: Summary) -> AnyView {
    let when = match summary.played_at {
        0 => String::new(),
        then => format!(", played {}", clock::ago(then)),
    };
    let state = if summary.is_over { "Finished at step" } else { "Step" };
    let player = |(player, standing): (dungeon_engine::Player, crate::play::Standing)| {
        let progress = match standing.place {
            1 if summary.is_over => "won".to_owned(),
            _ => format!("{}%", standing.progress / 10),
        };
        view! {
            <span class="chip">
                <Art of=Picture::token(player.token, standing.emblem()) />
                <bdi>{player.name}</bdi>
                " " {progress} " "
            </span>
        }
    };
    let players =
        summary.party.players.into_iter().zip(summary.standings).map(player).collect::<Vec<_>>();
    view! {
        <small>{format!("{state} {}{when}. ", summary.steps)}</small>
        <span class="chips">{players}</span>
    }
}
