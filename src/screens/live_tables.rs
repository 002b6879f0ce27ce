//! The home screen's list of live games, with a mark on those that wait for this device.

use dungeon_live::{Session, Status};
use leptos::prelude::*;

use crate::browser::{clock, focus};
use crate::live::{self, Live, memberships};
use crate::memory::{saves, storage};
use crate::text::{list, t};
use crate::widgets::{IconButton, game_title, icon};

/// The tables to list. One that was over is listed again once a rematch is called there.
pub fn listed_tables() -> Memo<Vec<Live>> {
    let tables = open_tables();
    if !tables.is_empty() {
        live::ready_the_sound();
    }
    let listed = |&(live, ended): &(Live, _)| live.is(|it| goes_on(it, ended)).then_some(live);
    Memo::new(move |_| tables.iter().filter_map(listed).collect())
}

/// `ended` is the game that the table had finished when Home opened, if any.
fn goes_on(session: &Session, ended: Option<u32>) -> bool {
    ended.is_none() || session.is_called() || session.membership().finished_round() != ended
}

/// The keys of the saved games that those tables lead to, which need no second row.
pub fn games_at(tables: Memo<Vec<Live>>) -> Memo<Vec<String>> {
    let latest = |live: &Live| live.read(|it| saves::key(it.next_game_id().wrapping_sub(1)));
    Memo::new(move |_| tables.read().iter().filter_map(latest).collect())
}

#[component]
pub fn LiveTables(tables: Memo<Vec<Live>>) -> impl IntoView {
    let open = move || tables.get().into_iter();
    live::mark_the_tab(move || open().any(|live| live.is(waits_here)));
    view! {
        <Show when=move || open().next().is_some()>
            <section class="saves live-tables parchment">
                <h2>{t!("home-live")}</h2>
                <ul>
                    <For each=open key=|live| live.id let:live>
                        <LiveTable live />
                    </For>
                </ul>
            </section>
        </Show>
    }
}

/// Contacts the tables that may have a turn for this player, and gives each with the round that it
/// had finished. Any other finished table is kept as long as its game is.
fn open_tables() -> Vec<(Live, Option<u32>)> {
    let mut tables = Vec::new();
    for (kind, member) in memberships::all() {
        let (invitation, ended) = (member.invitation(), member.finished_round());
        let is_deleted = |round| storage::get(&saves::key(invitation.game_id(round))).is_none();
        if member.is_worth_checking(clock::seconds()) {
            tables.push((Live::glance(kind, member), ended));
        } else if ended.is_some_and(is_deleted) {
            memberships::remove(kind, invitation.id());
        }
    }
    tables
}

fn waits_here(session: &Session) -> bool {
    session.is_own_turn()
        || session.is_own_pick()
        || session.can_begin()
        || session.requests().next().is_some()
        || live::seats_for_bots(session).next().is_some()
}

#[component]
fn LiveTable(live: Live) -> impl IntoView {
    let is_due = move || live.is(waits_here);
    let state = Memo::new(move |_| {
        let next = live.read(|session| Some(session.table()?.round()?.next)).flatten();
        match next {
            _ if live.is(Session::is_left_alone) => t!("home-live-left-alone"),
            _ if live.status() == Status::Offline => live::outage_cause(live).unwrap_or_default(),
            _ if live.is(|it| it.requests().next().is_some()) => t!("home-live-asked"),
            _ if live.is(Session::has_claim) => t!("home-live-claim"),
            _ if live.is(Session::is_called) => t!("home-live-called"),
            None => t!("home-live-lobby"),
            Some(None) => t!("home-live-over"),
            Some(Some(seat)) => match live.read(|it| live::seats_for_bots(it).next()).flatten() {
                Some(left) => t!("live-left", name = live.name(left)),
                None if live.is(Session::is_own_turn) => {
                    t!("home-live-own", name = live.name(seat))
                }
                None if live.is(|it| it.owns(seat)) => t!("home-live-stand-in"),
                None => t!("live-waiting-for", name = live.name(seat)),
            },
        }
    });
    let leave = move || {
        live::ask_to_leave(live);
        focus::rescue("h1");
    };
    let players = untrack(|| list(&live.names()));
    let label = t!("live-leave.which", game = game_title(live.kind), players = players);
    view! {
        <li class:due=is_due>
            <a href=move || live.route().map(|route| route.to_string())>
                <span>
                    <b>{game_title(live.kind).worded()}</b>
                    " "
                    <small>{state}</small>
                    " "
                    <span class="chips">{move || list(&live.names())}</span>
                </span>
                <span class="button" class:primary=is_due>
                    {move || if live.is(Session::is_own_turn) { t!("live-notification") } else { t!("home-live-open") }}
                </span>
            </a>
            <IconButton icon=icon!("exit-door") label press=leave />
        </li>
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::race::Race;
    use dungeon_engine::{Record, Skill};
    use dungeon_live::{Chair, Invitation, Membership, RelaySource, SharedTable};

    use super::*;
    use crate::plan::{Plan, Planned};
    use crate::route::Kind;

    #[test]
    fn a_finished_table_is_listed_again_while_its_next_game_is_drafted() {
        let mut plan = Plan::new(Kind::Race, Vec::new());
        plan.seats[0].bot = Some(Skill::Normal);
        let chairs = plan.party().players.into_iter().map(|it| Chair::new(it, String::new(), None));
        let table = SharedTable::new(String::new(), None, chairs.collect());
        let invitation = Invitation::new([1, 2, 3], Vec::new(), RelaySource::Given);
        let mut session = Session::new(Membership::host(invitation, 7, table), |_, _| Ok(()));
        let (id, race) = (session.next_game_id(), Race::planned(&plan).unwrap());
        let mut record = Record::new(id, race, plan.party(), Some(1)).unwrap();
        while let Some(step) = record.automatic_step(0) {
            record.play(step, &mut ()).unwrap();
        }
        session.begin(&record);
        assert!(!goes_on(&session, Some(0)));
        session.call(10, &[]);
        assert!(goes_on(&session, Some(0)));
    }
}
