//! One saved game in a list.

use dungeon_engine::{Occasion, Player};
use leptos::ev;
use leptos::prelude::*;

use super::listing::Listing;
use crate::browser::{clock, on_window};
use crate::memory::{saves, storage};
use crate::play::Standing;
use crate::route::Route;
use crate::text::{self, Clause, ago, date, list, t};
use crate::widgets::{Art, Picture, game_title, icon};

#[component]
pub fn SavedGame(key: String, delete: Callback<String>) -> impl IntoView {
    let game = RwSignal::new(Listing::stored(&key));
    let key = StoredValue::new(key);
    on_window(ev::storage, move |event| {
        let key = key.get_value();
        let is_this = event.key().and_then(|name| storage::own_key(&name)).as_ref() == Some(&key);
        if is_this && storage::get(&key).is_some() {
            game.set(Listing::stored(&key));
        }
    });
    let is_unsaved =
        move || storage::trouble().is_some_and(|it| it.unsaved.contains(&key.read_value()));

    // The link and the buttons outlast any change to the game, so that they keep the focus.
    let address = move || Some(game.get().ok().map(|it| Route::Play(it.kind, it.id))?.to_string());
    let about = move || {
        let listing = game.get().ok()?;
        let verb = if listing.is_over { t!("saved-result") } else { t!("saved-resume") };
        Some(view! {
            <span>
                <b>{title(&listing)}</b> " "
                {is_unsaved().then(|| view! { <strong class="warning">{t!("saved-not")}</strong> " " })}
                <GameSummary listing />
            </span>
            <span class="button primary">{verb}</span>
        })
    };
    let problem = move || Some(t!("saved-unreadable", cause = game.get().err()?.clause()));
    let unreadable = move || {
        view! {
            <p class="warning" role="alert">{problem}</p>
            <button on:click=move |_| saves::download(&key.read_value())>{t!("saved-download")}</button>
        }
    };
    let label = Memo::new(move |_| match &*game.read() {
        Ok(listing) => {
            let names: Vec<String> =
                listing.party.players.iter().map(|it| text::name(&it.name)).collect();
            t!("saved-delete", game = title(listing), players = list(&names), step = listing.steps)
        }
        Err(_) => t!("saved-delete-unreadable"),
    });
    view! {
        <li>
            <Show when=move || game.read().is_ok() fallback=unreadable>
                <a href=address>{about}</a>
            </Show>
            <button class="round" aria-label=label title=label on:click=move |_| delete.run(key.get_value())>
                <Art of=icon!("trash-can") />
            </button>
        </li>
    }
}

pub fn title(listing: &Listing) -> String {
    let game = game_title(listing.kind);
    match listing.party.occasion {
        Occasion::Casual => game.worded(),
        Occasion::Lesson => t!("saved-lesson", game = game),
        Occasion::Daily(day) => t!("saved-daily", game = game, date = date(day)),
    }
}

/// A game's players, progress and time.
#[component]
pub fn GameSummary(listing: Listing) -> impl IntoView {
    let Listing { party, standings, steps, is_over, played_at, .. } = listing;
    let state = match played_at {
        0 => t!("saved-state", over = is_over, step = steps),
        then => {
            let when = ago(clock::seconds().saturating_sub(then));
            t!("saved-state-when", over = is_over, step = steps, when = when)
        }
    };
    let player = |(player, standing): (Player, Standing)| {
        let progress = match standing.place {
            1 if is_over => t!("saved-won"),
            _ => t!("percent", number = standing.progress / 10),
        };
        view! {
            <span class="chip">
                <Art of=Picture::Token(player.token, standing.emblem()) />
                <bdi>{text::name(&player.name)}</bdi>
                " " {progress} " "
            </span>
        }
    };
    view! {
        <small>{state} " "</small>
        <span class="chips">{party.players.into_iter().zip(standings).map(player).collect_view()}</span>
    }
}
