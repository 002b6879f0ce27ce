//! The screen of a game in play.

use dungeon_engine::{Occasion, Record};
use leptos::prelude::*;

use super::controls::Controls;
use super::ending::Ending;
use super::frame::{Frame, GameViews, table_class};
use super::keys::{self, MAIN_BUTTON};
use super::live::{LiveButton, LiveNews, OfflineAlert};
use super::live_dialog::LiveDialog;
use super::menu::{Menu, SendButton};
use super::voice;
use crate::browser::focus;
use crate::live::SeatQuestions;
use crate::memory::settings::speed_word;
use crate::plan::UNNAMED;
use crate::play::driver::drive;
use crate::play::note::Note;
use crate::play::practice;
use crate::play::presenter::Presenter;
use crate::play::table::{Command, State, Table};
use crate::text::{date, t};
use crate::widgets::{Art, HomeLink, Icon, IconButton, game_title, icon, name_screen};

/// Plays a saved game on, after showing what follows the first `seen` steps of its known history.
#[component]
pub fn GameScreen<G: Presenter>(record: Record<G>, seen: usize) -> impl IntoView {
    let has_undo = G::HAS_UNDO || record.party().own_dice;
    let asks_name = record.step_count() == 0 && record.local_notes().has(UNNAMED);
    let is_practice = practice::is_practice(&record);
    let shown = drive(record, seen);
    view! { <GameLayout table=shown.table views=GameViews::of(shown) has_undo asks_name is_practice /> }
}

#[component]
fn GameLayout(
    table: Table,
    views: GameViews,
    has_undo: bool,
    asks_name: bool,
    is_practice: bool,
) -> impl IntoView {
    let Table { state, turn, steps, speed, .. } = table;
    let (menu, help) = (RwSignal::new(false), RwSignal::new(false));
    let live_table = RwSignal::new(false);
    focus::rescue(MAIN_BUTTON);
    let title = if is_practice { t!("review-practice") } else { greet(table) };
    name_screen(&title);
    voice::read_aloud(table);
    let is_over = move || state.get() == State::Over;
    let state_word = move || match state.get() {
        State::Busy => "busy",
        State::Waiting => "waiting",
        State::Over => "over",
    };
    let undo = has_undo.then(|| {
        view! {
            <CommandButton
                table
                command=Command::Undo
                icon=icon!("anticlockwise-rotation")
                label=t!("undo")
                is_enabled=table.can_undo
                attr:data-undo=""
            />
        }
    });
    let company = match table.live {
        Some(live) => view! { <LiveButton live open=live_table /> }.into_any(),
        None => view! { <SendButton table menu /> }.into_any(),
    };
    view! {
        {table.live.map(|live| view! { <OfflineAlert live menu /><SeatQuestions live /> })}
        <main
            class=move || table_class(table)
            data-speed=move || speed_word(speed.get())
            data-state=state_word
            data-turn=move || turn.get().0.to_string()
            data-steps=move || steps.get().to_string()
            data-winner=move || (is_over() && table.defeat.read().is_none()).then(|| turn.get().0.to_string())
        >
            <header class="bar">
                <HomeLink />
                <h1 tabindex="-1">{title}</h1>
                <button class="on-focus" on:click=move |_| keys::describe_position(table)>
                    {t!("key-position")}
                </button>
                {company}
                {undo}
                <CommandButton
                    table
                    command=Command::Hint
                    icon=icon!("lantern-flame")
                    label=t!("hint")
                    is_enabled=table.can_hint
                />
                <IconButton icon=icon!("open-book") label=t!("help") press=move || help.set(true) />
                <IconButton icon=icon!("hamburger-menu") label=t!("menu") press=move || menu.set(true) />
            </header>
            <Frame table views help asks_name>
                <Show when=is_over><Ending table /></Show>
                {table.live.map(|live| view! { <LiveNews table live /> })}
            </Frame>
            <Controls table menu />
            <Menu table open=menu />
            {table.live.map(|live| view! { <LiveDialog table live open=live_table /> })}
        </main>
    }
}

/// It keeps the focus when it is disabled.
#[component]
fn CommandButton(
    table: Table,
    command: Command,
    icon: Icon,
    label: String,
    is_enabled: RwSignal<bool>,
) -> impl IntoView {
    view! {
        <button
            class="round"
            aria-label=label.clone()
            title=label
            aria-disabled=move || (!is_enabled.get()).to_string()
            on:click=move |_| table.command(command)
        >
            <Art of=icon />
        </button>
    }
}

/// Introduces a daily dungeon that has just begun, and gives the screen's title.
fn greet(table: Table) -> String {
    let Occasion::Daily(day) = table.occasion() else { return game_title(table.kind).worded() };
    if table.steps.get_untracked() == 0 {
        let title = t!("daily-greeting", date = date(day));
        table.explain(Note::new(icon!("sunrise"), title, t!("daily-greeting.text")));
    }
    t!("daily-title")
}
