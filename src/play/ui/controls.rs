//! The sentence that says what to do, and the buttons under it.

use dungeon_engine::{Occasion, Speed};
use dungeon_live::{Session, Status};
use leptos::html;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::dice::Dice;
use super::ending::verdict;
use super::menu::send;
use super::plans::PlanCards;
use super::presses::Presses;
use super::series::{SkipDraft, rematch_label};
use crate::browser::{address_bar, clock, on_resize};
use crate::live::next_game;
use crate::play::command::Command;
use crate::play::phase::State;
use crate::play::question::{Offer, Question};
use crate::play::table::Table;
use crate::route::Route;
use crate::text::t;
use crate::widgets::{Art, Picture, icon};

#[component]
pub fn Controls(table: Table, menu: RwSignal<bool>, board_has_dice: Signal<bool>) -> impl IntoView {
    let Table { state, question, .. } = table;
    let is_hand = table.hand.is_up;
    let sentence = Memo::new(move |_| match state.get() {
        State::Waiting if table.question.read().awaits_link => {
            t!("ask-to-send", name = table.name(table.turn.get()))
        }
        State::Waiting => match table.looker.get().filter(|&seat| seat != table.turn.get()) {
            Some(seat) => {
                t!("ask-after-look", name = table.name(seat), question = question.get().sentence)
            }
            None if is_hand.get() && question.read().points_at_board => {
                t!("hand-ask-move", name = table.name(table.turn.get()))
            }
            None => question.read().sentence.clone(),
        },
        State::Over => verdict(table),
        State::Busy => t!("seat-is-playing", name = table.name(table.turn.get())),
    });
    // The log speaks for busy turns, so only questions and the result are announced.
    let spoken = move || (state.get() != State::Busy).then(|| sentence.get());
    let others = move || {
        let Question { main, others, awaits_link, .. } = question.get();
        // Someone who was away may have come back, so their steps stay on offer.
        let displaced = main.filter(|main| awaits_link && !main.is_shortcut);
        displaced
            .into_iter()
            .chain(others)
            .map(|offer| view! { <OfferButton table offer /> })
            .collect_view()
    };
    let skip_draft = move || table.draft_order().map(|_| view! { <SkipDraft table /> });
    let has_plans = move || !question.read().plans.is_empty();
    let has_faces = move || question.read().has_faces();
    let has_pictures = move || {
        let is_door = |offer: &Offer| matches!(offer.picture, Picture::Door(_));
        question.read().main.as_ref().is_some_and(is_door) && !table.question.read().awaits_link
    };
    let fits_one_row = move || {
        let others = &question.read().others;
        let are_slight = others.iter().all(|offer| offer.action.is_slight());
        are_slight
            && !has_plans()
            && (1..=2).contains(&others.len())
            && !table.question.read().awaits_link
    };
    // The buttons may wear the colour and token of whoever must press them.
    let asked = Memo::new(move |_| {
        let seat = table.viewer.get();
        let is_asked =
            table.manner.has_characters && (state.get() == State::Waiting || is_hand.get());
        (is_asked && !question.read().awaits_link).then(|| (table.token(seat), table.piece(seat)))
    });
    let token = move || asked.get().map(|(_, piece)| view! { <Art of=piece /> });
    // Between questions the controls may keep their height, so that the board keeps still.
    let (section, asked_height) = (NodeRef::<html::Section>::new(), StoredValue::new(0.0));
    on_resize(
        section,
        Callback::new(move |(_, height)| {
            if state.get_untracked() == State::Waiting && !is_hand.get_untracked() {
                asked_height.set_value(height);
            }
        }),
    );
    let held_height = move || {
        let is_held = table.manner.has_fluid_board && state.get() == State::Busy && !is_hand.get();
        is_held.then(|| format!("{}px", asked_height.get_value() as u32))
    };
    view! {
        <section
            class="controls"
            node_ref=section
            on:click:capture=guard_presses(table)
            style:min-height=held_height
            class:pictures=has_pictures
            class:one-row=fits_one_row
            data-token=move || asked.get().map(|(token, _)| token)
            aria-label=t!("controls")
        >
            <div class="say">
                <Dice table is_elsewhere=board_has_dice />
                <span class="asked">{move || has_faces().then(token)}</span>
                <p aria-hidden="true">{sentence}</p>
                <p class="spoken" role="status">{spoken}</p>
            </div>
            <div class="offers" class:faces=has_faces>{move || (!has_plans()).then(others)}{skip_draft}</div>
            <PlanCards table>{others}</PlanCards>
            <MainButton table menu><span class="asked">{token}</span></MainButton>
        </section>
    }
}

/// Gives a listener that keeps a press from any button that was not there when it was aimed.
fn guard_presses(table: Table) -> impl Fn(MouseEvent) + 'static {
    let presses = StoredValue::new(Presses::new(table.state.get_untracked(), clock::millis()));
    Effect::new(move || {
        let is_animated = table.speed.get_untracked() != Speed::Instant;
        let has_faces = table.question.read_untracked().has_faces();
        presses.write_value().change(table.state.get(), is_animated, has_faces, clock::millis());
    });
    move |click| {
        if click.is_trusted() && !presses.write_value().is_meant(clock::millis()) {
            click.stop_propagation();
        }
    }
}

/// What the main button does.
#[derive(Clone, PartialEq)]
enum Duty {
    Take(Offer),
    /// Sends the game to the person of this name.
    Send(String),
    SkipAhead,
    /// For a friend elsewhere, or for a shared screen.
    Wait,
    Rematch,
    /// Opens the draft for the next game of a series.
    Draft,
    LeaveLesson,
}

/// It is never replaced, so it keeps the keyboard's focus from turn to turn.
#[component]
fn MainButton(table: Table, menu: RwSignal<bool>, children: Children) -> impl IntoView {
    let needs_link = move || table.live.is_some_and(|live| live.status() == Status::Offline);
    let has_rematch = move || {
        table.live.is_some_and(|live| next_game::has_rematch(live, table.id.get_untracked()))
    };
    let only_watches = move || table.live.is_some_and(|live| !live.is(Session::may_arrange));
    let duty = Memo::new(move |_| match table.state.get() {
        // Whoever was away for two rematches never hears how this game ended.
        _ if table.is_at_rest() && has_rematch() => Some(Duty::Rematch),
        State::Busy if table.awaits_friend.get() && needs_link() => {
            Some(Duty::Send(table.name(table.turn.get())))
        }
        State::Busy if table.awaits_friend.get() => Some(Duty::Wait),
        // Skipping would show a roll before the screen does.
        State::Busy if table.hand.is_up.get() => Some(Duty::Wait),
        State::Busy => Some(Duty::SkipAhead),
        State::Waiting if table.question.read().awaits_link => {
            Some(Duty::Send(table.name(table.turn.get())))
        }
        State::Waiting => table.question.read().main.clone().map(Duty::Take),
        State::Over if table.occasion() == Occasion::Lesson => Some(Duty::LeaveLesson),
        State::Over if only_watches() => None,
        State::Over if table.draft_order().is_some() => Some(Duty::Draft),
        State::Over => Some(Duty::Rematch),
    });
    let press = move |click: MouseEvent| match duty.get_untracked() {
        Some(Duty::Take(offer)) => table.press(offer.action, &click),
        Some(Duty::Send(_)) => send(table, menu),
        Some(Duty::SkipAhead) => table.command(Command::Hurry),
        Some(Duty::Rematch) => table.command(Command::Rematch),
        Some(Duty::Draft) => table.is_drafting.set(true),
        Some(Duty::LeaveLesson) => address_bar::go(&Route::setup_from_home(table.kind)),
        Some(Duty::Wait) | None => {}
    };
    let offer = move || match duty.get()? {
        Duty::Take(offer) => Some(offer),
        _ => None,
    };
    let face = move || {
        let plain = |icon, label| (Picture::Icon(icon), label, String::new());
        let (picture, label, detail) = match duty.get()? {
            Duty::Take(offer) => (offer.picture, offer.label, offer.detail),
            Duty::Send(name) => plain(icon!("share"), t!("send-to", name = name)),
            Duty::SkipAhead => plain(icon!("fast-forward-button"), t!("skip-ahead")),
            Duty::Wait => plain(icon!("sands-of-time"), t!("live-waiting")),
            Duty::Rematch if has_rematch() => plain(icon!("cycle"), t!("live-join-rematch")),
            Duty::Rematch => plain(icon!("cycle"), rematch_label(table)),
            Duty::Draft => (
                Picture::Icon(icon!("three-friends")),
                t!("series-draft"),
                t!("series-draft.detail"),
            ),
            Duty::LeaveLesson => plain(icon!("play-button"), t!("leave-lesson")),
        };
        Some(view! { <ButtonFace picture label detail /> })
    };
    view! {
        <button
            class="main-button"
            class:primary=move || table.state.get() != State::Busy
            class:hinted=move || offer().is_some_and(|it| table.hinted.get() == Some(it.action))
            aria-disabled=move || (duty.get() == Some(Duty::Wait)).then_some("true")
            hidden=move || duty.read().is_none()
            class:pressed=move || offer().is_some_and(|it| table.pressed.get() == Some(it.action))
            data-action=move || {
                table.is_asking().then(offer)?.filter(|it| !it.is_shortcut).map(|it| it.action.to_string())
            }
            data-rematch=move || (duty.get() == Some(Duty::Rematch)).then_some("")
            on:click=press
        >
            {children()}
            {face}
        </button>
    }
}

/// A button that takes one step.
#[component]
pub fn OfferButton(table: Table, offer: Offer) -> impl IntoView {
    let Offer { action, label, detail, picture, is_shortcut, .. } = offer;
    view! {
        <button
            data-action=move || (!is_shortcut && table.is_asking()).then(|| action.to_string())
            class:slight=action.is_slight()
            class:aid=action.is_aid()
            class:hinted=move || table.hinted.get() == Some(action)
            class:pressed=move || table.pressed.get() == Some(action)
            on:click=move |click| table.press(action, &click)
        >
            <ButtonFace picture label detail />
        </button>
    }
}

#[component]
fn ButtonFace(picture: Picture, label: String, detail: String) -> impl IntoView {
    view! {
        <Art of=picture />
        <span>{label} " " <small>{detail}</small></span>
    }
}
