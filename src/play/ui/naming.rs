//! Asks the name of someone who began a game with one tap. Play does not wait for the answer.

use dungeon_engine::{Player, Seat};
use leptos::prelude::*;

use super::keys::MAIN_BUTTON;
use crate::browser::focus;
use crate::memory::settings;
use crate::play::command::Command;
use crate::play::phase::State;
use crate::play::table::Table;
use crate::text::{t, typed_name};
use crate::widgets::{IconButton, icon};

const SEAT: Seat = Seat(0);

#[component]
pub fn Naming(table: Table) -> impl IntoView {
    let (is_open, typed) = (RwSignal::new(true), RwSignal::new(String::new()));
    let close = move || {
        let name = typed_name(&typed.get_untracked());
        if is_open.get_untracked() && !name.is_blank() {
            table.command(Command::Reseat(SEAT, Player { name, ..untrack(|| table.player(SEAT)) }));
            settings::remember_own_name(&untrack(|| table.player(SEAT)).name);
        }
        is_open.set(false);
        focus::rescue(MAIN_BUTTON);
    };
    // Whoever plays on has answered, with what they had typed so far.
    Effect::new(move |was_asked: Option<bool>| {
        let is_asked = table.state.get() == State::Waiting;
        if was_asked == Some(true) && !is_asked && is_open.get_untracked() {
            close();
        }
        is_asked
    });
    let submit = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        close();
    };
    view! {
        <Show when=move || is_open.get()>
            <form class="naming parchment" on:submit=submit>
                <label>
                    {t!("naming")}
                    <input type="text" autocomplete="off" bind:value=typed />
                </label>
                <IconButton icon=icon!("check-mark") label=t!("naming-done") press=close attr:r#type="button" />
            </form>
        </Show>
    }
}
