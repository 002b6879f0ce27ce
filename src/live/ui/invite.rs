//! The invitation and the seat link, and what a live game sends and keeps where.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::address_bar;
use crate::browser::keeping::{self, Risk};
use crate::live::handle::Live;
use crate::route::Route;
use crate::text::{list, t};
use crate::widgets::ShareLink;

#[component]
pub fn Invite(live: Live, #[prop(optional)] leads_with_code: bool) -> impl IntoView {
    let link =
        Memo::new(move |_| live.route().map(|it| address_bar::absolute(&it)).unwrap_or_default());
    let can_invite = move || live.is(|session| session.membership().can_invite());
    view! {
        <Show when=can_invite fallback=|| view! { <p>{t!("live-choosing-relays")}</p> }>
            <ShareLink link mark="data-invite" leads_with_code />
        </Show>
    }
}

/// The seat link. It is folded away, so that nobody sends it for the invitation.
#[component]
pub fn OwnSeats(live: Live) -> impl IntoView {
    let link = Memo::new(move |_| {
        let text = live.read(|session| Some(session.seat_link()?.to_text())).flatten();
        text.map(|text| address_bar::absolute(&Route::Live(live.kind, text))).unwrap_or_default()
    });
    view! {
        <Show when=move || !link.read().is_empty()>
            <details class="seat-link">
                <summary>{t!("live-seat-link")}</summary>
                <p>{t!("live-seat-link.text")}</p>
                <ShareLink link mark="data-seat-link" />
            </details>
        </Show>
    }
}

/// Safari's warning. A friend who comes by an invitation may never see the one on Home.
#[component]
pub fn SevenDays() -> impl IntoView {
    let applies = RwSignal::new(false);
    spawn_local(async move { _ = applies.try_set(keeping::risk().await == Some(Risk::SevenDays)) });
    move || applies.get().then(|| view! { <p class="ruling">{t!("live-seven-days")}</p> })
}

/// [`Privacy`] for a table that has been made.
#[component]
pub fn TablePrivacy(live: Live) -> impl IntoView {
    let relays = Memo::new(move |_| {
        live.read(|session| session.membership().invitation().relays().to_vec()).unwrap_or_default()
    });
    let has_spares = untrack(|| live.is(|it| it.membership().invitation().may_use_site_list()));
    view! { <Privacy relays has_spares /> }
}

#[component]
pub fn Privacy(
    #[prop(into)] relays: Signal<Vec<String>>,
    #[prop(optional)] has_spares: bool,
) -> impl IntoView {
    let text = move || {
        let host = |relay: &String| relay.split('/').nth(2).unwrap_or_default().to_owned();
        let hosts: Vec<String> = relays.read().iter().map(host).collect();
        (!hosts.is_empty()).then(|| t!("live-privacy", relays = list(&hosts), count = hosts.len()))
    };
    let spares = move || has_spares.then(|| t!("live-privacy-spares"));
    view! { <p class="ruling privacy">{text}" "{spares}" "{t!("live-privacy-direct")}</p> }
}
