//! What the screen asks of the driver.

use std::rc::Rc;

use dungeon_engine::crawl::MadeClass;
use dungeon_engine::{Cause, Game, Player, Record, Seat};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Runner, Wait, live};
use crate::browser::{address_bar, clock, files, sound, speech};
use crate::live::{Live, next_game};
use crate::memory::{picks, saves};
use crate::plan::{self, Planned};
use crate::play::Change;
use crate::play::action::Action;
use crate::play::any_game::with_record;
use crate::play::command::Command;
use crate::play::driver::Driver;
use crate::play::note::Note;
use crate::play::result;
use crate::route::{Kind, Route};
use crate::text::{Clause, Phrase, phrase, t};
use crate::widgets::icon;

impl Runner {
    pub(super) fn obey(self: &Rc<Self>, command: Command) {
        let now = clock::millis();
        match command {
            Command::Pick { action, is_repeated_click } => {
                self.pick(action, is_repeated_click, now)
            }
            Command::Interrupt { at } => self.tell(|driver| driver.interrupt(at)),
            Command::PassOn => self.tell(Driver::pass_on),
            Command::Hurry => {
                if self.driver.borrow_mut().hurry(now) {
                    self.pace.hurry();
                    self.interrupt_the_voice();
                }
            }
            Command::Undo => self.undo(),
            Command::Hint => self.hint(),
            Command::SetSpeed(speed) => {
                self.follow_other_tab();
                self.amend(|game| with_record!(game, |mut record| record.set_speed(speed)));
            }
            Command::Reseat(seat, player) => self.reseat(seat, player),
            Command::Wear(seat, worn) => {
                self.follow_other_tab();
                self.amend(|game| with_record!(game, |mut it| worn.note(seat, it.notes_mut())));
            }
            Command::Rematch => self.rematch(None),
            Command::Drafted(classes) => self.rematch(Some(classes)),
            Command::KeepPicks(cards) => {
                if !self.follow_other_tab() {
                    self.amend(|game| with_record!(game, |mut it| picks::note(it, &cards)));
                }
            }
            Command::Export => with_record!(self.driver.borrow().game, |record| export(record)),
            Command::HandOver => {
                self.consult(Driver::hand_over);
                self.publish();
            }
        }
    }

    fn tell(&self, news: impl FnOnce(&mut Driver)) {
        news(&mut self.driver.borrow_mut());
        self.publish();
    }

    fn interrupt_the_voice(&self) {
        if self.table.settings.read_aloud.is_on() {
            speech::interrupt();
        }
    }

    fn pick(self: &Rc<Self>, action: Action, is_repeated_click: bool, now: f64) {
        if self.follow_other_tab() {
            return;
        }
        let step =
            self.consult(|driver, around| driver.pick(action, is_repeated_click, now, around));
        if step.is_none() && action.is_route() || step.is_some() && self.pace.is_instant() {
            self.table.note.change_to(None);
        }
        let Some(step) = step else { return self.publish() };
        self.take(step);
        self.complete_press();
        self.interrupt_the_voice();
        let run = self.pace.begin();
        if self.pace.is_instant() {
            return self.start();
        }
        self.publish_press();
        if self.table.settings.sound.is_on() {
            sound::wake();
        }
        let runner = self.clone();
        spawn_local(async move {
            if runner.pace.draw(run).await.is_ok() {
                runner.table.note.change_to(None);
                runner.start_after(Wait::Nothing);
            }
        });
    }

    fn undo(self: &Rc<Self>) {
        if self.follow_other_tab() {
            return;
        }
        let is_kept = with_record!(self.driver.borrow().game, |record| result::is_kept(record));
        if self.driver.borrow_mut().undo() {
            self.driver.borrow_mut().arrears.has_reopened &= is_kept;
            self.start();
            // Where several share a device, the move may have been another's.
            let name = self.table.name(self.table.turn.get());
            let whose = self.table.is_shared().then(|| phrase!("undone.whose", name = name));
            let icon = icon!("anticlockwise-rotation");
            self.table.explain(Note::new(
                icon,
                phrase!("undone"),
                whose.unwrap_or_else(Phrase::default),
            ));
        }
    }

    fn hint(self: &Rc<Self>) {
        let Some(thought) = self.driver.borrow_mut().begin_hint() else { return };
        self.publish();
        let (runner, run) = (self.clone(), self.pace.begin());
        spawn_local(async move {
            if runner.pace.check(run).is_ok()
                && let Ok(hint) = runner.think(run, thought).await
            {
                let note = Note::new(icon!("lantern-flame"), phrase!("hint"), hint.reason.clone());
                runner.consult(|driver, around| driver.show_hint(hint, around));
                runner.publish();
                runner.table.explain(note);
            }
        });
    }

    fn rematch(self: &Rc<Self>, classes: Option<Vec<MadeClass>>) {
        let live = self.table.live;
        // Another tab may have taken the ending back.
        if live.is_none() && self.follow_other_tab() {
            return;
        }
        let next = with_record!(self.driver.borrow().game, |record| rematch(record, live, classes));
        match next {
            Ok(next) => {
                self.end_draft();
                next.iter().for_each(address_bar::go);
            }
            Err(cause) => self.alerts.warn(t!("rematch-refused", cause = cause.clause())),
        }
    }

    /// Lets any other tab know that the draft is over. This one is leaving, and need not show it.
    fn end_draft(&self) {
        if !with_record!(self.driver.borrow().game, |record| picks::of(record)).is_empty() {
            with_record!(self.driver.borrow_mut().game, |mut record| picks::note(record, &[]));
            self.driver.borrow_mut().note_change();
            self.save();
        }
    }

    fn reseat(self: &Rc<Self>, seat: Seat, player: Player) {
        let table = self.table;
        if let Some(live) = table.live {
            return live::reseat(live, seat, &table.player(seat), &player);
        }
        self.follow_other_tab();
        let changed = self.driver.borrow_mut().reseat(seat, player);
        if let Err(cause) = changed {
            return self.alerts.warn(t!("seats-refused", cause = cause.clause()));
        }
        self.start();
        if table.question.with(|question| question.awaits_link) {
            let name = table.name(table.turn.get());
            let title = t!("send-to", name = name.clone());
            table.explain(Note::new(icon!("share"), title, t!("send-again", name = name)));
        }
    }

    pub(super) fn link(&self, max_chars: usize) -> Option<String> {
        let page = address_bar::absolute(&Route::Home);
        let room = max_chars.saturating_sub(page.len());
        self.consult(|driver, around| {
            let link = || page + &with_record!(driver.game, |record| record.to_link(room));
            (!driver.would_fork(around)).then(link)
        })
    }
}

fn export<G: Game>(record: &Record<G>) {
    files::download(&saves::file_name(&saves::key(record.id())), &record.to_json());
}

/// Begins another game at the same table, and gives its screen.
fn rematch<G: Planned>(
    record: &Record<G>,
    live: Option<Live>,
    classes: Option<Vec<MadeClass>>,
) -> Result<Option<Route>, Cause> {
    if let Some(live) = live {
        return next_game::rematch(live, record);
    }
    // A series has one next game, however often and in whichever tab it is asked for.
    let id = if record.series().is_some() { record.sequel_id() } else { saves::fresh_id() };
    if !saves::has(id) {
        saves::store(&mut plan::rematch(record, id, classes)?);
    }
    Ok(Some(Route::Play(Kind::of::<G>(), id)))
}
