//! What happens at the table, and how the connection stands.

use dungeon_live::{Notice, Status};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::clock;
use crate::live::{self, Live, REACTIONS};
use crate::text::t;
use crate::widgets::{Alerts, Art, Icon, icon};

/// How long a piece of news shows, in milliseconds.
const SHOWN_FOR: u32 = 7_000;

/// Notices, reactions and problems pass by themselves, since nobody is there to close them.
#[component]
pub fn News(live: Live) -> impl IntoView {
    let (alerts, told) = (Alerts::get(), StoredValue::new(0_u32));
    let shown = RwSignal::new(Vec::<(u32, Icon, String)>::new());
    let show = move |picture, text| {
        *told.write_value() += 1;
        shown.write().push((told.get_value(), picture, text));
        spawn_local(async move {
            clock::sleep(SHOWN_FOR).await;
            shown.try_update(|shown| shown.remove(0));
        });
    };
    Effect::new(move || {
        alerts.take().into_iter().for_each(|problem| show(icon!("torch"), problem));
        for notice in live.take_notices() {
            let picture = match notice {
                Notice::Reaction(_, which) => REACTIONS[usize::from(which)].0,
                // The screen has followed it already.
                Notice::Rematch => continue,
                _ => icon!("three-friends"),
            };
            show(picture, live::tell(notice, &live.names()));
        }
    });
    let cause = Memo::new(move |_| live::outage_cause(live));
    let outage = move || {
        let text = t!("live-offline.text", cause = cause.get()?);
        Some(view! { <p class="outage" role="alert">{text}</p> })
    };
    view! {
        <div class="tv-news" role="status">
            <For each=move || shown.get() key=|news| news.0 let((_, picture, text))>
                <p><Art of=picture />{text}</p>
            </For>
            {outage}
        </div>
    }
}

#[component]
pub fn Connection(live: Live) -> impl IntoView {
    let status = Memo::new(move |_| live.status());
    let word = move || match status.get() {
        Status::Connecting => t!("live-connecting"),
        Status::Live => t!("live-live"),
        Status::Offline => t!("live-offline"),
    };
    view! {
        <p class="tv-link" data-live=move || live::status_word(status.get()) data-direct=move || live.direct().to_string()>
            <span class=move || format!("lamp {}", live::status_word(status.get()))></span>
            <span class="spoken">{word}</span>
        </p>
    }
}
