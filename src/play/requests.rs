//! What the screen may ask of the game in play.

use std::rc::Rc;

use dungeon_engine::{Actor, Occasion, Record, Skill, Speed};
use leptos::task::spawn_local;

use super::controls::ROLL;
use super::driver::{Driver, Opening};
use super::stage::State;
use super::{Note, Presenter};
use crate::browser::{clock, files, sound};
use crate::memory::saves;
use crate::route;

/// A press this soon after the last, in milliseconds, may be the second half of a double click.
const DOUBLE_CLICK: f64 = 550.0;

/// The driver with its game's types erased, so that the shared widgets are compiled once.
pub trait Requests {
    /// Takes the step with this text, if a person may take it now.
    fn take(self: Rc<Self>, action: &str, is_repeated_click: bool);
    /// Skips ahead to the next question.
    fn hurry(&self);
    fn undo(self: Rc<Self>);
    fn hint(self: Rc<Self>);
    fn set_speed(self: Rc<Self>, speed: Speed);
    /// Starts another game at the same table. After the guided game, opens setup.
    fn rematch(&self);
    fn export(&self);
    /// A link to the game as it stands, of at most about this length.
    fn link(&self, max_chars: usize) -> String;
    fn replay_address(&self) -> String;
}

impl<G: Presenter> Driver<G> {
    fn was_just_pressed(&self) -> bool {
        clock::millis() - self.pressed_at.get() < DOUBLE_CLICK
    }
}

impl<G: Presenter> Requests for Driver<G> {
    fn take(self: Rc<Self>, action: &str, is_repeated_click: bool) {
        let stage = self.scene.stage;
        let is_offered = stage
            .prompt
            .with_untracked(|prompt| prompt.offers.iter().any(|offer| offer.action == action));
        let is_die = matches!(self.record.borrow().actor(), Actor::Die(_));
        // Two real dice often show the same face, and are entered in two quick taps.
        let may_repeat = is_die && action != ROLL && G::SPEC.rolls_pairs;
        if is_repeated_click && self.was_just_pressed() && !may_repeat {
            return;
        }
        let step = match action.parse() {
            Ok(step) if is_offered || self.scene.choices.with_untracked(|c| c.contains(&step)) => {
                step
            }
            Err(_) if is_offered && action == ROLL => self.chance(),
            _ => return,
        };
        self.pressed_at.set(clock::millis());
        stage.note.change_to(None);
        if stage.settings.sound.is_on() && !self.pace.is_instant() {
            sound::wake();
        }
        self.start(Opening::Step(step));
    }

    fn hurry(&self) {
        if !self.was_just_pressed() {
            self.pressed_at.set(clock::millis());
            self.pace.hurry();
        }
    }

    fn undo(self: Rc<Self>) {
        if self.clone().follow_other_tabs() || !self.record.borrow().can_undo() {
            return;
        }
        self.record.borrow_mut().undo();
        self.save();
        let count = self.record.borrow().steps().len();
        self.scene.cut_to(&self.record.borrow(), count);
        self.scene.stage.explain(Note::new(icon!("anticlockwise-rotation"), "Move taken back", ""));
        self.start(Opening::Resume);
    }

    fn hint(self: Rc<Self>) {
        let stage = self.scene.stage;
        let status = stage.status.get_untracked();
        if status.state != State::Waiting || !status.can_hint {
            return;
        }
        let run = self.pace.begin();
        spawn_local(async move {
            if self.pace.check(run).is_ok()
                && let Ok(advice) = self.think(run, Skill::Hard).await
            {
                let record = self.record.borrow();
                let reason = record.game().explain(record.position(), record.party(), advice);
                stage.explain(Note::new(icon!("lantern-flame"), "Hint", &reason));
                stage.hinted.set(advice.step.to_string());
            }
        });
    }

    fn set_speed(self: Rc<Self>, speed: Speed) {
        self.clone().follow_other_tabs();
        self.record.borrow_mut().set_speed(speed);
        self.scene.stage.speed.set(speed);
        self.save();
    }

    fn rematch(&self) {
        if self.was_just_pressed() && !self.pace.is_instant() {
            return;
        }
        let record = self.record.borrow();
        let mut party = record.party().clone();
        // A lesson's table is too easy to count as a game.
        if party.occasion != Occasion::Lesson {
            if party.occasion == Occasion::Lesson {
                return route::go(&format!("#/{}/new", G::KIND));
            }
            party.occasion = Occasion::Casual;
        }
        let next = G::new(record.game().setup())
            .and_then(|game| Record::new(saves::fresh_id(), game, party, None));
        match next {
            Ok(mut next) => {
                saves::store(&mut next, self.alerts);
                route::go(&route::game_address(G::KIND, next.id()));
            }
            Err(cause) => self.alerts.warn(format!("The rematch cannot start: {cause}.")),
        }
    }

    fn export(&self) {
        let record = self.record.borrow();
        files::download(&saves::file_name(&saves::key(record.id())), &record.to_json());
    }

    fn link(&self, max_chars: usize) -> String {
        let page = route::absolute("#/");
        let game = self.record.borrow().to_link(max_chars.saturating_sub(page.len()));
        page + &game
    }

    fn replay_address(&self) -> String {
        route::replay_address(G::KIND, self.record.borrow().id())
    }
}
