//! What the screen asks of the driver.

use std::cell::Cell;
use std::rc::Rc;

use dungeon_engine::{Actor, Occasion, Player, Record, Seat, Skill};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::asking::{self, Next};
use super::keeper::Input;
use super::live;
use super::running::Driver;
use crate::browser::{address_bar, clock, files, on_window, sound, speech};
use crate::live::{Live, lobby};
use crate::memory::{saves, storage};
use crate::plan;
use crate::play::action::Action;
use crate::play::note::Note;
use crate::play::presenter::Presenter;
use crate::play::shown::Shown;
use crate::play::table::{Change, Command, Connection, State};
use crate::play::{elsewhere, unaided};
use crate::route::Route;
use crate::text::{self, Clause, Phrase, phrase, t};
use crate::widgets::icon;

/// A press this soon after the last, in milliseconds, may be the second half of a double click.
const DOUBLE_CLICK: f64 = 550.0;

/// Plays a saved game on until the calling component goes, beginning with what follows the first
/// `seen` steps of its known history.
pub fn drive<G: Presenter>(record: Record<G>, seen: usize) -> Shown<G> {
    let key = saves::key(record.id());
    if let Some(text) = storage::unstored(&key) {
        saves::store_text(&key, &text);
    }
    let mut shown = Shown::new(&record, seen);
    shown.table.live = Live::of_game(shown.table.kind, record.id());
    let driver = Driver::new(record, shown);
    driver.start();
    live::follow_table(&driver);
    let commands = StoredValue::new_local(Commands {
        driver,
        pressed_at: Cell::new(f64::MIN),
        pressed_by: Cell::new(None),
        pressed_a_face: Cell::new(false),
    });
    shown.table.driver.set_value(Some(Connection {
        command: Callback::new(move |command| untrack(|| commands.read_value().obey(command))),
        reseat: Callback::new(move |(seat, player)| {
            untrack(|| commands.read_value().reseat(seat, player))
        }),
        link: Callback::new(move |max_chars| commands.read_value().link(max_chars)),
    }));
    on_window(ev::storage, move |_| _ = commands.read_value().driver.follow_other_tab());
    shown
}

struct Commands<G: Presenter> {
    driver: Rc<Driver<G>>,
    /// When the last press was accepted.
    pressed_at: Cell<f64>,
    pressed_by: Cell<Option<Seat>>,
    /// Whether that press entered a real die.
    pressed_a_face: Cell<bool>,
}

impl<G: Presenter> Commands<G> {
    fn obey(&self, command: Command) {
        let driver = &self.driver;
        match command {
            Command::Take { action, is_repeated_click } => self.take(action, is_repeated_click),
            Command::Hurry if self.was_just_pressed() => {}
            Command::Hurry => {
                self.pressed_at.set(clock::millis());
                self.pressed_a_face.set(false);
                driver.pace.hurry();
                self.interrupt_the_voice();
            }
            Command::Undo => self.undo(),
            Command::Hint => self.hint(),
            Command::SetSpeed(speed) => {
                driver.follow_other_tab();
                driver.shown.table.speed.set(speed);
                driver.amend(|record| record.set_speed(speed));
            }
            Command::HandOver => self.hand_over(),
            Command::Wear(seat, character) => {
                driver.follow_other_tab();
                driver.amend(|record| character.note(seat, record.notes_mut()));
                driver.show_seats();
            }
            Command::Rematch => self.rematch(),
            Command::Export => {
                let record = driver.record();
                files::download(&saves::file_name(&saves::key(record.id())), &record.to_json());
            }
        }
    }

    fn was_just_pressed(&self) -> bool {
        clock::millis() - self.pressed_at.get() < DOUBLE_CLICK
    }

    fn interrupt_the_voice(&self) {
        if self.driver.shown.table.settings.read_aloud.is_on() {
            speech::interrupt();
        }
    }

    fn reseat(&self, seat: Seat, player: Player) {
        let driver = &self.driver;
        if let Some(table) = driver.shown.table.live {
            return live::reseat(table, seat, &driver.shown.table.player(seat), &player);
        }
        driver.follow_other_tab();
        driver.amend(|record| {
            if player.bot.is_some() {
                elsewhere::set(record, seat, false);
            }
            if let Err(cause) = record.change_seat(seat, player) {
                driver.alerts.warn(t!("seats-refused", cause = cause.clause()));
            }
        });
        driver.show_seats();
        let (table, record) = (driver.shown.table, driver.record());
        let awaited = record.actor().seat().filter(|_| table.awaits_link.get());
        if let Some(name) = awaited.map(|seat| text::name(&record.party().player(seat).name)) {
            let title = t!("send-to", name = name.clone());
            table.explain(Note::new(icon!("share"), title, t!("send-again", name = name)));
        }
    }

    /// Rolls on until it is settled who goes first.
    fn finish_the_opening(&self) {
        let driver = &self.driver;
        let is_opening = || driver.record().game().is_opening(driver.record().position());
        while is_opening()
            && driver.chance().is_some_and(|die| driver.accept(Input::Step(die)).is_ok())
        {}
    }

    fn take(&self, action: Action, is_repeated_click: bool) {
        let (driver, table) = (&self.driver, self.driver.shown.table);
        let is_die = matches!(driver.record().actor(), Actor::Die(_));
        let is_face = is_die && action != Action::Roll;
        // Two real dice often show the same face, and are entered in two quick taps.
        let may_repeat = G::ROLLS_PAIRS && is_face && self.pressed_a_face.get();
        let is_slip = is_repeated_click && self.was_just_pressed() && !may_repeat;
        if is_slip || table.state.get() != State::Waiting || driver.follow_other_tab() {
            return;
        }
        let step = if is_die && !driver.record().party().own_dice {
            driver.chance().filter(|_| matches!(action, Action::Roll | Action::RollForAll))
        } else {
            asking::legal_steps(&driver.record()).into_iter().find(|&step| step.into() == action)
        };
        let seat = table.turn.get();
        if step.is_some_and(|step| driver.accept(Input::Step(step)).is_ok()) {
            if table.awaits_link.get() {
                driver.amend(|record| elsewhere::set(record, seat, false));
            }
            self.pressed_by.set(Some(seat));
            self.pressed_a_face.set(is_face);
            if action == Action::RollForAll {
                self.finish_the_opening();
            }
            self.interrupt_the_voice();
            self.pressed_at.set(clock::millis());
            table.note.change_to(None);
            driver.answer();
            if table.settings.sound.is_on() && !driver.pace.is_instant() {
                sound::wake();
            }
        }
    }

    /// Whoever is sent the game just after another person's turn is not at this device.
    fn hand_over(&self) {
        let next = self.driver.record().actor().seat();
        if let (Some(next), Some(last)) = (next, self.pressed_by.get())
            && next != last
            && self.driver.next() == Next::Person
        {
            self.driver.amend(|record| elsewhere::set(record, next, true));
        }
    }

    fn undo(&self) {
        let driver = &self.driver;
        let can_undo = !driver.follow_other_tab() && driver.record().can_undo();
        if can_undo && driver.accept(Input::Undo).is_ok() {
            let (record, shown) = (driver.record(), driver.shown);
            // The move may have been only half shown, with its pawn on the way.
            shown.rewind_to(&record, shown.count(&record));
            drop(record);
            *shown.table.undos.write() += 1;
            let icon = icon!("anticlockwise-rotation");
            shown.table.explain(Note::new(icon, phrase!("undone"), Phrase::default()));
            driver.start();
        }
    }

    fn hint(&self) {
        let (driver, table) = (self.driver.clone(), self.driver.shown.table);
        if !table.can_hint.get() {
            return;
        }
        if table.hinted.get().is_none() && table.is_unaided {
            driver.amend(unaided::count_hint);
        }
        let run = driver.pace.begin();
        let game = driver.shown.game();
        let search = game.search(&game.hint_position(driver.record().position()), Skill::Hard, 0);
        spawn_local(async move {
            if driver.pace.check(run).is_ok()
                && let Ok(advice) = driver.think(run, search).await
            {
                let record = driver.record();
                let reason = record.game().explain(record.position(), record.party(), advice);
                table.explain(Note::new(icon!("lantern-flame"), phrase!("hint"), reason));
                G::offer_hint(&record, advice, &mut table.question.write());
                table.hinted.set(Some(advice.step.into()));
            }
        });
    }

    fn rematch(&self) {
        let record = self.driver.record();
        if let Some(live) = self.driver.shown.table.live {
            return match lobby::rematch(live, &record) {
                Ok(next) => next.iter().for_each(address_bar::go),
                Err(cause) => {
                    self.driver.alerts.warn(t!("rematch-refused", cause = cause.clause()))
                }
            };
        }
        let mut party = record.party().clone();
        party.occasion = Occasion::Casual;
        let next = record
            .game()
            .afresh()
            .and_then(|game| Record::new(saves::fresh_id(), game, party, None));
        match next {
            Ok(mut next) => {
                plan::carry_over(&record, &mut next);
                saves::store(&mut next);
                address_bar::go(&Route::Play(self.driver.shown.table.kind, next.id()));
            }
            Err(cause) => self.driver.alerts.warn(t!("rematch-refused", cause = cause.clause())),
        }
    }

    fn link(&self, max_chars: usize) -> Option<String> {
        let would_fork =
            self.driver.next() == Next::Automatic && self.driver.record().party().people() > 0;
        let page = address_bar::absolute(&Route::Home);
        let room = max_chars.saturating_sub(page.len());
        (!would_fork).then(|| page + &self.driver.record().to_link(room))
    }
}
