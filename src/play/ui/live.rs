//! A live game's own parts of the screen: its connection, its news and its reactions.

use dungeon_live::{Chair, Notice, Session, Status};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{address_bar, clock, focus};
use crate::live::{self, Live, REACTIONS, call_attention, next_game, summons};
use crate::play::note::Note;
use crate::play::phase::State;
use crate::play::table::Table;
use crate::route::Route;
use crate::text::{phrase, t};
use crate::widgets::{Alert, Alerts, Art, Icon, icon};

/// How long a reaction shows, in milliseconds.
const REACTION: u32 = 5_000;
/// A post that takes longer than this is shown as still on its way.
const SLOW_POST: u32 = 600;

/// Says how the connection stands, and opens the table's dialog.
#[component]
pub fn LiveButton(live: Live, open: RwSignal<bool>) -> impl IntoView {
    let (is_sent, is_slow) =
        (Memo::new(move |_| live.is(Session::is_delivered)), RwSignal::new(false));
    Effect::new(move || {
        is_slow.set(false);
        if !is_sent.get() {
            spawn_local(async move {
                clock::sleep(SLOW_POST).await;
                is_slow.try_set(is_sent.try_get_untracked() == Some(false));
            });
        }
    });
    let word = Memo::new(move |_| match live.status() {
        Status::Connecting => t!("live-connecting"),
        Status::Live if is_slow.get() => t!("live-sending"),
        Status::Live => t!("live-live"),
        Status::Offline => t!("live-offline"),
    });
    view! {
        <button
            class="live-button"
            data-live=move || live::status_word(live.status())
            data-direct=move || live.direct().to_string()
            aria-haspopup="dialog"
            aria-label=move || t!("live-table-button", state = word.get())
            title=t!("live-table")
            on:click=move |_| open.set(true)
        >
            <span class=move || format!("lamp {}", live::status_word(live.status())) class:slow=is_slow></span>
            <small>{word}</small>
        </button>
    }
}

/// Says why the table is offline, and leads to the game's ordinary link.
#[component]
pub fn OfflineAlert(live: Live, menu: RwSignal<bool>) -> impl IntoView {
    let send = move |_| {
        menu.set(true);
        focus::reveal(".by-link");
    };
    let cause = Memo::new(move |_| live::outage_cause(live));
    move || {
        let text = t!("live-offline-alert", cause = cause.get()?);
        Some(view! { <Alert text><button on:click=send>{t!("live-send-link")}</button></Alert> })
    }
}

/// Goes on to the next game with those in the room, and to any draft, where a pick is awaited.
fn follow_the_room(table: Table, live: Live) {
    let has_next = move || next_game::has_rematch(live, table.id.get());
    if untrack(has_next) {
        return summons::heed(live);
    }
    // Where a screen has shown the ending, a phone need not, and an open dialog must not hold it up.
    let is_ready = move || live.has_screen() || (table.is_at_rest() && live.is(Session::is_called));
    let is_due = Memo::new(move |_| has_next() && is_ready());
    Effect::new(move || {
        if is_due.get() {
            untrack(|| live.route()).iter().for_each(address_bar::redirect);
        }
    });
}

/// Tells someone with no seat how to get one, and then that they have joined the next game.
fn advise_watcher(table: Table, live: Live) {
    let part = |session: &Session| {
        let lineup = session.lineup();
        let has_place = |chair: &Chair| lineup.iter().any(|entrant| entrant.id == chair.id());
        match session.own_newcomers().next() {
            _ if session.has_seat() || session.awaits_seats() => None,
            Some(chair) => Some(if has_place(chair) { "joined" } else { "no-room" }),
            None if session.has_claim() => Some("claim"),
            None if session.has_screen() => Some("night"),
            None => (!session.may_arrange()).then_some("text"),
        }
    };
    let advice = Memo::new(move |_| live.read(part).flatten());
    let note = |part| {
        let watching = phrase!("live-watching");
        Note::new(icon!("eyeball"), watching.clone(), watching.part(part))
    };
    advice.get_untracked().into_iter().for_each(|part| table.explain(note(part)));
    Effect::new(move |told: Option<Option<&'static str>>| {
        let now = advice.get();
        if let Some(Some(old)) = told {
            table.note.maybe_update(|open| open.take_if(|it| *it == note(old)).is_some());
            now.into_iter().for_each(|part| table.explain(note(part)));
        }
        now
    });
}

/// Tells the table's news, and shows the latest reaction over a corner of the board.
#[component]
pub fn LiveNews(table: Table, live: Live) -> impl IntoView {
    let alerts = Alerts::get();
    // Its number tells a reaction from the same one sent again.
    let reaction = RwSignal::new(None::<(u32, Icon, String)>);
    let show = move |picture, text| {
        let number = reaction.get_untracked().map_or(0, |(number, ..)| number + 1);
        reaction.set(Some((number, picture, text)));
        spawn_local(async move {
            clock::sleep(REACTION).await;
            reaction.try_update(|shown| shown.take_if(|(latest, ..)| *latest == number));
        });
    };
    live::go_when_left(live, || Route::Home);
    follow_the_room(table, live);
    advise_watcher(table, live);
    Effect::new(move || {
        for notice in live.take_notices() {
            let text = live::tell(notice, &live.names());
            match notice {
                Notice::Reaction(_, which) => show(REACTIONS[usize::from(which)].0, text),
                // A bar says so, with the offer of a bot.
                Notice::Left(seat)
                    if live.is(|it| live::seats_for_bots(it).any(|it| it == seat)) => {}
                _ if live::is_serious(notice) => alerts.warn(text),
                _ => table.explain(Note::new(icon!("three-friends"), phrase!("live-table"), text)),
            }
        }
    });
    let is_asked = Signal::derive(move || table.state.get() == State::Waiting);
    call_attention(live, is_asked);
    let bubble =
        move || reaction.get().map(|(_, picture, text)| view! { <p><Art of=picture />{text}</p> });
    view! { <div class="reaction" role="status">{bubble}</div> }
}
