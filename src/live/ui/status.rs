//! The state of the connection.

use dungeon_live::{Outage, Session, Status};
use leptos::prelude::*;

use crate::live::handle::Live;
use crate::text::t;

/// The value of `data-live`.
pub fn status_word(status: Status) -> &'static str {
    match status {
        Status::Connecting => "connecting",
        Status::Live => "live",
        Status::Offline => "offline",
    }
}

/// Why the table is offline, as a sentence, if it is.
pub fn outage_cause(live: Live) -> Option<String> {
    Some(match live.outage()? {
        Outage::NoAnswer => t!("live-no-answer"),
        Outage::Refused => t!("live-refused"),
        Outage::WrongClock => t!("live-clock-wrong"),
    })
}

#[component]
pub fn StatusLine(live: Live) -> impl IntoView {
    let sentence = Memo::new(move |_| match live.status() {
        Status::Connecting => t!("live-connecting.text"),
        Status::Live if live.is(Session::is_sent) => t!("live-live.text"),
        Status::Live if live.is(Session::is_delivered) => t!("live-live.delivered"),
        Status::Live => t!("live-sending.text"),
        Status::Offline => t!("live-offline.text", cause = outage_cause(live).unwrap_or_default()),
    });
    view! {
        <p class="live-status">
            <span class=move || format!("lamp {}", status_word(live.status()))></span>
            {sentence}
        </p>
    }
}
