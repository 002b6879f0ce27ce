//! A lobby that is open to whoever comes, and what any lobby says of the game ahead.

use dungeon_engine::Skill;
use dungeon_live::{Linking, Session};
use leptos::prelude::*;

use crate::live::{JoinForm, Live, Roster, has_player, lobby, next_game};
use crate::plan::Plan;
use crate::screens::setup::{DeckNote, Length, SeriesChoice};
use crate::text::t;
use crate::widgets::{Art, icon};

/// The open lobby on a phone.
#[component]
pub fn OpenSeats(live: Live, plan: Memo<Option<Plan>>) -> impl IntoView {
    let has_joined = Memo::new(move |_| live.is(has_player));
    let may_join = Memo::new(move |_| live.is(Session::may_enrol));
    view! {
        <Show when=move || may_join.get() && !has_joined.get()><JoinForm live /></Show>
        <Roster live />
        <Outlook live plan />
        <Show when=move || has_joined.get()>
            <Arranging live plan />
            <Show when=move || may_join.get()><JoinForm live /></Show>
        </Show>
    }
}

/// Bots, a series and the start.
#[component]
pub fn Arranging(live: Live, plan: Memo<Option<Plan>>) -> impl IntoView {
    let chosen = RwSignal::new(plan.get_untracked()?);
    Effect::new(move || plan.get().into_iter().for_each(|plan| chosen.set(plan)));
    let series = Memo::new(move |_| chosen.read().series);
    Effect::watch(move || series.get(), move |&wins, _, _| lobby::choose_series(live, wins), false);
    let has_room = move || chosen.with(|plan| plan.seats.len() < *plan.seat_counts().end());
    let add_bot = move |_| {
        let mut plan = chosen.get_untracked();
        if untrack(has_room) {
            plan.add_seat(Some(Skill::Normal));
            let name = plan.seats[plan.seats.len() - 1].given_name();
            live.update(|session| session.enrol(name.as_str(), Some(Skill::Normal)));
        }
    };
    let is_short = Memo::new(move |_| !live.is(Session::may_call));
    let needs_rival = move || is_short.get() && chosen.read().party().people() > 0;
    Some(view! {
        <div class="arranging">
            <p class="buttons">
                <button aria-disabled=move || (!has_room()).to_string() on:click=add_bot>
                    <Art of=icon!("vintage-robot") />{t!("night-add-bot")}
                </button>
                <button
                    class="primary"
                    data-start=""
                    aria-disabled=move || is_short.get().to_string()
                    on:click=move |_| untrack(|| next_game::call_first(live))
                >
                    <Art of=icon!("torch") />{t!("setup-start")}
                </button>
            </p>
            <p role="status">{move || needs_rival().then(|| t!("night-needs-rival"))}</p>
            <SeriesChoice plan=chosen />
        </div>
    })
}

/// How long the game will take, and whether the screen will lag.
#[component]
pub fn Outlook(live: Live, plan: Memo<Option<Plan>>) -> impl IntoView {
    let length = move || {
        plan.get().map(
            |plan| view! { <Length plan=plan.clone() /><DeckNote plan=Signal::stored(plan) /> },
        )
    };
    let will_lag =
        Memo::new(move |_| live.is(Session::is_on_screen) && live.linking() == Linking::Unlinked);
    let lag = move || if live.is_screen() { t!("night-lag.screen") } else { t!("night-lag") };
    view! {
        <div class="outlook" role="status">
            {length}
            <p class="warning">{move || will_lag.get().then(lag)}</p>
        </div>
    }
}
