//! From a plan to a lobby, and from a full lobby to a saved game. A table carries its plan as a
//! setup address, and so holds whatever one can.

use dungeon_engine::{Cause, Game, Party, Record};
use dungeon_live::{
    Chair, Invitation, Membership, RelaySource, SeatLink, Session, SharedTable, Unreadable,
};
use leptos::prelude::untrack;

use super::handle::Live;
use super::memberships;
use crate::browser::{self, address_bar, entropy};
use crate::memory::saves;
use crate::plan::{self, Plan, Planned, address};
use crate::route::{Kind, Query, Route, with_game};
use crate::text::{Clause, t};

/// Makes a table for a plan with friends' seats, and gives its screen, or else says why not.
pub fn host(plan: &Plan, relays: Vec<String>) -> Result<Route, String> {
    with_game!(plan.kind, G => G::planned(plan).map(drop)).map_err(cannot_start)?;
    if relays.is_empty() {
        return Err(t!("live-no-relays"));
    }
    let source = if plan.relays.is_empty() { RelaySource::SiteList } else { RelaySource::Given };
    let invitation = Invitation::new([saves::fresh_id(), entropy(), entropy()], relays, source);
    let (text, device) = (invitation.to_text(), entropy());
    memberships::store(plan.kind, &Membership::host(invitation, device, table_of(plan, device)));
    browser::ask_to_keep_storage();
    Ok(Route::Live(plan.kind, text))
}

/// Opens the table that an invitation or a seat link names, or says what is wrong with it.
pub fn enter(kind: Kind, text: &str) -> Result<Live, String> {
    let seat_link = SeatLink::from_text(text);
    let invitation = match &seat_link {
        Ok(link) => Ok(link.invitation().clone()),
        Err(Unreadable::Newer) => Err(Unreadable::Newer),
        Err(Unreadable::Damaged) => Invitation::from_text(text),
    };
    let invitation = invitation.map_err(|cause| match cause {
        Unreadable::Newer => t!("live-invitation-newer"),
        Unreadable::Damaged => t!("live-invitation-damaged"),
    })?;
    let known = memberships::find(kind, invitation.id());
    // An invitation with a changed character must not take the place of the true one.
    if known.as_ref().is_some_and(|known| known.invitation().secret() != invitation.secret()) {
        return Err(t!("live-invitation-damaged"));
    }
    let live = Live::open(kind, known.unwrap_or_else(|| Membership::guest(invitation, entropy())));
    live.come_back();
    if let Ok(link) = seat_link {
        live.update(|session| session.open_seat_link(link));
        // Whoever copies the address from here must get only the invitation.
        untrack(|| live.route()).iter().for_each(address_bar::relabel);
        browser::ask_to_keep_storage();
    }
    Ok(live)
}

fn table_of(plan: &Plan, device: u64) -> SharedTable {
    let players = plan.party().players.into_iter().zip(&plan.seats).zip(classes(plan));
    let chairs = players
        .map(|((player, seat), class)| Chair::new(player, class, seat.is_here().then_some(device)));
    let setup = address::write(&Plan { relays: Vec::new(), ..plan.clone() });
    SharedTable::new(setup.to_string(), plan.seed, chairs.collect())
}

/// Each seat's class as an address spells it, or nothing in a game that has none.
pub fn classes(plan: &Plan) -> Vec<String> {
    let query = address::write(plan);
    let seats = query.get("seats").unwrap_or_default();
    seats.split(',').map(|seat| seat.rsplit_once(':').unwrap_or_default().0.to_owned()).collect()
}

/// The host's plan with the players who have come. `None` if this release cannot read all of it.
pub fn plan_of(kind: Kind, table: &SharedTable) -> Option<Plan> {
    let seat = |chair: &Chair| match chair.class() {
        "" => "human".to_owned(),
        class => format!("{class}:human"),
    };
    let mut query = Query::parse(table.setup());
    query.set("seats", table.chairs().iter().map(seat).collect::<Vec<_>>().join(","));
    let mut plan = Plan::new(kind, Vec::new());
    if !address::read(&mut plan, &query).is_empty() || plan.seats.len() != table.chairs().len() {
        return None;
    }
    for (seat, player) in plan.seats.iter_mut().zip(table.players()) {
        (seat.name, seat.bot, seat.token) = (player.name.as_str().into(), player.bot, player.token);
    }
    Some(plan)
}

/// Begins the game of a full lobby.
pub fn begin(live: Live, plan: &Plan) -> Result<(), String> {
    with_game!(plan.kind, G => begin_first::<G>(live, plan)).map_err(cannot_start)
}

/// The screen of the game that follows a finished one. It is begun unless a friend has done so.
pub fn rematch<G: Game>(live: Live, finished: &Record<G>) -> Result<Option<Route>, Cause> {
    if !has_rematch(live, finished.id()) {
        let mut next = next_game(live, finished.game().afresh()?, finished.party().clone())?;
        plan::carry_over(finished, &mut next);
        live.update(|session| session.begin(&next));
    }
    Ok(latest_game(live))
}

pub fn has_rematch(live: Live, game_id: u64) -> bool {
    live.is(|session| session.next_game_id() != game_id.wrapping_add(1))
}

fn begin_first<G: Planned>(live: Live, plan: &Plan) -> Result<(), Cause> {
    let mut first = next_game(live, G::planned(plan)?, plan.party())?;
    plan::note_choices(plan, &mut first);
    live.update(|session| session.begin(&first));
    Ok(())
}

fn next_game<G: Game>(live: Live, game: G, party: Party) -> Result<Record<G>, Cause> {
    Record::new(live.read(Session::next_game_id).unwrap_or_default(), game, party, None)
}

/// The screen of the table's latest game, which is saved here first if it never was.
pub fn latest_game(live: Live) -> Option<Route> {
    with_game!(live.kind, G => {
        let mut record = live.read(Session::latest_game::<G>)??;
        if saves::find::<G>(record.id()).is_none() {
            saves::store(&mut record);
        }
        Some(Route::Play(live.kind, record.id()))
    })
}

fn cannot_start(cause: Cause) -> String {
    t!("plan-cannot-start", cause = cause.clause())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_carries_all_of_a_setup_address_but_its_relays() {
        for (kind, seats, rest) in [
            (Kind::Race, "human,friend,bot", "speed=slow&dice=own&seed=9&board=12&size=long"),
            (Kind::Crawl, "thief:friend,monk:hard,elf:human", "speed=fast&cards=off&ambush=on"),
            (Kind::Crawl, "elf.moves-7.name-Zo~c3~ab:human,monk:friend", "speed=fast&move=die"),
        ] {
            let mut plan = Plan::new(kind, Vec::new());
            assert_eq!(
                address::read(
                    &mut plan,
                    &Query::parse(&format!("seats={seats}&{rest}&relay=wss://a.example"))
                ),
                [""; 0]
            );
            let table = table_of(&plan, 7);
            assert_eq!(table.free_seats().count(), 1);
            let carried = plan_of(kind, &table).unwrap();
            assert_eq!(
                address::write(&carried).to_string(),
                format!("seats={}&{rest}", seats.replace("friend", "human"))
            );
            assert_eq!(carried.party(), plan.party());
        }
    }

    #[test]
    fn a_table_with_an_unknown_setting_is_not_guessed_at() {
        let chairs = table_of(&Plan::new(Kind::Race, Vec::new()), 7).chairs().to_vec();
        assert_eq!(
            plan_of(Kind::Race, &SharedTable::new("seats=&lava=on".into(), None, chairs)),
            None
        );
    }
}
