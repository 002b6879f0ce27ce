//! Telling a player that it is their turn: in the tab's title, by a sound and by a notification.

use dungeon_live::Session;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::on_window;
use crate::browser::sound::{self, Sound};
use crate::live::handle::Live;
use crate::live::script;
use crate::memory::Settings;
use crate::text::t;
use crate::widgets::{Toggle, game_title};

/// A browser allows the sound of a turn only after a press, so any press on this screen serves.
pub fn ready_the_sound() {
    let is_on = Settings::get().sound;
    let wake = move || {
        if is_on.is_on() {
            sound::wake();
        }
    };
    on_window(ev::click, move |_| wake());
    on_window(ev::keydown, move |_| wake());
}

/// Says in the tab's title when a table waits for this device.
pub fn mark_the_tab(is_due: impl Fn() -> bool + 'static) {
    let usual_title = document().title();
    Effect::new(move || {
        let title = is_due().then(|| t!("live-tab-your-turn", title = usual_title.clone()));
        document().set_title(title.as_ref().unwrap_or(&usual_title));
    });
}

/// `is_asked` is whether the screen has caught up with the turn. In a hidden tab it may never.
pub fn call_attention(live: Live, is_asked: Signal<bool>) {
    let settings = Settings::get();
    ready_the_sound();
    let is_own_turn = Memo::new(move |_| live.is(Session::is_own_turn));
    mark_the_tab(move || is_own_turn.get());
    Effect::new(move |has_called: Option<bool>| {
        let is_due = is_asked.get() || document().hidden();
        if !is_own_turn.get() || has_called == Some(true) || !is_due {
            return is_own_turn.get() && has_called == Some(true);
        }
        if settings.sound.is_on() {
            Sound::Turn.play();
        }
        if settings.notify.is_on() {
            let body = t!("live-notification.text", game = game_title(live.kind));
            spawn_local(async move {
                if let Some(script) = script::load().await {
                    script.notify(&t!("live-notification"), &body);
                }
            });
        }
        true
    });
}

#[component]
pub fn NotifyToggle() -> impl IntoView {
    let (notify, is_refused) = (Settings::get().notify, RwSignal::new(false));
    let set = move |on: bool| {
        notify.set(on);
        is_refused.set(false);
        spawn_local(async move {
            if on && !script::may_notify().await {
                notify.set(false);
                is_refused.try_set(true);
            }
        });
    };
    view! {
        <Toggle label=t!("live-notify") detail=t!("live-notify.detail") on=notify.signal() set />
        <p class="warning" role="status">{move || is_refused.get().then(|| t!("live-notify.refused"))}</p>
    }
}
