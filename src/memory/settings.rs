//! The player's preferences.

use crate::prelude::*;

use super::storage;

/// A preference that is on or off.
#[derive(Clone, Copy)]
pub struct Switch {
    key: &'static str,
    on: RwSignal<bool>,
}

impl Switch {
    fn load(key: &'static str, default: bool) -> Self {
        let on = match storage::get(key).as_deref() {
            Some("on") => true,
            Some("off") => false,
            _ => default,
        };
        Self { key, on: RwSignal::new(on) }
    }

    pub fn signal(self) -> Signal<bool> {
        self.on.into()
    }

    pub fn is_on(self) -> bool {
        self.on.get_untracked()
    }

    pub fn set(self, on: bool) {
        self.on.set(on);
        storage::remember(self.key, if on { "on" } else { "off" });
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub sound: Switch,
    pub tips: Switch,
    /// Shows each player's chance of winning.
    pub meter: Switch,
}

impl Settings {
    pub fn provide() {
        provide_context(Self {
            sound: Switch::load("sound", true),
            tips: Switch::load("tips", true),
            meter: Switch::load("meter", false),
        });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Whether this tip should be shown now. It is due only once.
    pub fn claim_tip(self, title: &str) -> bool {
        if !self.tips.is_on() {
            return false;
        }
        let seen = storage::get(TIPS_SEEN).unwrap_or_default();
        let is_new = !seen.split('\n').any(|line| line == title);
        if is_new {
            storage::remember(TIPS_SEEN, &format!("{seen}{title}\n"));
        }
        is_new
    }

    /// Turning tips on again starts them afresh.
    pub fn set_tips(self, on: bool) {
        self.tips.set(on);
        storage::remove(TIPS_SEEN);
    }
}

const TIPS_SEEN: &str = "tips-seen";
