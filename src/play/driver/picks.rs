//! What a person's press does.

use dungeon_engine::{Actor, Refusal, Seat};

use super::{Driver, Next, Surroundings};
use crate::play::action::{Action, Aid};
use crate::play::any_game::{Asked, Input, Thought, with_record};
use crate::play::phase::Phase;
use crate::play::question::{Hint, Question};
use crate::play::{elsewhere, unaided};

/// A press this soon after the last, in milliseconds, may be the second half of a double click.
const DOUBLE_CLICK: f64 = 550.0;
/// A tap this soon after an order, in milliseconds, is the one that gave it, or its double.
const SAME_PRESS: f64 = 400.0;

/// What was last pressed. Times are in milliseconds.
#[derive(Default)]
pub struct LastPress {
    pressed_at: Option<f64>,
    /// Whether that press entered a real die.
    pressed_a_face: bool,
    aided_at: Option<f64>,
    /// The person who last took a step here.
    seat: Option<Seat>,
}

fn is_within(span: f64, then: Option<f64>, now: f64) -> bool {
    then.is_some_and(|then| now - then < span)
}

impl Driver {
    /// Takes in a person's pick, and gives the step that the runner is to [`Driver::take`], if any.
    pub fn pick(
        &mut self,
        action: Action,
        is_repeated_click: bool,
        now: f64,
        around: Surroundings,
    ) -> Option<Action> {
        let Phase::Asking(asked) = self.phase.clone() else {
            // Only these mean anything while nobody is being asked.
            if let Action::Aid(Aid::Stop | Aid::GiveUp(_) | Aid::Recall(..) | Aid::PickAhead(..)) =
                action
            {
                self.tell_intents(&Question::default(), action);
            }
            return None;
        };
        // Two real dice often show the same face, and are entered in two quick taps.
        let rolls_pairs = self.game.facts().manner.rolls_pairs;
        let may_repeat = rolls_pairs && asked.has_faces() && self.last_press.pressed_a_face;
        let is_slip = is_repeated_click && is_within(DOUBLE_CLICK, self.last_press.pressed_at, now);
        if is_slip && !may_repeat || !action.is_aid() && !asked.allows(action) {
            return None;
        }
        if action.is_route() {
            self.hint = None;
        }
        if action.is_aid() {
            self.last_press.aided_at = Some(now);
        }
        // Other cards may take the place of this one, under the second half of a double click.
        if let Action::Aid(Aid::Plan(_)) = action {
            self.last_press.pressed_at = Some(now);
        }
        let step = self.tell_intents(&asked, action).or_else(|| self.settle(around))?;
        (self.last_press.pressed_at, self.last_press.pressed_a_face) =
            (Some(now), asked.has_faces());
        (self.phase, self.looker) = (Phase::Answered(asked, action), None);
        Some(step)
    }

    fn tell_intents(&mut self, asked: &Question, action: Action) -> Option<Action> {
        let step = self.game.pick(asked, action);
        self.intents = self.game.facts().intents;
        step
    }

    /// Takes a step for the person in play. `entropy` gives a seat's, for dice that the app rolls.
    pub fn take(&mut self, action: Action, entropy: &dyn Fn(Seat) -> u64) -> Result<(), Refusal> {
        let seat = self.game.facts().actor.seat().ok_or(Refusal::GameOver)?;
        let is_roll = matches!(action, Action::Roll | Action::RollForAll);
        let step = if is_roll { self.game.decide(entropy(seat))() } else { Some(action) };
        if let Err(refusal) = self.accept(Input::Step(step.unwrap_or(action))) {
            self.tell_intents(&Question::default(), Aid::GiveUp(seat).into());
            return Err(refusal);
        }
        // Someone who was away has come back.
        with_record!(self.game, |mut record| elsewhere::set(record, seat, false));
        self.last_press.seat = Some(seat);
        if action.is_parting_look() {
            self.looker = Some(seat);
        }
        while action == Action::RollForAll
            && let Actor::Die(next) = self.game.facts().actor
            && matches!(self.game.ask(None), Asked::Question(it) if it.allows(action))
            && let Some(die) = self.game.decide(entropy(next))()
        {
            self.accept(Input::Step(die))?;
        }
        Ok(())
    }

    /// The second die or the card that completes a press at a live table. The others hear nothing
    /// without it, so it must not wait for this page to draw.
    pub fn rest_of_press(
        &self,
        around: Surroundings,
        entropy: &dyn Fn(Seat) -> u64,
    ) -> Option<Action> {
        let (Actor::Die(seat) | Actor::Card(seat)) = self.game.facts().actor else { return None };
        let is_own = self.last_press.seat == Some(seat);
        (around.is_live && is_own && self.plays_ahead(around))
            .then(|| self.game.decide(entropy(seat))())?
    }

    /// A tap that was meant for nothing else stops any standing order, unless it gave that order.
    pub fn interrupt(&mut self, now: f64) {
        if !is_within(SAME_PRESS, self.last_press.aided_at, now) {
            self.tell_intents(&Question::default(), Aid::Stop.into());
        }
    }

    /// Says whether a press of Skip ahead is one, and not the second half of a double click.
    pub fn hurry(&mut self, now: f64) -> bool {
        let is_meant = !is_within(DOUBLE_CLICK, self.last_press.pressed_at, now);
        if is_meant {
            (self.last_press.pressed_at, self.last_press.pressed_a_face) = (Some(now), false);
        }
        is_meant
    }

    /// Whoever took a private look has done with it.
    pub fn pass_on(&mut self) {
        self.looker = None;
    }

    /// Whoever is sent the game just after another person's turn is not at this device.
    pub fn hand_over(&mut self, around: Surroundings) {
        if let (Some(next), Some(last)) = (self.game.facts().actor.seat(), self.last_press.seat)
            && next != last
            && self.next(around) == Next::Person
        {
            with_record!(self.game, |mut record| elsewhere::set(record, next, true));
            self.note_change();
            self.ask_again(around);
        }
    }

    /// Begins to work out a hint, if there is a choice to make. It is counted where hints are.
    pub fn begin_hint(&mut self) -> Option<Thought<Hint>> {
        let Phase::Asking(asked) = &self.phase else { return None };
        if asked.choices.len() < 2 {
            return None;
        }
        if self.game.fixture().is_unaided {
            with_record!(self.game, |mut record| unaided::count_hint(record));
            self.note_change();
        }
        Some(self.game.hint())
    }

    /// Puts a hint in the place of any route that is being previewed.
    pub fn show_hint(&mut self, hint: Hint, around: Surroundings) {
        self.tell_intents(&Question::default(), Aid::Preview(None).into());
        self.hint = Some(hint);
        self.ask_again(around);
    }

    /// No order can answer, or the person would not have been asked.
    fn ask_again(&mut self, around: Surroundings) {
        if let Phase::Asking(_) = self.phase {
            self.settle(around);
        }
    }
}
