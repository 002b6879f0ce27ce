//! Tells a player that the site has changed under their page.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::alert::Alert;
use crate::browser::{on_window, site};
use crate::memory::backup;
use crate::text::t;

/// An offline copy opens at the old address, where the player's games are.
#[component]
pub fn MovedAlert() -> impl IntoView {
    let onward = RwSignal::new(None::<String>);
    spawn_local(async move { _ = onward.try_set(site::way_onward().await.as_string()) });
    move || {
        let address = onward.get()?;
        Some(view! {
            <Alert text=t!("site-moved") dismiss=move || onward.set(None)>
                <button on:click=|_| backup::download()>{t!("backup")}</button>
                <a class="button" href=address.clone()>{t!("site-moved.go")}</a>
            </Alert>
        })
    }
}

/// A file that this page needs has gone with the release that it belonged to.
#[component]
pub fn OutdatedAlert() -> impl IntoView {
    let is_shown = RwSignal::new(site::is_outdated());
    on_window(ev::Custom::new(site::OUTDATED), move |_: ev::Event| is_shown.set(true));
    move || {
        is_shown.get().then(|| {
            view! {
                <Alert text=t!("site-outdated") dismiss=move || is_shown.set(false)>
                    <button on:click=|_| _ = location().reload()>{t!("reload")}</button>
                </Alert>
            }
        })
    }
}
