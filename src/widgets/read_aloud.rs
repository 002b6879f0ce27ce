//! The switch for reading aloud, and the alert when nothing can be read.

use leptos::prelude::*;

use super::alert::Alert;
use super::controls::Toggle;
use crate::browser::speech;
use crate::memory::Settings;
use crate::text::t;

#[component]
pub fn ReadAloudToggle() -> impl IntoView {
    let switch = Settings::get().read_aloud;
    let set = move |on: bool| {
        switch.set(on);
        speech::hush();
        if on {
            speech::say(&t!("read-aloud.sample"));
        }
    };
    view! { <Toggle label=t!("read-aloud") detail=t!("read-aloud.detail") on=switch.signal() set /> }
}

/// Dismissing it turns reading off, so that the switch does not promise what cannot be done.
#[component]
pub fn NoVoiceAlert() -> impl IntoView {
    let switch = Settings::get().read_aloud;
    view! {
        <Show when=move || switch.signal().get() && speech::lacks_a_voice()>
            <Alert text=t!("read-aloud.no-voice") dismiss=move || switch.set(false) />
        </Show>
    }
}
