//! The runner's side of a live game: steps that go to the table, and copies that come from it.

use std::rc::Rc;

use dungeon_engine::{Player, Record, Seat};
use dungeon_live::Session;
use leptos::prelude::*;

use super::Runner;
use crate::live::Live;
use crate::memory::saves;
use crate::play::any_game::{AnyGame, hold, with_record};
use crate::play::presenter::Presenter;
use crate::text::t;
use crate::widgets::Alerts;

/// Keeps a live game up with its table until the calling component goes.
pub fn follow_table(runner: &Rc<Runner>) {
    let Some(live) = runner.table.live else { return };
    let runner = runner.clone();
    let mut followed = None;
    Effect::new(move || {
        let revision = live.read(Session::revision);
        untrack(|| {
            let was_elsewhere = runner.around().is_elsewhere;
            let copy = (followed != revision).then(|| {
                with_record!(runner.driver.borrow().game, |it| copy_of(it, live, runner.alerts))
            });
            followed = live.read(Session::revision);
            let (copy, is_longer) = copy.flatten().unzip();
            let goes_on = {
                let mut driver = runner.driver.borrow_mut();
                let is_watching = was_elsewhere && driver.has_unseen_steps();
                copy.map(|copy| driver.hear(copy, is_watching && is_longer == Some(true)))
            };
            match goes_on.unwrap_or_else(|| runner.consult(|it, around| it.is_phase_true(around))) {
                true => runner.publish(),
                false => runner.start(),
            }
        });
    });
}

impl Runner {
    /// Sends a live table the steps that it lacks.
    pub(super) fn share(&self) {
        let Some(live) = self.table.live else { return };
        let mut driver = self.driver.borrow_mut();
        if with_record!(driver.game, |record| untrack(|| live.is(|session| session.lacks(record))))
        {
            with_record!(driver.game, |mut record| live.update(|session| session.share(record)));
            driver.note_change();
        }
    }
}

/// Notes that a game's latest steps were taken at its table, so that no copy shows their secrets.
pub fn mark(live: Live, game: &mut dyn AnyGame) {
    untrack(|| live.read(|it| with_record!(game, |mut record| it.membership().mark(record))));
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

/// The game as the table has it, if that differs, and whether it only has more steps.
fn copy_of<G: Presenter>(
    record: &Record<G>,
    live: Live,
    alerts: Alerts,
) -> Option<(Box<dyn AnyGame>, bool)> {
    let mut copy = record.clone();
    let followed = live.update(|session| session.follow(&mut copy))?;
    if let Some(mut other) = followed.set_aside {
        saves::set_apart(&mut other, saves::fresh_id());
        saves::store(&mut other);
        // This says more than the table's own notice would.
        live.take_notices();
        alerts.warn(t!("live-clash-kept"));
    }
    let is_seated_alike =
        copy.party() == record.party() && copy.held_seats() == record.held_seats();
    let is_longer = match (followed.new_from, followed.parted_at) {
        (Some(_), None) => true,
        (None, None) if is_seated_alike => return None,
        _ => false,
    };
    Some((hold(copy), is_longer))
}
