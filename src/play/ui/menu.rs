//! The menu of a game in play: settings, its link, its file and its replay.

use dungeon_engine::{Occasion, Seat};
use dungeon_live::{Session, Status};
use leptos::prelude::*;

use super::seats::Seats;
use crate::browser::{focus, sharing};
use crate::live::Live;
use crate::play::command::Command;
use crate::play::note::Note;
use crate::play::phase::State;
use crate::play::table::Table;
use crate::route::{Bookmark, Route};
use crate::text::{phrase, t};
use crate::widgets::{
    Art, BotPaceChoice, Dialog, IconButton, LanguageChoice, LinkButton, ReadAloudToggle, ShareLink,
    SpeedChoice, Toggle, icon, link_limit,
};

/// Some chat apps refuse a message of 2,000 characters, and the sender may add a few words.
const LINK_CHARS: usize = 1_940;
/// A link this short makes a code that a phone reads from across a desk, if the game fits.
const QR_CHARS: usize = 700;

/// Sends the game by the device's share sheet, or where there is none or it refuses, shows its link.
pub fn send(table: Table, menu: RwSignal<bool>) {
    match untrack(|| table.link(LINK_CHARS)).filter(|_| sharing::has_share_sheet()) {
        Some(link) => leptos::task::spawn_local(async move {
            if let Some(limit) = link_limit() {
                table.explain(Note::new(icon!("share"), phrase!("share-link"), limit));
            }
            if !sharing::share("", &link).await && !menu.is_disposed() {
                show_link(table, menu);
            }
        }),
        None => show_link(table, menu),
    }
}

fn show_link(table: Table, menu: RwSignal<bool>) {
    table.command(Command::HandOver);
    menu.set(true);
    focus::reveal(".by-link");
}

/// At a table of several people, a way straight to the link, and a tip as play first passes on.
#[component]
pub fn SendButton(table: Table, menu: RwSignal<bool>) -> impl IntoView {
    Effect::new(move |last_asked: Option<Option<Seat>>| {
        let (last_asked, turn) = (last_asked.flatten(), table.turn.get());
        if table.state.get() != State::Waiting {
            return last_asked;
        }
        if last_asked.is_some_and(|last| last != turn) {
            let tip = phrase!("tip-next-player");
            table.tip(
                &Note::new(icon!("share"), tip.clone(), tip.part("text")).with_tip("next-player"),
            );
        }
        Some(turn)
    });
    let has_company =
        move || table.seats().into_iter().filter(|&it| table.is_person(it)).count() > 1;
    view! {
        <Show when=has_company>
            <IconButton icon=icon!("share") label=t!("send-link") press=move || show_link(table, menu) attr:data-send="" />
        </Show>
    }
}

#[component]
pub fn Menu(table: Table, open: RwSignal<bool>, help: RwSignal<bool>) -> impl IntoView {
    let settings = table.settings;
    // At a live table, a seat changes only when the others can hear of it, and not by a watcher.
    let may_change = |live: Live| live.status() != Status::Offline && live.is(Session::may_arrange);
    let has_seats = move || {
        let is_open = table.state.get() != State::Over && table.occasion() != Occasion::Lesson;
        is_open && table.live.is_none_or(may_change)
    };
    let replay = move || {
        let to = Route::Replay(table.kind, table.id.get(), Bookmark::default());
        view! { <LinkButton to icon=icon!("film-strip") label=t!("replay") /> }
    };
    view! {
        <Dialog title=t!("menu") open>
            <p class="buttons from-bar">
                <LinkButton to=Route::Home icon=icon!("dungeon-gate") label=t!("home") />
                <button on:click=move |_| help.set(true)><Art of=icon!("open-book") />{t!("help")}</button>
            </p>
            {table.has_choice_of_pace().then(|| view! {
                <SpeedChoice speed=table.speed set=move |speed| table.command(Command::SetSpeed(speed)) />
                <BotPaceChoice />
            })}
            <Toggle label=t!("menu-sound") on=settings.sound.signal() set=move |on| settings.sound.set(on) />
            <ReadAloudToggle />
            <Toggle
                label=t!("menu-tips")
                detail=t!("menu-tips.detail")
                on=settings.tips.signal()
                set=move |on| settings.set_tips(on)
            />
            <Toggle
                label=t!("menu-meter")
                detail=t!("menu-meter.detail")
                on=settings.meter.signal()
                set=move |on| settings.meter.set(on)
            />
            <LanguageChoice />
            <Show when=has_seats><Seats table /></Show>
            <ByLink table open />
            <h3>{t!("menu-this-game")}</h3>
            <p class="buttons">
                <button data-export="" on:click=move |_| table.command(Command::Export)>
                    <Art of=icon!("save-arrow") />
                    {t!("menu-export")}
                </button>
                {replay}
            </p>
        </Dialog>
    }
}

#[component]
fn ByLink(table: Table, open: RwSignal<bool>) -> impl IntoView {
    // A script may read the link of a closed menu, but only while the game is at rest.
    let revision = table.part(|now| now.revision);
    let wanted = Memo::new(move |_| {
        let is_at_rest = table.is_at_rest() && table.pressed.read().is_none();
        (open.get() || is_at_rest).then(|| revision.get())
    });
    let link_of = move |max_chars| {
        Memo::new(move |_| wanted.get().and_then(|_| table.link(max_chars)).unwrap_or_default())
    };
    let link = link_of(LINK_CHARS);
    view! {
        <h3 class="by-link" tabindex="-1">{t!("menu-by-link")}</h3>
        <p>{t!("menu-by-link.text")}</p>
        <ShareLink link for_scanning=link_of(QR_CHARS) mark="data-link" />
    }
}
