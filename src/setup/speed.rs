//! The four speeds.

use crate::prelude::*;
use dungeon_engine::Speed;

use crate::memory::storage;
use crate::widgets::Choice;

const KEY: &str = "speed";
const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];
/// The words of an address, in the order of [`SPEEDS`].
pub const WORDS: [&str; 4] = ["slow", "normal", "fast", "instant"];

pub fn speed_name(speed: Speed) -> &'static str {
    WORDS[speed as usize]
}

pub fn named(word: &str) -> Option<Speed> {
    SPEEDS.into_iter().find(|&speed| speed_name(speed) == word)
}

/// The speed that the player last chose by hand.
pub fn remembered() -> Speed {
    storage::get(KEY).and_then(|word| named(&word)).unwrap_or_default()
}

#[component]
pub fn SpeedChoice(speed: Signal<Speed>, #[prop(into)] set: Callback<(Speed,)>) -> AnyView {
    let choose = move |index: usize| {
        storage::remember(KEY, WORDS[index]);
        set.run((SPEEDS[index],));
    };
    view! {
        <Choice
            label="Speed"
            options=vec!["Slow", "Normal", "Fast", "Instant"]
            chosen=Signal::derive(move || speed.get() as usize)
            choose
        />
    }
}
