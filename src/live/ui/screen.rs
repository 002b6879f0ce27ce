//! Becoming a table's shared screen, and ceasing to be.

use dungeon_live::Session;
use leptos::prelude::*;

use crate::live::handle::Live;
use crate::text::t;
use crate::widgets::VanishingButton;

/// Whether this device is the screen. Leaving does not change it, since the page is then going.
pub fn follow_role(live: Live) -> Memo<bool> {
    Memo::new(move |was| live.read(Session::is_screen).or(was.copied()).unwrap_or_default())
}

#[component]
pub fn TakeScreen(live: Live) -> impl IntoView {
    let take = move || {
        let is_vacant = untrack(|| !live.is(Session::is_on_screen));
        if is_vacant || window().confirm_with_message(&t!("night-take-screen.question")) == Ok(true)
        {
            live.update(Session::take_screen);
        }
    };
    view! {
        <VanishingButton attr:hidden=move || !live.is(Session::may_take_screen) press=take>
            {t!("night-take-screen")}
        </VanishingButton>
    }
}
