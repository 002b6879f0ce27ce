//! From a plan to a lobby, and back. A table carries its plan as a setup address, and so holds
//! whatever one can.

use dungeon_engine::Cause;
use dungeon_live::{Chair, Invitation, Membership, RelaySource, SeatLink, SharedTable, Unreadable};
use leptos::prelude::untrack;

use super::handle::Live;
use super::memberships;
use crate::browser::{self, address_bar, clock, entropy};
use crate::memory::saves;
use crate::plan::{Plan, Planned, SeatPlan, address};
use crate::route::{Kind, Query, Route, with_game};
use crate::text::{Clause, t};

/// In seconds.
pub(super) const AN_EVENING: u64 = 4 * 60 * 60;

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
    let holder = |seat: &SeatPlan| (seat.is_here() && !plan.is_screen).then_some(device);
    let chairs = players.map(|((player, seat), class)| Chair::new(player, class, holder(seat)));
    let setup = address::write(&Plan { relays: Vec::new(), ..plan.clone() });
    let chairs = if plan.is_open { Vec::new() } else { chairs.collect() };
    let table = SharedTable::new(setup.to_string(), plan.seed, chairs);
    let (fewest, most) = plan.seat_counts().into_inner();
    // A solo rule is for a table of one.
    let most = if plan.house_rules().solo.is_some() { 1 } else { most };
    if plan.is_screen { table.shown_on(device, fewest as u8..=most as u8) } else { table }
}

/// Each seat's class as an address spells it, or nothing in a game that has none.
pub fn classes(plan: &Plan) -> Vec<String> {
    let query = address::write(plan);
    let seats = query.get("seats").unwrap_or_default();
    seats.split(',').map(|seat| seat.rsplit_once(':').unwrap_or_default().0.to_owned()).collect()
}

/// The lobby that this device opened as a shared screen a short while ago, if it is still open.
pub fn tonights(kind: Kind) -> Option<Route> {
    let is_tonights = |(of, member): &(Kind, Membership)| {
        let is_open = member.table().is_some_and(SharedTable::is_open) && !member.has_left();
        let is_recent = clock::seconds().abs_diff(member.changed_on()) < AN_EVENING;
        *of == kind && member.is_screen() && is_open && is_recent
    };
    let (_, member) = memberships::all().into_iter().find(is_tonights)?;
    Some(Route::Live(kind, member.invitation().to_text()))
}

/// The plan of a table's first game, until that begins.
pub fn current_plan(live: Live) -> Option<Plan> {
    live.read(|session| plan_of(live.kind, session.table().filter(|it| it.round().is_none())?))?
}

/// The host's plan with the players who have come. `None` if this release cannot read all of it.
fn plan_of(kind: Kind, table: &SharedTable) -> Option<Plan> {
    let seat = |chair: &Chair| match chair.class() {
        "" => "human".to_owned(),
        class => format!("{class}:human"),
    };
    let mut query = Query::parse(table.setup());
    if !table.is_open() {
        query.set("seats", table.chairs().iter().map(seat).collect::<Vec<_>>().join(","));
    }
    let mut plan = Plan::new(kind, Vec::new());
    let is_read = address::read(&mut plan, &query).is_empty();
    let players = match table.is_open() {
        true => table.lineup().into_iter().map(|entrant| entrant.player).collect(),
        false => table.players(),
    };
    if table.is_open() {
        plan.seats.truncate(players.len());
        (plan.seats.len()..players.len()).for_each(|_| plan.add_friend());
    }
    if !is_read || plan.seats.len() != players.len() {
        return None;
    }
    for (seat, player) in plan.seats.iter_mut().zip(players) {
        (seat.name, seat.bot, seat.token) = (player.name.as_str().into(), player.bot, player.token);
    }
    if plan.fits_length {
        plan.fit_half_hour();
    }
    Some(plan)
}

/// Makes the lobby's game the first of a series to this many wins, or a single one.
pub fn choose_series(live: Live, wins: Option<u8>) {
    live.update(|session| {
        let mut plan = Plan::new(live.kind, Vec::new());
        address::read(&mut plan, &Query::parse(session.table()?.setup()));
        let is_new = std::mem::replace(&mut plan.series, wins) != wins;
        is_new.then(|| session.change_setup(&address::write(&plan).to_string()))
    });
}

pub(super) fn cannot_start(cause: Cause) -> String {
    t!("plan-cannot-start", cause = cause.clause())
}

#[cfg(test)]
mod tests {
    use dungeon_live::Session;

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

    fn open_table(kind: Kind, query: &str, people: usize) -> Plan {
        let mut plan = Plan::new(kind, Vec::new());
        assert_eq!(address::read(&mut plan, &Query::parse(query)), [""; 0]);
        let invitation = Invitation::new([1, 2, 3], Vec::new(), RelaySource::Given);
        let phone = Membership::host(invitation, 8, table_of(&plan, 7));
        let mut phone = Session::new(phone, |_, _| Ok(()));
        (0..people).for_each(|_| phone.enrol("", None));
        plan_of(kind, phone.table().unwrap()).unwrap()
    }

    #[test]
    fn an_open_table_seats_whoever_comes_and_keeps_its_settings() {
        let plan = open_table(Kind::Race, "screen=on&seed=9&series=3&ahead=4,2,1&size=long", 2);
        assert_eq!(plan.seats.iter().map(|seat| seat.ahead).collect::<Vec<_>>(), [4, 2]);
        assert_eq!((plan.seed, plan.series, plan.has_standard_size()), (Some(9), Some(3), false));
        assert_eq!(open_table(Kind::Race, "screen=on", 6).seats.len(), 4);
    }

    #[test]
    fn an_open_table_fits_half_an_hour_unless_its_address_names_a_board() {
        let is_standard =
            |query, people| open_table(Kind::Crawl, query, people).has_standard_size();
        assert!(is_standard("screen=on&even=on", 1));
        assert!(!is_standard("screen=on&even=on", 10));
        assert!(is_standard("screen=on&even=on&board=standard", 10));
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
