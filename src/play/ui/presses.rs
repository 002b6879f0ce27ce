//! The controls change under the player's finger. This tells a press that is meant for a new
//! button, or for the main button's new job, from one that was meant for the last.

use crate::play::phase::State;

/// A button that was there for less than this, in milliseconds, was never aimed at.
const NOTICED: f64 = 250.0;
/// The faces of a real die go for less than this between the two of a pair, and hands do not wait.
const BETWEEN_DICE: f64 = 600.0;
/// How long a press takes to arrive once it is decided on.
const REACTION: f64 = 400.0;
/// The winner's screen is worth more care: it stays this long, and until any drumming stops.
const LINGER: f64 = 900.0;

#[derive(Clone, Copy)]
pub struct Presses {
    state: State,
    changed_at: f64,
    /// Skip ahead was there long enough to be aimed at.
    follows_a_wait: bool,
    pressed_at: f64,
}

impl Presses {
    pub fn new(state: State, now: f64) -> Self {
        Self { state, changed_at: now, follows_a_wait: false, pressed_at: f64::MIN }
    }

    pub fn change(&mut self, state: State, is_animated: bool, has_faces: bool, now: f64) {
        if state != self.state {
            let least = if has_faces { BETWEEN_DICE } else { NOTICED };
            self.follows_a_wait = is_animated && now - self.changed_at >= least;
            (self.state, self.changed_at) = (state, now);
        }
    }

    /// Notes a press by hand, and says whether it is meant for what the button does now.
    pub fn is_meant(&mut self, now: f64) -> bool {
        let since_last = now - std::mem::replace(&mut self.pressed_at, now);
        let is_sudden = |within| self.follows_a_wait && now - self.changed_at < within;
        match self.state {
            State::Busy => true,
            State::Waiting => !is_sudden(REACTION),
            State::Over => !is_sudden(LINGER) && since_last >= LINGER,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_wait(state: State) -> Presses {
        let mut presses = Presses::new(State::Busy, 0.0);
        presses.change(state, true, false, 3_000.0);
        presses
    }

    #[test]
    fn a_tap_meant_for_skip_ahead_does_not_roll() {
        let mut presses = after_a_wait(State::Waiting);
        assert_eq!([3_100.0, 3_500.0].map(|now| presses.is_meant(now)), [false, true]);
    }

    #[test]
    fn drumming_on_the_button_never_starts_a_rematch() {
        let mut presses = after_a_wait(State::Over);
        assert!((0..20).all(|tap| !presses.is_meant(3_100.0 + 500.0 * f64::from(tap))));
        assert!(presses.is_meant(15_000.0));
    }

    #[test]
    fn a_second_real_die_may_follow_at_once_but_no_die_may_follow_a_long_wait() {
        let is_meant_after = |wait: f64| {
            let mut presses = Presses::new(State::Busy, 0.0);
            presses.change(State::Waiting, true, true, wait);
            presses.is_meant(wait + 50.0)
        };
        assert_eq!([300.0, 3_000.0].map(is_meant_after), [true, false]);
    }

    #[test]
    fn with_no_animation_a_quick_player_is_not_held_up() {
        let mut presses = Presses::new(State::Busy, 0.0);
        presses.change(State::Waiting, false, false, 3_000.0);
        assert!(presses.is_meant(3_001.0));
    }
}
