//! The screen of a game in play.

use crate::prelude::*;
use dungeon_engine::{Occasion, Record};

use super::controls::{Controls, MAIN_BUTTON};
use super::driver::{Driver, Opening};
use super::ending::Ending;
use super::keys::{self, KeyList};
use super::log::Log;
use super::menu::{Menu, send_button};
use super::notes::Notes;
use super::players::Players;
use super::stage::State;
use super::{Note, Presenter, Scene, Stage};
use crate::alerts::Alerts;
use crate::browser::{clock, focus};
use crate::catalogue::{Entry, Screen};
use crate::memory::{saves, storage};
use crate::setup::speed_name;
use crate::widgets::{Art, Dialog, HomeLink, IconButton, name_screen};

/// Resumes a saved game.
pub fn game_screen<G: Presenter>(id: u64) -> Screen {
    let record = saves::open::<G>(id)?;
    let seen = record.steps().len();
    Ok(watch_game(record, seen))
}

/// Plays a saved game on, after showing what follows the first `seen` steps of its known history.
pub fn watch_game<G: Presenter>(record: Record<G>, seen: usize) -> AnyView {
    let key = saves::key(record.id());
    if let Some(text) = storage::unstored(&key) {
        saves::store_text(&key, &text, Alerts::get());
    }
    let opening = if seen < record.steps().len() { Opening::Watch(seen) } else { Opening::Resume };
    let scene = Scene::new(&record, seen);
    let driver = Driver::new(record, scene);
    scene.stage.requests.set_value(Some(driver.clone()));
    scene.run_meter();
    driver.clone().start(opening);
    on_window(leptos::ev::storage, move |_| {
        driver.clone().follow_other_tabs();
    });
    game_view(scene.stage, Entry::of_game::<G>(), G::board(scene), G::panel(scene))
}

fn game_view(stage: Stage, entry: &'static Entry, board: AnyView, panel: AnyView) -> AnyView {
    let (menu, help) = (RwSignal::new(false), RwSignal::new(false));
    focus::rescue(MAIN_BUTTON);
    let title = greet(stage, entry);
    name_screen(title);
    keys::listen(stage, help);
    let status = stage.status;
    let is_over = Memo::new(move |_| status.get().state == State::Over);
    let state = move || match status.get().state {
        State::Busy => "busy",
        State::Waiting => "waiting",
        State::Over => "over",
    };
    let undo = entry.spec.has_undo.then(|| {
        view! {
            <button
                class="round"
                aria-label="Undo"
                title="Undo"
                data-undo=""
                aria-disabled=move || (!status.get().can_undo).to_string()
                on:click=move |_| stage.request(|game| game.undo())
            >
                <Art of=icon!("anticlockwise-rotation") />
            </button>
        }
    });
    view! {
        <main
            class=table_class(stage, entry)
            data-speed=move || speed_name(stage.speed.get())
            data-state=state
            data-turn=move || status.get().turn.0.to_string()
            data-steps=move || status.get().steps.to_string()
            data-winner=move || status.get().winner.map(|seat| seat.0.to_string())
        >
            <header class="bar">
                <HomeLink />
                <h1 tabindex="-1">{title}</h1>
                <button class="on-focus" on:click=move |_| keys::describe_position(stage)>
                    "Describe the position"
                </button>
                {send_button(stage, menu)}
                {undo}
                <button
                    class="round"
                    aria-label="Hint"
                    title="Hint"
                    aria-disabled=move || (!status.get().can_hint).to_string()
                    on:click=move |_| stage.request(|game| game.hint())
                >
                    <Art of=icon!("lantern-flame") />
                </button>
                <IconButton icon=icon!("open-book") label="Rules and keys" press=move || help.set(true) />
                <IconButton icon=icon!("hamburger-menu") label="Menu" press=move || menu.set(true) />
            </header>
            <Table stage board panel>
                {move || is_over.get().then(|| view! { <Ending stage entry /> })}
            </Table>
            <Controls stage />
            <Menu stage open=menu />
            <Dialog title="Rules and keys" open=help>
                {move || help.get().then(|| view! {
                    <div class="guide">{(entry.spec.guide)()} <KeyList extra=entry.spec.keys /></div>
                })}
            </Dialog>
        </main>
    }
}

/// Introduces a daily dungeon that has just begun, and gives the screen's title.
fn greet(stage: Stage, entry: &Entry) -> &'static str {
    let Occasion::Daily(date) = stage.occasion() else { return entry.spec.title };
    if stage.status.get_untracked().steps == 0 {
        let title = format!("Daily dungeon, {}", clock::date_text(date));
        let text =
            "Everyone gets this board and the same dice today. Finish it for a result to share.";
        stage.explain(Note::new(icon!("sunrise"), &title, text));
    }
    "Daily"
}

pub fn table_class(stage: Stage, entry: &Entry) -> String {
    format!("table {} seats-{}", entry.kind, stage.seats().count())
}

/// What a game and a replay both show. The children lie over the board.
#[component]
pub fn Table(stage: Stage, board: AnyView, panel: AnyView, children: AnyView) -> AnyView {
    view! {
        <Players stage />
        <div class="board">{board} <Notes stage /> {children}</div>
        <div class="panel">{panel}</div>
        <Log stage />
    }
}
