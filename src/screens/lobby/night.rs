//! Game night's address, which makes this device the shared screen of an open lobby.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::address_bar;
use crate::live::{lobby, site_relays};
use crate::plan::Plan;
use crate::route::{Kind, Route};
use crate::text::t;
use crate::widgets::{LinkButton, Sheet, icon};

#[component]
pub fn GameNight(kind: Kind) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    spawn_local(async move {
        let relays = site_relays().await;
        // The player may have gone elsewhere while the list was fetched.
        if !has_failed.is_disposed() {
            let host = || lobby::host(&Plan::game_night(kind), relays).ok();
            match lobby::tonights(kind).or_else(host) {
                Some(lobby) => address_bar::redirect(&lobby),
                None => has_failed.set(true),
            }
        }
    });
    view! {
        <Sheet title=t!("night") class="lobby">
            <Show when=move || has_failed.get()>
                <section class="parchment">
                    <p class="warning" role="alert">{t!("night-no-relays")}</p>
                    <LinkButton to=Route::setup_from_home(kind) icon=icon!("three-friends") label=t!("home-choose-players") />
                </section>
            </Show>
        </Sheet>
    }
}
