//! Bringing a player back to their table for its next game, from wherever they wait for it.

use dungeon_live::{Membership, Session};
use leptos::prelude::*;

use super::handle::Live;
use super::lobby::AN_EVENING;
use super::memberships;
use crate::browser::{address_bar, clock, stay_awake};
use crate::text::t;
use crate::widgets::Alerts;

/// The next game's id, whether it is called, and whether this device must pick.
type Stand = (u64, bool, bool);

/// For a screen that passes the time between games: it listens to the tables of this evening.
pub fn heed_tonights_tables() {
    for (kind, member) in memberships::all() {
        if is_tonights(&member, clock::seconds()) {
            heed(Live::glance(kind, member));
        }
    }
}

fn is_tonights(member: &Membership, now: u64) -> bool {
    member.is_worth_checking(now)
        && !member.has_left()
        && now.abs_diff(member.changed_on()) < AN_EVENING
}

/// Goes to a table when its next game is called, when the draft comes to this device, and when that
/// game begins, and says why.
/// What had happened before this screen opened does not count, so that Back works.
pub fn heed(live: Live) {
    let stand = |it: &Session| (it.next_game_id(), it.is_called(), it.is_own_pick());
    let stand = Memo::new(move |_| live.read(stand));
    let alerts = Alerts::get();
    let go_if_due = move |now: &Option<Stand>, before: Option<&Option<Stand>>, _| {
        let was_called = matches!(before, Some(Some((_, true, _))));
        if untrack(|| live.is(|it| was_called || it.is_called() || it.has_screen())) {
            // A call that is withdrawn leads to no next game.
            if matches!((now, before), (Some(now), Some(Some(was))) if now.1 || now.0 != was.0) {
                alerts.announce(t!("next-summons"));
            }
            untrack(|| live.route()).iter().for_each(address_bar::go);
        }
    };
    Effect::watch(move || stand.get(), go_if_due, false);
    // A phone that locks itself would hear nothing.
    if untrack(|| live.has_screen()) {
        stay_awake();
    }
}
