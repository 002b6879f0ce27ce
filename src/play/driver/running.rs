//! The driver's loop: show what is unseen, then take the next step or ask for it.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use dungeon_engine::{Record, Refusal, Seat};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::asking::{self, Next};
use super::keeper::{Input, Keeper, OtherTab, Outcome};
use super::pace::{Cancelled, NAP, Pace, Run};
use super::result;
use crate::browser::address_bar;
use crate::live::Live;
use crate::memory::saves;
use crate::memory::settings::BotPace;
use crate::play::elsewhere;
use crate::play::narration::NarratedStep;
use crate::play::presenter::Presenter;
use crate::play::question::Question;
use crate::play::shown::Shown;
use crate::play::table::{Change, State};
use crate::route::Route;
use crate::text::{Clause, t};
use crate::widgets::{Alerts, OpenDialogs};

/// How long the bots of a full round seem to think, in all, at normal speed, in milliseconds.
const BOT_PAUSES: u32 = 1_800;
/// A tab that follows another takes over its bots after this silence, in milliseconds.
const FOLLOWER_PATIENCE: u32 = 6_000;

pub struct Driver<G: Presenter> {
    pub shown: Shown<G>,
    pub pace: Pace,
    pub alerts: Alerts,
    keeper: RefCell<Keeper<G>>,
    pub dialogs: OpenDialogs,
}

impl<G: Presenter> Driver<G> {
    pub fn new(record: Record<G>, shown: Shown<G>) -> Rc<Self> {
        Rc::new(Self {
            shown,
            pace: Pace::new(shown.table.speed),
            alerts: Alerts::get(),
            keeper: RefCell::new(Keeper::new(record)),
            dialogs: OpenDialogs::get(),
        })
    }

    pub fn record(&self) -> Ref<'_, Record<G>> {
        Ref::map(self.keeper.borrow(), Keeper::record)
    }

    /// Every step comes in here, whoever made it. The screen catches up in the next run.
    pub fn accept(&self, input: Input<G>) -> Result<(), Refusal> {
        let stepping = matches!(input, Input::Step(_)).then(|| self.record().actor().seat());
        let outcome = self.keeper.borrow_mut().accept(input).inspect_err(|refusal| {
            self.alerts.warn(t!("step-refused", cause = refusal.clause()));
        })?;
        if stepping.is_some_and(|seat| seat != self.record().actor().seat()) {
            self.share();
        }
        let (record, shown) = (self.record(), self.shown);
        if *shown.table.party.read_untracked() != *record.party() {
            shown.table.party.set(record.party().clone());
            shown.table.speed.change_to(record.party().speed);
        }
        match outcome {
            Outcome::Kept(count) if count < shown.count(&record) => shown.rewind_to(&record, count),
            Outcome::Kept(_) => {}
            Outcome::Replaced => shown.cut_to(&record, record.steps().len()),
        }
        Ok(())
    }

    /// Changes and saves something about the game that is not play.
    pub fn amend(&self, change: impl FnOnce(&mut Record<G>)) {
        change(self.keeper.borrow_mut().record_mut());
        self.shown.table.party.change_to(self.record().party().clone());
        self.save();
    }

    /// Shows a change of seats at once, and plays on with whoever sits there now.
    pub fn show_seats(self: &Rc<Self>) {
        let (record, shown) = (self.record(), self.shown);
        shown.seat_as_at(&record, record.steps().len());
        shown.rewind_to(&record, shown.count(&record));
        drop(record);
        self.start();
    }

    /// Sends a live table the steps that it lacks.
    pub fn share(&self) {
        let lacks = |live: &Live| untrack(|| live.is(|session| session.lacks(&self.record())));
        if let Some(live) = self.shown.table.live.filter(lacks) {
            live.update(|session| session.share(self.keeper.borrow_mut().record_mut()));
        }
    }

    pub fn save(&self) {
        if self.keeper.borrow_mut().save() {
            result::keep(&self.record());
            self.shown.table.saved.notify();
        }
        let (record, table) = (self.record(), self.shown.table);
        table.can_undo.change_to(record.can_undo());
        let is_elsewhere = |seat| table.live.is_none() && elsewhere::seats(&record).contains(&seat);
        table.awaits_link.change_to(record.actor().seat().is_some_and(is_elsewhere));
    }

    /// Follows another tab that has played on, and says whether one has.
    pub fn follow_other_tab(self: &Rc<Self>) -> bool {
        let found = self.keeper.borrow_mut().other_tab();
        let is_live = self.shown.table.live.is_some();
        match found {
            None => return false,
            // At a live table every tab saves what it hears, and the table settles any conflict.
            Some(OtherTab::Conflicts) if is_live => return false,
            Some(OtherTab::PlayedOn(theirs))
                if is_live && theirs.step_count() <= self.record().step_count() =>
            {
                return false;
            }
            // Neither copy may overwrite the other, so this one becomes a game of its own.
            Some(OtherTab::Conflicts) => {
                let (table, id) = (self.shown.table, saves::fresh_id());
                self.amend(|record| saves::set_apart(record, id));
                table.id.set(id);
                address_bar::relabel(&Route::Play(table.kind, id));
                self.alerts.warn(t!("tab-goes-its-own-way"));
                return false;
            }
            Some(OtherTab::PlayedOn(theirs)) => _ = self.accept(Input::Copy(theirs)),
        }
        self.keeper.borrow_mut().matches_storage();
        self.shown.table.saved.notify();
        self.shown.seat_as_at(&self.record(), self.record().steps().len());
        self.shown.skim_to(&self.record(), self.record().steps().len());
        self.start_after(FOLLOWER_PATIENCE);
        true
    }

    /// Cancels whatever is running, and plays on until a person must act.
    pub fn start(self: &Rc<Self>) {
        self.start_after(0);
    }

    /// The same after a person's step. The controls answer the press in a frame of their own, and
    /// the question's marks, which are slow to take off the board, go in the next.
    pub fn answer(self: &Rc<Self>) {
        let run = self.pace.begin();
        if self.pace.is_instant() {
            return self.start();
        }
        self.save();
        self.shown.table.state.set(State::Busy);
        self.shown.table.can_hint.change_to(false);
        let driver = self.clone();
        spawn_local(async move {
            if driver.pace.draw(run).await.is_ok() {
                driver.start();
            }
        });
    }

    fn start_after(self: &Rc<Self>, delay: u32) {
        let run = self.pace.begin();
        if !self.has_unseen_steps() && self.next() != Next::Automatic {
            return self.settle();
        }
        self.ask(State::Busy, Question::default(), Vec::new());
        let driver = self.clone();
        spawn_local(async move { _ = driver.run(run, delay).await });
    }

    async fn run(self: &Rc<Self>, run: Run, delay: u32) -> Result<(), Cancelled> {
        self.pace.check(run)?;
        if delay > 0 {
            self.pace.sleep(run, delay).await?;
        }
        if !self.pace.is_instant() {
            self.save();
            // The board is cleared in a frame of its own, before a step is animated.
            self.pace.draw(run).await?;
        }
        let mut last_seat = None;
        loop {
            if self.next() == Next::Automatic && self.plays_ahead() {
                self.take_automatic_step(run).await?;
            } else if self.dialogs.any() {
                // Nothing is shown or spoken where the player cannot follow it.
                self.save();
                self.pace.sleep(run, NAP).await?;
            } else if !self.pace.is_instant() && self.bot_comes_into_play(&mut last_seat) {
                // Until it has rolled, the move before can still be taken back.
                self.save();
                let seats = u32::from(self.shown.game().seat_count());
                self.pace.pause(run, BOT_PAUSES / seats.max(4)).await?;
            } else if !self.pace.is_instant()
                && let Some(step) = self.next_unseen_step()
            {
                self.save();
                self.perform(run, step).await?;
                if self.shown.table.settings.read_aloud.is_on() {
                    self.pace.hear_out(run).await?;
                }
            } else if self.next() == Next::Automatic {
                self.take_automatic_step(run).await?;
            } else {
                self.skim();
                self.settle();
                return Ok(());
            }
        }
    }

    /// Whether the screen has come to a bot's turn since it was at `last_seat`'s, and should wait
    /// there. A bot that is cut short waits only while a person may take back the move before.
    fn bot_comes_into_play(&self, last_seat: &mut Option<Seat>) -> bool {
        let (record, table) = (self.record(), self.shown.table);
        let seat = self.shown.game().actor(&self.shown.position.read_untracked()).seat();
        let before = std::mem::replace(last_seat, seat);
        let is_bot = |seat: &Seat| !record.party().is_person(*seat);
        let may_undo = before.filter(is_bot).is_none() && record.can_undo();
        let waits = |seat| may_undo || untrack(|| table.pace_of(seat)) == BotPace::Full;
        before != seat && seat.filter(is_bot).is_some_and(waits)
    }

    pub fn next(&self) -> Next {
        if self.is_elsewhere() { Next::Elsewhere } else { asking::next(&self.record()) }
    }

    pub fn is_elsewhere(&self) -> bool {
        let acting = self.shown.table.live.zip(self.record().actor().seat());
        acting.is_some_and(|(live, seat)| !untrack(|| live.is(|session| session.acts_for(seat))))
    }

    /// A link that is made while bots still have steps to take would fork the game, since both
    /// devices would roll for them. So where one may be wanted, they play before they are shown.
    fn plays_ahead(&self) -> bool {
        let people = self.record().party().people();
        people > 1 || people == 1 && self.dialogs.any()
    }

    pub fn has_unseen_steps(&self) -> bool {
        self.shown.table.steps.get_untracked() < self.record().step_count()
    }

    fn next_unseen_step(&self) -> Option<NarratedStep<G>> {
        self.shown.next_step(&self.record())
    }
}
