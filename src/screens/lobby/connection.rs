//! How a lobby's connection stands, and its latest news.

use leptos::prelude::*;

use crate::live::{self, Live, StatusLine};

#[component]
pub fn Connection(live: Live) -> impl IntoView {
    let news =
        Memo::new(move |_| live.notices().last().map(|&notice| live::tell(notice, &live.names())));
    view! {
        <div
            role="status"
            data-live=move || live::status_word(live.status()) data-direct=move || live.direct().to_string()
        >
            <StatusLine live />
            <p class="warning">{move || news.get()}</p>
        </div>
    }
}
