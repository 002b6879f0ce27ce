//! Setting up a live game.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::live::{Privacy, lobby, site_relays};
use crate::plan::{self, Plan};
use crate::route::Route;
use crate::text::t;

/// Says what a live game will send where, before any relay is contacted.
#[component]
pub fn WhatIsSent(plan: RwSignal<Plan>) -> impl IntoView {
    let has_friends = Memo::new(move |_| plan.read().has_friends());
    let relays = RwSignal::new(Vec::new());
    Effect::new(move || {
        if has_friends.get() {
            let plan = plan.get_untracked();
            spawn_local(async move { _ = relays.try_set(relays_of(&plan).await) });
        }
    });
    view! { <Show when=move || has_friends.get()><Privacy relays /></Show> }
}

/// Says that this device will hold no seat.
#[component]
pub fn AsSharedScreen(plan: RwSignal<Plan>) -> impl IntoView {
    view! {
        <section class="parchment">
            <h2>{t!("night-setup")}</h2>
            <p>{t!("night-setup.text")}</p>
            {plan.read_untracked().is_open.then(|| view! { <WhatIsSent plan /> })}
        </section>
    }
}

/// Starts a game, or opens a lobby for it if friends are to come.
pub async fn start(plan: &Plan) -> Result<Route, String> {
    if plan.has_friends() { lobby::host(plan, relays_of(plan).await) } else { plan::start(plan) }
}

async fn relays_of(plan: &Plan) -> Vec<String> {
    if plan.relays.is_empty() { site_relays().await } else { plan.relays.clone() }
}
