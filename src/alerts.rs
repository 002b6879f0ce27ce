//! Problems that the player should know of, shown above every screen.

use crate::prelude::*;

use crate::browser::focus;
use crate::memory::saves;
use crate::memory::storage::Failure;
use crate::widgets::IconButton;

#[derive(Clone, PartialEq)]
struct Alert {
    text: String,
    /// The key of a save that is on offer as a file.
    rescue: Option<String>,
}

/// At most one alert about storage and one about anything else.
#[derive(Clone, Copy)]
pub struct Alerts {
    storage: RwSignal<Option<Alert>>,
    general: RwSignal<Option<Alert>>,
}

impl Alerts {
    pub fn provide() -> Self {
        let alerts = Self { storage: RwSignal::new(None), general: RwSignal::new(None) };
        provide_context(alerts);
        alerts
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn warn(self, text: String) {
        self.general.set(Some(Alert { text, rescue: None }));
    }

    /// Says that storage has failed, and offers the game under `key` as a file.
    pub fn storage_failed(self, cause: Failure, key: Option<String>) {
        let cause = match cause {
            Failure::Blocked => "this browser blocks storage",
            Failure::Full => "this browser’s storage is full",
        };
        let text = match key {
            Some(_) => format!("This game is not saved: {cause}. You can play on."),
            None => format!("Games are not saved: {cause}. You can still play."),
        };
        self.set_storage(Some(Alert { text, rescue: key }));
    }

    pub fn storage_works(self) {
        self.set_storage(None);
    }

    pub fn leave_screen(self) {
        self.general.set(None);
    }

    /// Repeating an alert would have a screen reader speak it at every step.
    fn set_storage(self, alert: Option<Alert>) {
        if self.storage.get_untracked() != alert {
            self.storage.set(alert);
        }
    }
}

#[component]
pub fn AlertList() -> AnyView {
    let Alerts { storage, general } = Alerts::get();
    let show = |slot: RwSignal<Option<Alert>>, can_close: bool| {
        move || {
            let Alert { text, rescue } = slot.get()?;
            let download = rescue.map(|key| {
                view! { <button on:click=move |_| saves::download(&key)>"Download the game"</button> }
            });
            let close = can_close.then(|| {
                let press = move || {
                    slot.set(None);
                    focus::rescue("h1");
                };
                view! { <IconButton icon=icon!("cancel") label="Dismiss" press /> }
            });
            Some(view! { <div class="alert" role="alert"><p>{text}</p>{download}{close}</div> })
        }
    };
    view! { {show(storage, false)} {show(general, true)} }
}
