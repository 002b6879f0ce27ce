//! The runner's side of a live game: steps that go to the table, and copies that come from it.

use std::rc::Rc;

use dungeon_engine::{Player, Record, Seat};
use dungeon_live::{Linking, Session};
use leptos::prelude::*;

use super::{Runner, Wait};
use crate::browser::address_bar;
use crate::live::Live;
use crate::memory::saves;
use crate::play::any_game::{AnyGame, hold, with_record};
use crate::play::driver::{HandPace, Next};
use crate::play::presenter::Presenter;
use crate::text::t;
use crate::widgets::Alerts;

/// How long a step may take to reach a shared screen by a direct link, in milliseconds.
const DIRECT_LAG: u32 = 250;
/// The same through relays that are not resting.
const RELAY_LAG: u32 = 1_000;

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
            let steps_before = runner.driver.borrow().game.facts().steps;
            let goes_on = {
                let mut driver = runner.driver.borrow_mut();
                let is_watching = was_elsewhere && driver.has_unseen_steps();
                copy.map(|copy| driver.hear(copy, is_watching && is_longer == Some(true)))
            };
            let keeps_time = runner.table.is_shared_screen || runner.table.hand.is_up.get();
            if keeps_time && is_longer == Some(true) {
                return runner.keep_up(steps_before, goes_on == Some(true));
            }
            match goes_on.unwrap_or_else(|| runner.consult(|it, around| it.is_phase_true(around))) {
                true => runner.publish(),
                false => runner.start(),
            }
        });
    });
}

impl Runner {
    /// A shared screen shows what it has just heard without waiting for a frame, or for its backlog.
    /// A hand keeps time with it.
    fn keep_up(self: &Rc<Self>, steps_before: usize, goes_on: bool) {
        let new_steps = self.driver.borrow().game.facts().steps.saturating_sub(steps_before);
        let has_skipped = self.driver.borrow_mut().keep_up(new_steps);
        if goes_on && !has_skipped { self.publish() } else { self.start_after(Wait::Nothing) }
    }

    pub(super) fn hurried(&self, millis: u32) -> u32 {
        let is_behind = self.table.is_shared_screen && self.driver.borrow().has_long_backlog();
        if is_behind { millis / 2 } else { millis }
    }

    pub(super) fn hand_pace(&self) -> Option<HandPace> {
        let (hand, live) = (self.table.hand, self.table.live?);
        untrack(|| {
            let lag = || if live.linking() == Linking::Linked { DIRECT_LAG } else { RELAY_LAG };
            hand.is_up.get().then(|| HandPace::new(&hand.people.read(), lag()))
        })
    }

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

    /// Takes what follows a press by chance, which sends it.
    pub(super) fn complete_press(&self) {
        let id = self.driver.borrow().game.facts().id;
        while let Some(action) =
            self.consult(|driver, around| driver.rest_of_press(around, &|it| self.entropy(id, it)))
        {
            self.take_automatic(action);
        }
    }

    /// Lets the room see a step within a turn. Steps that follow each other at once go together.
    pub(super) fn share_step(&self) {
        let Some(live) = self.table.live else { return };
        let is_run_on = self.consult(|driver, around| {
            driver.plays_ahead(around)
                || around.is_instant && driver.next(around) == Next::Automatic
        });
        if !is_run_on {
            let mut driver = self.driver.borrow_mut();
            with_record!(driver.game, |mut record| live.update(|it| it.share_step(record)));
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
    // Two devices began at once with different tables, and this screen is laid out for the other.
    if followed.parted_at.is_some() && copy.game().setup() != record.game().setup() {
        saves::store(&mut copy);
        live.route().iter().for_each(address_bar::redirect);
        return None;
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
