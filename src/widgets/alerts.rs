//! Problems and news that the player should know of, shown above every screen.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::alert::Alert;
use super::read_aloud::NoVoiceAlert;
use super::site_alerts::{MovedAlert, OutdatedAlert};
use super::storage_alert::StorageAlert;
use crate::browser::clock;

/// How long news shows, in milliseconds.
const NEWS: u32 = 8_000;

#[derive(Clone, Copy)]
pub struct Alerts {
    /// The latest on this screen. Storage has an alert of its own.
    problem: RwSignal<Option<String>>,
    news: RwSignal<Option<String>>,
}

impl Alerts {
    pub fn provide() -> Self {
        let alerts = Self { problem: RwSignal::new(None), news: RwSignal::new(None) };
        provide_context(alerts);
        alerts
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn warn(self, text: String) {
        self.problem.set(Some(text));
    }

    /// Says why the screen is changing unasked. It outlasts the change, and passes by itself.
    pub fn announce(self, text: String) {
        if self.news.with_untracked(Option::is_none) {
            spawn_local(async move {
                clock::sleep(NEWS).await;
                self.news.set(None);
            });
        }
        self.news.set(Some(text));
    }

    /// Hands each problem to a screen that tells it in its own way.
    pub fn take(self) -> Option<String> {
        self.problem.get().inspect(|_| self.clear())
    }

    pub fn clear(self) {
        self.problem.set(None);
    }
}

#[component]
pub fn AlertList() -> impl IntoView {
    let alerts = Alerts::get();
    let bar = |shown: RwSignal<Option<String>>| {
        move || shown.get().map(|text| view! { <Alert text dismiss=move || shown.set(None) /> })
    };
    view! {
        <MovedAlert />
        <OutdatedAlert />
        <StorageAlert />
        <NoVoiceAlert />
        {bar(alerts.problem)}
        <div class="passing-news">{bar(alerts.news)}</div>
    }
}
