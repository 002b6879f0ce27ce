//! The screen of a game in play.

use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;

use super::controls::Controls;
use super::daily::greet;
use super::ending::LastScreen;
use super::frame::{Frame, game_views, table_class};
use super::holder::Holder;
use super::keys::{self, MAIN_BUTTON};
use super::live::{LiveButton, LiveNews, OfflineAlert};
use super::live_dialog::LiveDialog;
use super::menu::{Menu, SendButton};
use super::series::SeriesScore;
use super::voice;
use crate::browser::focus;
use crate::live::{SeatQuestions, summons};
use crate::memory::settings::speed_word;
use crate::plan::UNNAMED;
use crate::play::any_game::{AnyGame, Facts, with_record};
use crate::play::command::Command;
use crate::play::phase::State;
use crate::play::result;
use crate::play::runner::drive;
use crate::play::table::Table;
use crate::text::t;
use crate::widgets::{HomeLink, IconButton, game_title, icon, name_screen};

/// Plays a saved game on, after showing what follows the first `seen` steps of its known history.
#[component]
pub fn GameScreen(game: Box<dyn AnyGame>, seen: usize) -> impl IntoView {
    let Facts { manner, party, steps, .. } = game.facts();
    let has_undo = manner.has_undo || party.own_dice;
    let asks_name = steps == 0 && with_record!(game, |record| record.local_notes().has(UNNAMED));
    let is_practice = with_record!(game, |record| result::is_practice(record));
    let table = drive(game, seen);
    if is_practice {
        summons::heed_tonights_tables();
    }
    // Before the board, whose tips wait while a note is open.
    table.daily.filter(|_| steps == 0).into_iter().for_each(|daily| greet(table, daily));
    let views = game_views(table);
    let board_has_dice = views.has_dice;
    let Table { state, turn, steps, speed, .. } = table;
    let (menu, help) = (RwSignal::new(false), RwSignal::new(false));
    let live_table = RwSignal::new(false);
    focus::rescue(MAIN_BUTTON);
    let title = match table.daily {
        _ if is_practice => t!("review-practice"),
        Some(_) => t!("daily-title"),
        None => game_title(table.kind).worded(),
    };
    name_screen(&title);
    voice::read_aloud(table);
    let last_screen = move || {
        let ending = table.ending.get()?;
        Some(untrack(|| view! { <LastScreen table ending /> }.into_any()))
    };
    let can_hint = Memo::new(move |_| {
        state.get() == State::Waiting && table.question.read().choices.len() > 1
    });
    // It keeps the focus when it is disabled.
    let button = move |command: Command, icon, label, is_enabled: Memo<bool>| {
        let (press, is_idle) =
            (move || table.command(command.clone()), move || (!is_enabled.get()).to_string());
        view! { <IconButton icon label press attr:aria-disabled=is_idle /> }
    };
    let undo = has_undo.then(|| {
        let can_undo = table.part(|now| now.can_undo);
        let undo = button(Command::Undo, icon!("anticlockwise-rotation"), t!("undo"), can_undo);
        undo.add_any_attr(custom_attribute("data-undo", ""))
    });
    let company = match table.live {
        Some(live) => view! { <LiveButton live open=live_table /> }.into_any(),
        None => view! { <SendButton table menu /> }.into_any(),
    };
    view! {
        {table.live.map(|live| view! { <OfflineAlert live menu /><SeatQuestions live /> })}
        <SeriesScore table />
        <main
            class=move || table_class(table)
            data-speed=move || speed_word(speed.get())
            data-state=move || table.state_word()
            data-turn=move || turn.get().0.to_string()
            data-steps=move || steps.get().to_string()
            data-winner=move || table.winner().map(|seat| seat.0.to_string())
        >
            <header class="bar">
                <HomeLink />
                <h1 tabindex="-1">{title}</h1>
                <button class="on-focus" on:click=move |_| keys::describe_position(table)>
                    {t!("key-position")}
                </button>
                {company}
                {undo}
                {button(Command::Hint, icon!("lantern-flame"), t!("hint"), can_hint)}
                <IconButton icon=icon!("open-book") label=t!("help") press=move || help.set(true) attr:data-key="?" />
                <IconButton icon=icon!("hamburger-menu") label=t!("menu") press=move || menu.set(true) />
            </header>
            <Frame table views help asks_name>
                <Show when=move || table.hand.is_offered.get()><Holder table /></Show>
                {last_screen}
                {table.live.map(|live| view! { <LiveNews table live /> })}
            </Frame>
            <Controls table menu board_has_dice />
            <Menu table open=menu help />
            {table.live.map(|live| view! { <LiveDialog table live open=live_table /> })}
        </main>
    }
}
