//! Joining a table whose seats nobody has counted out: in its lobby, or for its next game.

use dungeon_engine::{Name, Player};
use dungeon_live::{ChairId, Session};
use leptos::prelude::*;

use crate::browser::{self, focus};
use crate::live::handle::Live;
use crate::memory::settings;
use crate::route::Kind;
use crate::text::{self, t, typed_name};
use crate::widgets::{Art, Character, Picture, RemoveButton, VanishingButton, icon};

const HEADING: &str = "dialog[open] .next-game h3, h1";

/// Whether anyone plays on this device, or waits to.
pub fn has_player(session: &Session) -> bool {
    session.has_seat() || session.own_newcomers().next().is_some()
}

/// Adds this device's owner, or after that a friend who shares it.
#[component]
pub fn JoinForm(live: Live) -> impl IntoView {
    let is_owner = Memo::new(move |_| !live.is(has_player));
    let known = settings::names().into_iter().next().filter(|_| is_owner.get_untracked());
    let typed = RwSignal::new(known.as_ref().map_or("", Name::as_str).to_owned());
    let join = move || {
        let name = typed_name(&typed.get_untracked());
        if is_owner.get_untracked() && !name.is_blank() {
            settings::remember_own_name(&name);
        }
        typed.set(String::new());
        live.update(|session| session.enrol(name.as_str(), None));
        browser::ask_to_keep_storage();
        focus::rescue(HEADING);
    };
    let label = move || if is_owner.get() { t!("setup-your-name") } else { t!("night-their-name") };
    view! {
        <p hidden=is_owner>{t!("night-share-phone")}</p>
        <div class="seat free">
            <input
                type="text"
                aria-label=label
                placeholder=label
                autocomplete="off"
                bind:value=typed
                on:keydown=move |key| if key.key() == "Enter" && !key.is_composing() { join() }
            />
            <VanishingButton attr:data-join="" class:primary=is_owner press=join>
                {move || if is_owner.get() { t!("night-join") } else { t!("night-add") }}
            </VanishingButton>
        </div>
    }
}

#[derive(Clone, PartialEq)]
struct Row {
    id: ChairId,
    player: Player,
    remark: Option<String>,
    can_go: bool,
}

/// In a lobby everyone, and after that those who wait for the next game.
fn rows(session: &Session) -> Vec<Row> {
    let Some(table) = session.table() else { return Vec::new() };
    let (lineup, here) = (table.lineup(), Some(session.membership().device()));
    let listed = table.seats().filter(|(_, chair)| table.round().is_none() && !chair.is_free());
    let listed = listed.map(|(seat, chair)| (chair, session.may_free(seat)));
    let newcomers = table.newcomers().map(|chair| (chair, session.may_dismiss(chair.id())));
    let mut rows = Vec::new();
    for (chair, can_go) in listed.chain(newcomers) {
        let entrant = lineup.iter().find(|entrant| entrant.id == chair.id());
        let remark = match (entrant, chair.bot()) {
            (None, Some(_)) => continue,
            (None, None) => Some(t!("night-no-room")),
            (Some(_), Some(_)) => Some(t!("live-seat-bot")),
            (Some(_), None) => (chair.holder() == here).then(|| t!("live-seat-here")),
        };
        let player = entrant.map_or(chair.player(), |entrant| &entrant.player).clone();
        rows.push(Row { id: chair.id(), player, remark, can_go });
    }
    rows
}

/// Those who have come.
#[component]
pub fn Roster(live: Live) -> impl IntoView {
    let rows = Memo::new(move |_| live.read(rows).unwrap_or_default());
    let row = move |id: ChairId| {
        let row = Memo::new(move |_| rows.read().iter().find(|row| row.id == id).cloned());
        let remove = move || {
            live.update(|session| session.dismiss(id));
            focus::rescue(HEADING);
        };
        let contents = move || {
            let Row { player, remark, can_go, .. } = row.get()?;
            let name = text::name(&player.name);
            let emblem = (live.kind == Kind::Race).then(|| Character::usual(player.token).icon);
            let label = t!("night-remove", name = name.clone());
            Some(view! {
                <Art of=Picture::Token(player.token, emblem) />
                <span class="who"><bdi>{name}</bdi> " " <small>{remark}</small></span>
                {can_go.then(|| view! { <RemoveButton icon=icon!("cancel") label press=remove /> })}
            })
        };
        view! { <li class="live-seat">{contents}</li> }
    };
    let ids = move || rows.read().iter().map(|row| row.id).collect::<Vec<_>>();
    view! { <ol class="roster" aria-live="polite"><For each=ids key=|id| *id children=row /></ol> }
}

/// In a game at a table with a shared screen: the way into the next one.
#[component]
pub fn NextGame(live: Live) -> impl IntoView {
    view! {
        <Show when=move || live.is(Session::may_enrol) && !live.is_screen()>
            <div class="next-game">
                <h3 tabindex="-1">{t!("night-next-game")}</h3>
                <Roster live />
                <JoinForm live />
            </div>
        </Show>
    }
}
