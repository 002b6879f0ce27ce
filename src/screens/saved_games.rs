//! The home screen's list of saved games.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::listing::Listing;
use super::saved_game::SavedGame;
use super::saved_list::SavedList;
use crate::browser::{clock, focus, on_window};
use crate::memory::glance::Glance;
use crate::memory::saves;
use crate::memory::storage::{self, Failure};
use crate::text::t;
use crate::widgets::RemovalGuard;

/// How many games are opened before the page gets a turn.
const SLICE: usize = 8;

/// What one press deleted. It can be undone until the player leaves the screen.
#[derive(Default)]
struct Deleted {
    /// Each key and its text.
    saves: Vec<(String, String)>,
    /// How many finished games, if they were cleared together.
    finished: Option<usize>,
}

impl Deleted {
    fn take(&mut self, key: &str) {
        self.saves.extend(storage::get(key).map(|text| (key.to_owned(), text)));
        storage::remove(key);
    }
}

#[component]
pub fn SavedGames(
    /// It fills this, and keeps it up to date.
    list: RwSignal<SavedList>,
    /// The keys of the games that the list of live ones shows.
    listed_elsewhere: Memo<Vec<String>>,
) -> impl IntoView {
    let is_listed_here = move |it: &Glance| !listed_elsewhere.read_untracked().contains(&it.key);
    let glances = move || Glance::all().into_iter().filter(is_listed_here).collect();
    list.set(SavedList::of(glances()));
    let refresh = move || list.write().refresh(glances());
    Effect::watch(move || listed_elsewhere.get(), move |_, _, _| refresh(), false);
    let bin = RwSignal::new(Vec::<Deleted>::new());
    let is_clearing = RwSignal::new(false);
    on_window(ev::storage, move |event| match event.key().map(|name| storage::own_key(&name)) {
        None => refresh(),
        Some(Some(key)) if saves::is_game(&key) && storage::get(&key).is_none() => {
            list.write().remove(&key)
        }
        Some(Some(key)) if saves::is_game(&key) => {
            Glance::under(vec![key])
                .into_iter()
                .filter(is_listed_here)
                .for_each(|glance| list.write().note_saved(glance));
        }
        Some(_) => {}
    });

    let guard = RemovalGuard::default();
    // The second half of a double click lands on whatever has moved under the pointer.
    let ignore_repeat = move |click: web_sys::MouseEvent| {
        if guard.is_stray(&click) {
            click.prevent_default();
            click.stop_propagation();
        }
    };
    let delete = Callback::new(move |key: String| {
        let mut deleted = Deleted::default();
        deleted.take(&key);
        bin.write().push(deleted);
        list.write().remove(&key);
        guard.note_removal();
        focus::rescue(".saves .deleted button");
    });
    let restore = move |_| {
        for (key, text) in bin.write().pop().unwrap_or_default().saves {
            // A tab that still has the game open may have saved a later copy since.
            if storage::get(&key).is_none() {
                storage::set(&key, &text);
            }
        }
        refresh();
        focus::rescue(".saves a");
    };
    let clear = move |_| {
        if std::mem::replace(&mut *is_clearing.write(), true) {
            return;
        }
        spawn_local(async move {
            let spent = finished_and_unplayed().await;
            // A player who has left the screen could not undo it.
            if is_clearing.try_set(false).is_some() {
                return;
            }
            let finished = spent.iter().filter(|glance| glance.has_steps).count();
            let mut deleted = Deleted { finished: Some(finished), ..Deleted::default() };
            spent.iter().for_each(|glance| deleted.take(&glance.key));
            bin.write().push(deleted);
            refresh();
            focus::rescue(".saves .deleted button");
        });
    };
    let show_all = move |_| {
        spawn_local(async move {
            while list.try_with_untracked(SavedList::has_more) == Some(true) {
                list.write().show_more(SLICE);
                clock::sleep(0).await;
            }
            focus::rescue(".saves li:last-child a");
        });
    };

    let is_full = Memo::new(|_| storage::trouble().is_some_and(|it| it.cause == Failure::Full));
    let has_games = Memo::new(move |_| !list.read().shown().is_empty());
    let has_more = Memo::new(move |_| list.read().has_more());
    // With a game or two, each has its own button.
    let offers_clearing = move || is_full.get() || has_more.get() || list.read().shown().len() > 2;
    let last_deleted = move || match bin.read().last().and_then(|deleted| deleted.finished) {
        Some(count) => t!("saved-cleared", count = count),
        None => t!("saved-deleted"),
    };
    view! {
        <section
            class="saves parchment"
            hidden=move || !has_games.get() && !is_full.get() && bin.read().is_empty()
            on:pointerdown=move |press| guard.note_press(&press)
            on:click:capture=ignore_repeat
        >
            <h2>{t!("saved-games")}</h2>
            <p class="warning" hidden=move || !is_full.get()>{t!("saved-storage-full")}</p>
            <ul>
                <For each=move || list.read().shown().to_vec() key=String::clone let:key>
                    <SavedGame key delete />
                </For>
            </ul>
            <div role="status">
                <Show when=move || !bin.read().is_empty()>
                    <p class="buttons deleted">
                        {last_deleted} <button on:click=restore>{t!("undo")}</button>
                    </p>
                </Show>
            </div>
            <p class="buttons" hidden=move || !offers_clearing()>
                <button hidden=move || !has_more.get() on:click=show_all>{t!("saved-show-all")}</button>
                <button on:click=clear>
                    {move || if is_clearing.get() { t!("saved-clearing") } else { t!("saved-clear") }}
                </button>
            </p>
        </section>
    }
}

/// The games that are over, and those never begun, which take room but are not listed.
async fn finished_and_unplayed() -> Vec<Glance> {
    let mut spent = Vec::new();
    for (number, glance) in Glance::all().into_iter().enumerate() {
        if number % SLICE == 0 {
            clock::sleep(0).await;
        }
        // One begun today may be waiting for its players.
        let is_abandoned = |game: &Listing| {
            game.steps == 0 && clock::seconds().saturating_sub(game.played_at) > 86_400
        };
        if Listing::stored(&glance.key).is_ok_and(|game| game.is_over || is_abandoned(&game)) {
            spent.push(glance);
        }
    }
    spent
}
