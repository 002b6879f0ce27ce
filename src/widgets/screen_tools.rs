//! What a device needs when a whole room watches it: sound, full screen, and staying awake.

use leptos::ev;
use leptos::prelude::*;

use super::controls::IconButton;
use super::picture::{Art, icon};
use crate::browser::{on_window, sound, stay_awake};
use crate::memory::Settings;
use crate::text::t;

#[component]
pub fn ScreenTools() -> impl IntoView {
    let (setting, may_sleep, is_allowed) =
        (Settings::get().sound, stay_awake(), sound::is_allowed());
    // After a reload the browser may keep the page silent until it is pressed.
    sound::wake();
    on_window(ev::click, |_| sound::wake());
    on_window(ev::keydown, |_| sound::wake());
    let is_blocked = move || setting.signal().get() && !is_allowed.get();
    let is_heard = move || setting.signal().get() && is_allowed.get();
    let speaker = move || {
        let picture = if is_heard() { icon!(later "speaker") } else { icon!(later "speaker-off") };
        view! { <Art of=picture /> }
    };
    let fill = || match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => document().document_element().iter().for_each(|page| _ = page.request_fullscreen()),
    };
    let full_screen = document().fullscreen_enabled().then(|| {
        view! { <IconButton icon=icon!(later "expand") label=t!("tv-full-screen") press=fill /> }
    });
    let remark = move || match is_blocked() {
        true => Some(t!("tv-press-for-sound")),
        false => may_sleep.get().then(|| t!("tv-may-sleep")),
    };
    view! {
        <div class="screen-tools">
            <span role="status">{remark}</span>
            <button
                class="round"
                aria-label=t!("menu-sound")
                title=t!("menu-sound")
                aria-pressed=move || is_heard().to_string()
                on:click=move |_| setting.set(!is_heard())
            >
                {speaker}
            </button>
            {full_screen}
        </div>
    }
}
