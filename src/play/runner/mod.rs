//! The driver's side in the browser: it does each task, saves the game, and only then shows it.

mod commands;
mod keeper;
mod live;
mod pace;

use std::cell::RefCell;
use std::rc::Rc;

use dungeon_engine::{Refusal, Seat};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::action::Action;
use super::any_game::{AnyGame, Thought, with_record};
use super::command::DriverHandle;
use super::driver::{Driver, Meeting, Next, Surroundings, Task};
use super::phase::Showing;
use super::playback::Told;
use super::result;
use super::table::Table;
use crate::browser::{address_bar, entropy, on_window, speech};
use crate::live::Live;
use crate::memory::{self, saves};
use crate::route::Route;
use crate::text::{Clause, t};
use crate::widgets::{Alerts, OpenDialogs};
use keeper::Keeper;
use pace::{Cancelled, NAP, Pace, Run};

/// A tab that follows another takes over its bots after this silence, in milliseconds.
const FOLLOWER_PATIENCE: u32 = 6_000;

/// What a run waits for before it begins.
#[derive(Clone, Copy)]
enum Wait {
    Nothing,
    /// The position is drawn, so that an animation has somewhere to start from.
    Frame,
    Millis(u32),
}

struct Runner {
    driver: RefCell<Driver>,
    keeper: RefCell<Keeper>,
    /// The table's one state.
    out: WriteSignal<Showing>,
    table: Table,
    pace: Pace,
    alerts: Alerts,
    dialogs: OpenDialogs,
}

/// Plays a saved game on until the calling component goes, beginning with what follows the first
/// `seen` steps of its known history.
pub fn drive(game: Box<dyn AnyGame>, seen: usize) -> Table {
    let (fixture, id) = (game.fixture(), game.facts().id);
    let (keeper, live) = (Keeper::new(id), Live::of_game(fixture.kind, id));
    let driver = Driver::new(game, seen);
    let (now, out) = signal(driver.showing(live.map(own_seats)));
    let table = Table::new(fixture, live, now.into());
    let runner = Rc::new(Runner {
        driver: RefCell::new(driver),
        keeper: RefCell::new(keeper),
        out,
        table,
        pace: Pace::new(table.speed),
        alerts: Alerts::get(),
        dialogs: OpenDialogs::get(),
    });
    let kept = StoredValue::new_local(runner.clone());
    table.driver.set_value(Some(DriverHandle {
        command: Callback::new(move |command| untrack(|| kept.get_value().obey(command))),
        link: Callback::new(move |max_chars| kept.get_value().link(max_chars)),
    }));
    on_window(ev::storage, move |_| _ = kept.get_value().follow_other_tab());
    runner.start();
    live::follow_table(&runner);
    table
}

fn own_seats(live: Live) -> Vec<Seat> {
    untrack(|| live.read(|session| session.own_seats().collect())).unwrap_or_default()
}

impl Runner {
    fn around(&self) -> Surroundings {
        let acting = self.table.live.zip(self.driver.borrow().game.facts().actor.seat());
        let is_elsewhere = |(live, seat): (Live, _)| !untrack(|| live.is(|it| it.acts_for(seat)));
        let hand = self.hand_pace();
        Surroundings {
            is_instant: self.pace.is_instant(),
            // A hand goes on under a dialog, or it would not call its player.
            is_covered: self.dialogs.any() && hand.is_none(),
            bot_pace: untrack(|| self.table.bot_pace()),
            is_live: self.table.live.is_some(),
            hand,
            is_elsewhere: acting.is_some_and(is_elsewhere),
        }
    }

    /// Has the driver decide something, in the light of how things stand.
    fn consult<T>(&self, decide: impl FnOnce(&mut Driver, Surroundings) -> T) -> T {
        let around = self.around();
        decide(&mut self.driver.borrow_mut(), around)
    }

    /// Saves the game if it has changed, and only then shows it.
    fn publish(&self) {
        self.out.set(self.save());
    }

    /// Saves a step, and shows only the press that took it.
    fn publish_press(&self) {
        let Showing { phase, intents, .. } = self.save();
        self.out.update(|now| (now.phase, now.intents) = (phase, intents));
    }

    fn save(&self) -> Showing {
        let mut driver = self.driver.borrow_mut();
        if std::mem::take(&mut driver.arrears.has_reopened) {
            memory::withdraw_result(self.table.first_id);
        }
        if std::mem::take(&mut driver.arrears.is_unsaved) {
            if let Some(live) = self.table.live {
                live::mark(live, &mut *driver.game);
            }
            self.keeper.borrow_mut().save(&mut *driver.game);
            with_record!(driver.game, |record| result::keep(record));
        }
        driver.showing(self.table.live.map(own_seats))
    }

    /// Changes something about the game that is not play.
    fn amend(&self, change: impl FnOnce(&mut dyn AnyGame)) {
        change(&mut *self.driver.borrow_mut().game);
        self.driver.borrow_mut().note_change();
        self.publish();
    }

    /// Follows another tab that has played on, and says whether one has.
    fn follow_other_tab(self: &Rc<Self>) -> bool {
        // A screen hears each step from the table. Taking it from a tab that heard it a moment
        // sooner would skip its card and its roll.
        if self.table.is_shared_screen {
            return false;
        }
        let meeting = self.consult(|driver, around| {
            // Steps are saved before the page gets a turn, so no other tab can have come between them.
            let may_differ = !driver.arrears.is_unsaved;
            let stored = may_differ.then(|| self.keeper.borrow_mut().other_tab(&*driver.game));
            stored.flatten().map_or(Meeting::Ignored, |it| driver.meet(it, around.is_live))
        });
        match meeting {
            Meeting::Ignored => {}
            Meeting::Followed => self.start_after(Wait::Millis(FOLLOWER_PATIENCE)),
            Meeting::Conflicts => {
                let id = saves::fresh_id();
                self.amend(|game| with_record!(game, |mut record| saves::set_apart(record, id)));
                address_bar::relabel(&Route::Play(self.table.kind, id));
                self.alerts.warn(t!("tab-goes-its-own-way"));
            }
        }
        meeting == Meeting::Followed
    }

    /// Cancels whatever is running, and plays on until a person must act.
    fn start(self: &Rc<Self>) {
        self.start_after(Wait::Frame);
    }

    fn start_after(self: &Rc<Self>, wait: Wait) {
        let run = self.pace.begin();
        if self.consult(Driver::begin) || !self.settle() {
            self.publish();
            let runner = self.clone();
            spawn_local(async move { _ = runner.run(run, wait).await });
        }
    }

    async fn run(self: &Rc<Self>, run: Run, wait: Wait) -> Result<(), Cancelled> {
        self.pace.check(run)?;
        match wait {
            Wait::Millis(delay) => self.pace.sleep(run, delay).await?,
            Wait::Frame if !self.pace.is_instant() => self.pace.draw(run).await?,
            Wait::Frame | Wait::Nothing => {}
        }
        loop {
            match self.consult(Driver::task) {
                Task::Decide => self.decide(run).await?,
                Task::AwaitUncovering => {
                    self.publish();
                    self.pace.sleep(run, NAP).await?;
                }
                Task::Pause(millis) => {
                    self.publish();
                    self.pace.pause(run, self.hurried(millis)).await?;
                }
                Task::Perform(step) => self.perform(run, step).await?,
                Task::Settle => {
                    self.skim();
                    if self.settle() {
                        return Ok(());
                    }
                    self.breathe(run).await?;
                }
            }
        }
    }

    /// Comes to rest, and says so, unless a standing order takes a step.
    fn settle(self: &Rc<Self>) -> bool {
        match self.consult(|driver, around| driver.next(around)) {
            Next::Person | Next::Automatic => {}
            Next::Elsewhere => self.share(),
            Next::Nobody => {
                self.share();
                // A game that arrived finished, by link or from another tab, was never saved here.
                with_record!(self.driver.borrow().game, |record| result::keep(record));
            }
        }
        let Some(ordered) = self.consult(Driver::settle) else {
            self.publish();
            return true;
        };
        let is_overtaken = self.follow_other_tab();
        if !is_overtaken {
            self.take(ordered);
        }
        is_overtaken
    }

    fn take(&self, action: Action) {
        let id = self.driver.borrow().game.facts().id;
        let taken = self.driver.borrow_mut().take(action, &|seat| self.entropy(id, seat));
        self.after_step(taken);
    }

    async fn decide(self: &Rc<Self>, run: Run) -> Result<(), Cancelled> {
        let thought = {
            let game = &self.driver.borrow().game;
            game.decide(
                self.entropy(game.facts().id, game.facts().actor.seat().unwrap_or_default()),
            )
        };
        let action = self.think(run, thought).await?;
        if self.follow_other_tab() {
            return Err(Cancelled);
        }
        self.take_automatic(action);
        self.breathe(run).await
    }

    fn take_automatic(&self, action: Action) {
        let taken = self.driver.borrow_mut().accept_automatic(action, entropy());
        self.after_step(taken);
    }

    fn after_step(&self, taken: Result<(), Refusal>) {
        if let Err(refusal) = taken {
            self.alerts.warn(t!("step-refused", cause = refusal.clause()));
        }
        if std::mem::take(&mut self.driver.borrow_mut().arrears.has_turn_passed) {
            self.share();
        } else {
            self.share_step();
        }
    }

    /// Fresh, unless a live table fixes it for the seat.
    fn entropy(&self, game_id: u64, seat: Seat) -> u64 {
        let fixed = |live: Live| untrack(|| live.read(|session| session.entropy(game_id, seat)))?;
        self.table.live.and_then(fixed).unwrap_or_else(entropy)
    }

    /// Thinks in slices, so that the page stays alive.
    async fn think<T>(&self, run: Run, mut thought: Thought<T>) -> Result<T, Cancelled> {
        loop {
            match thought() {
                Some(answer) => return Ok(answer),
                None => self.breathe(run).await?,
            }
        }
    }

    /// Gives the page a turn if one is due. At instant speed, that is when steps are shown.
    async fn breathe(&self, run: Run) -> Result<(), Cancelled> {
        if !self.pace.is_slice_spent() {
            return Ok(());
        }
        if self.pace.is_instant() && !self.dialogs.any() {
            self.skim();
        }
        self.publish();
        self.pace.sleep(run, 0).await
    }

    fn skim(&self) {
        let notes = self.driver.borrow_mut().skim();
        notes.iter().for_each(|note| self.table.tip(note));
    }

    /// Animates one step.
    async fn perform(&self, run: Run, step: Told) -> Result<(), Cancelled> {
        let settings = self.table.settings;
        for (index, (beat, _)) in step.beats.iter().enumerate() {
            let millis = self.consult(|driver, around| driver.perform(&step, index, around));
            let Some(millis) = millis else { continue };
            self.publish();
            let is_heard = settings.sound.is_on() && !self.table.hand.is_up.get_untracked();
            if let Some(sound) = beat.sound.filter(|_| is_heard) {
                sound.play();
            }
            beat.note.iter().for_each(|note| self.table.tip(note));
            let count = beat.count().filter(|_| settings.read_aloud.is_on());
            count.inspect(|count| speech::say(&count.to_string()));
            self.pace.pause(run, self.hurried(millis)).await?;
            if count.is_some() {
                self.pace.hear_out(run, pace::LONGEST_COUNT).await?;
            }
        }
        self.driver.borrow_mut().finish(step);
        self.publish();
        if settings.read_aloud.is_on() {
            self.pace.hear_out(run, pace::LONGEST_SPEECH).await?;
        }
        Ok(())
    }
}
