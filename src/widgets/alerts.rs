//! Problems that the player should know of, shown above every screen.

use leptos::prelude::*;

use super::alert::Alert;
use super::read_aloud::NoVoiceAlert;
use super::site_alerts::{MovedAlert, OutdatedAlert};
use super::storage_alert::StorageAlert;

/// The latest problem on this screen. Storage has an alert of its own.
#[derive(Clone, Copy)]
pub struct Alerts(RwSignal<Option<String>>);

impl Alerts {
    pub fn provide() -> Self {
        let alerts = Self(RwSignal::new(None));
        provide_context(alerts);
        alerts
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn warn(self, text: String) {
        self.0.set(Some(text));
    }

    /// Hands each problem to a screen that tells it in its own way.
    pub fn take(self) -> Option<String> {
        self.0.get().inspect(|_| self.clear())
    }

    pub fn clear(self) {
        self.0.set(None);
    }
}

#[component]
pub fn AlertList() -> impl IntoView {
    let alerts = Alerts::get();
    view! {
        <MovedAlert />
        <OutdatedAlert />
        <StorageAlert />
        <NoVoiceAlert />
        {move || alerts.0.get().map(|text| view! { <Alert text dismiss=move || alerts.clear() /> })}
    }
}
