//! Leaving a table.

use dungeon_live::Session;
use leptos::prelude::*;

use crate::browser::address_bar;
use crate::live::handle::Live;
use crate::route::Route;
use crate::text::t;
use crate::widgets::{Art, icon};

/// Leaves, if the player says so once they have been told what that does.
pub fn ask_to_leave(live: Live) {
    let question =
        untrack(|| match live.is(|it| it.table().is_some_and(|it| it.round().is_some())) {
            _ if !live.is(Session::has_seat) => t!("live-leave.watching"),
            true => t!("live-leave.question"),
            false => t!("live-leave.lobby"),
        });
    if window().confirm_with_message(&question) == Ok(true) {
        live.leave();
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

#[component]
pub fn LeaveButton(live: Live) -> impl IntoView {
    view! {
        <p class="buttons">
            <button data-leave="" on:click=move |_| ask_to_leave(live)>
                <Art of=icon!("exit-door") />
                {t!("live-leave")}
            </button>
        </p>
    }
}
