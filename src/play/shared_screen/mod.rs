//! A live game as a room sees it. It holds no seat, so its table has no confidant and is given no
//! secret. Nothing on it waits for a press.

mod finale;
mod news;
mod occupant;
mod spotlight;
mod standings;

use dungeon_live::{Session, SharedTable};
use leptos::prelude::*;

use super::any_game::AnyGame;
use super::presenter::{Presenter, Shown, Spectacle};
use super::runner::drive;
use super::table::Table;
use super::ui::series::SeriesScore;
use super::ui::{Banners, read_aloud};
use crate::browser::address_bar;
use crate::live::{self, Live, next_game};
use crate::memory::settings::speed_word;
use crate::route::{Route, with_game};
use crate::text::{self, t};
use crate::widgets::{HomeLink, IconButton, ScanCode, ScreenTools, game_title, icon, name_screen};
use finale::Finale;
use news::{Connection, News};
use spotlight::InPlay;
use standings::Standings;

#[component]
pub fn SharedScreen(game: Box<dyn AnyGame>, live: Live) -> impl IntoView {
    let seen = game.facts().known;
    let table = drive(game, seen);
    let Spectacle { board, stage, has_card, call } =
        with_game!(table.kind, G => G::spectacle(Shown::new(table)));
    let title = game_title(table.kind).worded();
    name_screen(&title);
    read_aloud(table);
    live::go_when_left(live, || Route::Home);
    follow_rematch(table, live);
    let finale = move || {
        let ending = table.ending.get()?;
        Some(untrack(|| view! { <Finale table ending /> }.into_any()))
    };
    view! {
        <main
            class=format!("tv tv-play {}", table.kind.word())
            data-speed=move || speed_word(table.speed.get())
            data-state=move || table.state_word()
            data-turn=move || table.turn.get().0.to_string()
            data-steps=move || table.steps.get().to_string()
            data-winner=move || table.winner().map(|seat| seat.0.to_string())
        >
            <header class="tv-title"><h1 tabindex="-1">{title}</h1><SeriesScore table /></header>
            <Standings table live />
            <div class="board">{board}<Banners table /></div>
            <InPlay table live has_card call>{stage}</InPlay>
            {finale}
            <News live />
            <Newcomers live />
            <footer class="tv-corner">
                <LateInvitation live />
                <div class="tv-buttons">
                    <HomeLink />
                    <IconButton
                        icon=icon!("exit-door")
                        label=t!("live-leave")
                        press=move || live::ask_to_leave(live)
                        attr:data-leave=""
                    />
                    <ScreenTools />
                    <Connection live />
                </div>
            </footer>
        </main>
    }
}

/// Goes on by way of the invitation, which leads to the table's latest game.
fn follow_rematch(table: Table, live: Live) {
    let is_due =
        Memo::new(move |_| table.is_at_rest() && next_game::has_rematch(live, table.id.get()));
    Effect::new(move || {
        if is_due.get() {
            untrack(|| live.route()).iter().for_each(address_bar::redirect);
        }
    });
}

#[component]
fn LateInvitation(live: Live) -> impl IntoView {
    let link = untrack(|| live.route()).map(|it| address_bar::absolute(&it)).unwrap_or_default();
    view! {
        <ScanCode link=link.clone() />
        <p class="tv-late">{t!("tv-late")}</p>
        <input type="hidden" data-invite="" value=link />
    }
}

/// Those who have come late, and wait for the next game.
#[component]
fn Newcomers(live: Live) -> impl IntoView {
    let waiting = |session: &Session| {
        let chairs = session.table().into_iter().flat_map(SharedTable::newcomers);
        let names: Vec<_> = chairs.map(|chair| text::name(&chair.player().name)).collect();
        (!names.is_empty()).then(|| t!("tv-waiting", names = text::list(&names)))
    };
    let words = Memo::new(move |_| live.read(waiting).flatten());
    view! { <p class="tv-waiting" role="status">{words}</p> }
}
