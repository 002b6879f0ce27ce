//! The driver's side of a live game: steps that go to the table, and copies that come from it.

use std::rc::Rc;

use dungeon_engine::{Player, Record, Seat};
use dungeon_live::Session;
use leptos::prelude::*;

use super::keeper::Input;
use super::running::Driver;
use crate::live::Live;
use crate::memory::saves;
use crate::play::presenter::Presenter;
use crate::play::table::State;
use crate::text::t;

/// Keeps a live game up with its table until the calling component goes.
pub fn follow_table<G: Presenter>(driver: &Rc<Driver<G>>) {
    let Some(live) = driver.shown.table.live else { return };
    let driver = driver.clone();
    let mut followed = None;
    Effect::new(move || {
        let revision = live.read(Session::revision);
        untrack(|| {
            let was_watching = driver.has_unseen_steps() && driver.is_elsewhere();
            let change = if followed == revision { Change::None } else { take_copy(&driver, live) };
            followed = live.read(Session::revision);
            let table = driver.shown.table;
            let must_restart = match change {
                // A friend's turn that is being shown goes on into the next, without a jump.
                Change::Lengthened => !(was_watching && driver.has_unseen_steps()),
                Change::Other => true,
                Change::None if table.awaits_friend.get() => !driver.is_elsewhere(),
                Change::None => table.state.get() == State::Waiting && driver.is_elsewhere(),
            };
            if must_restart {
                driver.start();
            }
        });
    });
}

/// A live table decides who sits where, and every device's game follows it.
pub fn reseat(live: Live, seat: Seat, was: &Player, now: &Player) {
    live.update(|session| {
        if now.name != was.name {
            session.rename(seat, now.name.as_str());
        }
        match now.bot {
            _ if now.bot == was.bot => {}
            Some(skill) => session.give_to_bot(seat, skill),
            None => session.give_to_person(seat),
        }
    });
}

enum Change {
    None,
    Lengthened,
    Other,
}

fn take_copy<G: Presenter>(driver: &Driver<G>, live: Live) -> Change {
    let mut copy: Record<G> = driver.record().clone();
    let Some(followed) = live.update(|session| session.follow(&mut copy)) else {
        return Change::None;
    };
    if let Some(mut other) = followed.set_aside {
        saves::set_apart(&mut other, saves::fresh_id());
        saves::store(&mut other);
        // This says more than the table's own notice would.
        live.take_notices();
        driver.alerts.warn(t!("live-clash-kept"));
    }
    let change = match (followed.new_from, followed.parted_at) {
        (Some(_), None) => Change::Lengthened,
        (None, None) if copy.party() == driver.record().party() => return Change::None,
        _ => Change::Other,
    };
    let _ = driver.accept(Input::Copy(Box::new(copy)));
    driver.save();
    change
}
