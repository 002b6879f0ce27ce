//! Leaving a table.

use dungeon_live::Session;
use leptos::prelude::*;

use super::newcomers::has_player;
use super::screen::TakeScreen;
use crate::browser::address_bar;
use crate::live::handle::Live;
use crate::route::Route;
use crate::text::t;
use crate::widgets::{Art, icon};

/// Leaves, if the player says so once they have been told what that does.
pub fn ask_to_leave(live: Live) {
    let Some(question) = untrack(|| live.read(question)) else { return };
    if window().confirm_with_message(&question) == Ok(true) {
        live.leave();
    }
}

fn question(session: &Session) -> String {
    let has_begun = session.table().is_some_and(|table| table.round().is_some());
    match (session.has_seat(), has_begun) {
        _ if session.is_screen() => t!("live-leave.screen"),
        (true, true) => t!("live-leave.question"),
        (_, false) if has_player(session) => t!("live-leave.lobby"),
        _ if session.membership().watched_game().is_some() => t!("live-leave.watching"),
        _ => t!("live-leave.unseated"),
    }
}

/// Goes to another screen once the table has been left, in this tab or another.
pub fn go_when_left(live: Live, to: impl Fn() -> Route + 'static) {
    let has_left = Memo::new(move |_| live.read(|_| ()).is_none());
    Effect::new(move || {
        if has_left.get() {
            address_bar::redirect(&to());
        }
    });
}

/// A watcher at a game night may instead become its screen.
#[component]
pub fn LeaveButton(live: Live) -> impl IntoView {
    view! {
        <p class="buttons">
            <TakeScreen live />
            <button data-leave="" on:click=move |_| ask_to_leave(live)>
                <Art of=icon!("exit-door") />
                {t!("live-leave")}
            </button>
        </p>
    }
}
