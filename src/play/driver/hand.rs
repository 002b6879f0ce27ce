//! How a phone keeps time with a shared screen. It goes through the others' steps at the screen's
//! pace, so that a plan sets out only when the room has seen what came before. A person who must
//! be asked waits for no more than one roll.

use dungeon_engine::Seat;

use super::{Driver, Next, Surroundings, Task};
use crate::play::narration::Cue;
use crate::play::playback::Told;

/// How long two dice take to fall, in milliseconds at normal speed.
pub(super) const FALLING_DICE: u32 = 1_200;
/// A roll among so many steps is the one that the room is watching.
const STEPS_IN_VIEW: usize = 4;

/// A device that shows its players' hands, and leaves the game to a shared screen.
#[derive(Clone, Copy)]
pub struct HandPace {
    /// A bit for each person's seat at this device.
    seats: u16,
    /// How long a step may take to reach the screen, in milliseconds.
    lag: u32,
}

impl HandPace {
    pub fn new(seats: &[Seat], lag: u32) -> Self {
        Self { seats: seats.iter().map(|seat| 1 << seat.0).sum(), lag }
    }

    fn holds(self, seat: Seat) -> bool {
        self.seats & (1 << seat.0) != 0
    }
}

/// What a hand has waited for since it last asked.
#[derive(Default)]
pub struct Waits {
    /// Whether an order will answer, once that has been worked out.
    has_order: Option<bool>,
    /// The known step whose roll it last waited for.
    roll: Option<usize>,
}

fn rolls(step: &Told) -> bool {
    step.beats.iter().any(|(beat, _)| matches!(beat.cue, Cue::Die(_) | Cue::SecondDie(_)))
}

impl Driver {
    /// What to do in the place of showing another's step, if someone here is to be asked.
    pub(super) fn cut_short(&mut self, around: Surroundings) -> Option<Task> {
        let (hand, still) = (around.hand?, self.playback.still.clone());
        let is_anothers = self.has_unseen_steps() && !hand.holds(still.turn);
        if around.is_instant
            || !is_anothers
            || self.next(around) != Next::Person
            || *self.waits.has_order.get_or_insert_with(|| self.game.has_order())
        {
            return None;
        }
        let in_view = still.count..self.game.facts().known.min(still.count + STEPS_IN_VIEW);
        let is_falling = self.is_new_wait() && self.game.narrate(&still, in_view).iter().any(rolls);
        Some(if is_falling { Task::Pause(FALLING_DICE) } else { Task::Settle })
    }

    /// Shows a step, after giving the screen time to begin any roll of this hand's.
    pub(super) fn perform_after_screen(&mut self, step: Told, around: Surroundings) -> Task {
        let begins_roll = step.beats.iter().any(|(beat, _)| matches!(beat.cue, Cue::Die(_)));
        match around.hand.filter(|hand| begins_roll && hand.holds(self.playback.still.turn)) {
            Some(hand) if self.is_new_wait() => {
                self.playback.dice_are_spent = true;
                Task::Pause(hand.lag)
            }
            _ => Task::Perform(step),
        }
    }

    /// True only the first time that it is asked at a step.
    fn is_new_wait(&mut self) -> bool {
        let count = self.playback.still.count;
        self.waits.roll.replace(count) != Some(count)
    }
}
