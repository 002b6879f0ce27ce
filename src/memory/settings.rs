//! The player's preferences.

use std::str::FromStr;

use dungeon_engine::{Name, Speed};
use leptos::prelude::*;
use strum::{EnumString, IntoStaticStr};

#[cfg(test)]
use super::pretend_storage as storage;
use super::stable_id;
#[cfg(not(test))]
use super::storage;
use crate::text::typed_name;

const TIPS_SEEN: &str = "tips-seen";
/// `public/languages.js` reads it before the app starts.
const LANGUAGE: &str = "language";
const SPEED: &str = "speed";
const BOT_PACE: &str = "bot-pace";
const NAMES: &str = "names";
const TYPED_NAMES: &str = "typed-names";

/// A preference that is on or off.
#[derive(Clone, Copy)]
pub struct Switch {
    key: &'static str,
    on: RwSignal<bool>,
}

impl Switch {
    fn load(key: &'static str, default: bool) -> Self {
        Self { key, on: RwSignal::new(Self::stored(key).unwrap_or(default)) }
    }

    fn stored(key: &str) -> Option<bool> {
        match storage::get(key)?.as_str() {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        }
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

/// How much of the bots' turns a waiting person is shown.
#[derive(Clone, Copy, Default, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BotPace {
    Full,
    #[default]
    Brief,
    Skipped,
}

#[derive(Clone, Copy)]
pub struct Settings {
    bot_pace: RwSignal<BotPace>,
    pub sound: Switch,
    pub tips: Switch,
    /// Shows each player's chance of winning.
    pub meter: Switch,
    pub read_aloud: Switch,
    /// Asks for a notification of each turn in a live game.
    pub notify: Switch,
}

impl Settings {
    pub fn provide() {
        provide_context(Self {
            bot_pace: RwSignal::new(stored_word(BOT_PACE)),
            sound: Switch::load("sound", true),
            tips: Switch::load("tips", true),
            meter: Switch::load("meter", false),
            read_aloud: Switch::load("read-aloud", false),
            notify: Switch::load("notify", false),
        });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Takes up the preferences that a backup has brought.
    pub fn reload(self) {
        self.bot_pace.set(stored_word(BOT_PACE));
        for switch in [self.sound, self.tips, self.meter, self.read_aloud] {
            if let Some(on) = Switch::stored(switch.key) {
                switch.on.set(on);
            }
        }
    }

    pub fn bot_pace(self) -> Signal<BotPace> {
        self.bot_pace.into()
    }

    pub fn set_bot_pace(self, pace: BotPace) {
        self.bot_pace.set(pace);
        storage::remember(BOT_PACE, pace.into());
    }

    /// Whether this tip should be shown now. It is due only once.
    pub fn claim_tip(self, id: &str) -> bool {
        if !self.tips.is_on() {
            return false;
        }
        let seen = storage::get(TIPS_SEEN).unwrap_or_default();
        let is_new = !seen.split('\n').any(|line| stable_id(line) == id);
        if is_new {
            storage::remember(TIPS_SEEN, &format!("{seen}{id}\n"));
        }
        is_new
    }

    /// Turning tips on again starts them afresh.
    pub fn set_tips(self, on: bool) {
        self.tips.set(on);
        storage::remove(TIPS_SEEN);
    }
}

pub fn remember_language(code: &str) {
    storage::remember(LANGUAGE, code);
}

/// The speed that the player last chose by hand.
pub fn speed() -> Speed {
    stored_word(SPEED)
}

fn stored_word<T: FromStr + Default>(key: &str) -> T {
    storage::get(key).and_then(|word| word.parse().ok()).unwrap_or_default()
}

pub fn remember_speed(speed: Speed) {
    storage::remember(SPEED, speed_word(speed));
}

pub const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

/// A speed's name in storage and in addresses.
pub fn speed_word(speed: Speed) -> &'static str {
    speed.into()
}

/// The names that people last played under, in seat order.
pub fn names() -> Vec<Name> {
    lines(storage::get(NAMES))
}

/// The same, or what has been typed in setup since.
pub fn typed_names() -> Vec<Name> {
    lines(storage::get(TYPED_NAMES).or_else(|| storage::get(NAMES)))
}

fn lines(text: Option<String>) -> Vec<Name> {
    text.unwrap_or_default().lines().map(typed_name).collect()
}

fn as_lines(names: &[Name]) -> String {
    names.iter().map(Name::as_str).collect::<Vec<_>>().join("\n")
}

pub fn keep_typed_names(names: &[Name]) {
    storage::remember(TYPED_NAMES, &as_lines(names));
}

pub fn remember_names(names: &[Name]) {
    if !names.is_empty() {
        storage::remember(NAMES, &as_lines(names));
        storage::remove(TYPED_NAMES);
    }
}

/// Changes the first of those names, and keeps the others.
pub fn remember_own_name(name: &Name) {
    let others = names().into_iter().skip(1);
    remember_names(&[name.clone()].into_iter().chain(others).collect::<Vec<_>>());
}
