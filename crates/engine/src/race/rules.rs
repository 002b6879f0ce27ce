//! What each step does. The numbers are those of `docs/race-rules.md`.

use std::hint::select_unpredictable;

use super::opening::Opening;
use super::space::SpaceRule;
use super::{Event, Position, Prompt, Race, SpaceKind, Step};
use crate::{Events, Refusal, Seat};

impl Race {
    #[inline]
    fn space(&self, space: u8) -> &SpaceRule {
        &self.spaces[usize::from(space)]
    }

    /// Checks a step and plays it. The dice decide nearly everything here, so a branch would often
    /// be guessed wrongly: every step takes the one path, and selects its values.
    // Inlined, the position stays in registers. The browser would rather have the smaller download.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn play(
        &self,
        position: &mut Position,
        step: Step,
        events: &mut impl Events<Event>,
    ) -> Result<(), Refusal> {
        if self.offers[position.prompt as usize] & step.bit() == 0 {
            return Err(refusal(position.prompt, step));
        }
        let (seat, from) = (position.turn, position.here());
        // Rule 2
        if position.prompt == Prompt::OpeningRoll {
            (position.opening, position.turn) = position.opening.roll(seat, step.pips(), events);
            if position.opening == Opening::SETTLED {
                position.prompt = Prompt::MoveRoll;
                events.emit(Event::TurnBegan { seat: position.turn });
            }
            return Ok(());
        }

        // Rule 3 walks by the pips, and rules 7 and 8 by one space; rules 7 and 9 cross the wall.
        let distance = step.pips() + u8::from(matches!(step, Step::Stone | Step::Wade));
        let crosses = matches!(step, Step::Pit | Step::Open);
        let across = self.space(from).to;
        let (ahead, outside) = (from + distance, self.board.exit() + 1);
        let target = select_unpredictable(crosses, across, ahead);
        tell(step, seat, from, ahead.min(outside), across, events);

        // Rule 4: a token stops on the first free space from there on.
        let mut space = target;
        while position.has_rival_on(space) && space < outside {
            space += 1;
        }
        if space != target {
            events.emit(Event::PushedOn { seat, from: target, to: space });
        }

        // Rule 9: a door that is tried calls for its die, and is then not offered again, from
        // either side. Any other space acts on the token that stops there.
        let is_door_step = matches!(position.prompt, Prompt::DoorChoice | Prompt::DoorDie);
        let at_same_door = is_door_step & (space == target);
        let at_door = select_unpredictable(step == Step::TryDoor, Some(Prompt::DoorDie), None);
        let more = select_unpredictable(at_same_door, at_door, self.space(space).on_stopping);
        if !at_same_door {
            self.tell_of_space(*position, space, events);
        }

        position.move_to(space.min(outside));
        if !self.is_as_published {
            let is_new_turn;
            (*position, is_new_turn) = self.go_on_by_house_rules(*position, more);
            if is_new_turn {
                events.emit(Event::TurnBegan { seat: position.turn });
            }
            return Ok(());
        }

        // The same seat is asked for more, or else play passes to the next.
        let next = Seat(select_unpredictable(seat.0 + 1 == self.seats, 0, seat.0 + 1));
        let new_turn = self.space(position.space(next)).on_starting;
        position.turn = select_unpredictable(more.is_some(), seat, next);
        position.prompt = select_unpredictable(more.is_some(), more.unwrap_or(new_turn), new_turn);
        if more.is_none() {
            events.emit(Event::TurnBegan { seat: next });
        }
        Ok(())
    }

    /// Tells what the token in play is about to stop on.
    #[inline]
    fn tell_of_space(&self, position: Position, space: u8, events: &mut impl Events<Event>) {
        let seat = position.turn;
        let SpaceRule { kind, to, on_stopping, .. } = *self.space(space);
        match kind {
            SpaceKind::Chest => events.emit(Event::Chest { seat, space }),
            SpaceKind::Slime => events.emit(Event::Slimed { seat, space }),
            SpaceKind::Pit => events.emit(Event::AtPit { seat, space }),
            SpaceKind::Door => events.emit(Event::AtDoor { seat, from: space, to }),
            _ if on_stopping == Some(Prompt::Over) => {
                let out = position.spaces().into_iter().filter(|&it| it > self.board.exit());
                events.emit(Event::Escaped { seat, place: 1 + out.count() as u8 });
            }
            SpaceKind::Start | SpaceKind::Floor | SpaceKind::Steps | SpaceKind::Exit => {}
        }
    }
}

/// Tells of a step, which takes its token `ahead`, or has to do with the space `across` the wall.
#[inline]
fn tell(step: Step, seat: Seat, from: u8, ahead: u8, across: u8, events: &mut impl Events<Event>) {
    if !matches!(step, Step::Wade | Step::TryDoor | Step::LeaveDoor) {
        events.emit(Event::Rolled { seat, face: step });
    }
    events.emit(match step {
        Step::Die(_) => Event::Walked { seat, from, to: ahead },
        Step::Stone => Event::Stone { seat, from, to: ahead },
        Step::Wade => Event::Waded { seat, from, to: ahead },
        Step::Pit => Event::Fell { seat, from, to: across },
        Step::TryDoor => Event::DoorTried { seat, from, to: across },
        Step::LeaveDoor => Event::DoorLeft { seat, from, to: across },
        Step::Closed => Event::DoorClosed { seat, from, to: across },
        Step::Open => Event::DoorOpened { seat, from, to: across },
    });
}

/// Why a step that is not among a prompt's faces is refused.
#[cold]
fn refusal(prompt: Prompt, step: Step) -> Refusal {
    match (prompt, step) {
        (Prompt::Over, _) => Refusal::GameOver,
        (Prompt::OpeningRoll | Prompt::MoveRoll, Step::Die(_))
        | (Prompt::PitDie, Step::Stone | Step::Pit)
        | (Prompt::DoorDie, Step::Closed | Step::Open) => Refusal::NotOnOffer,
        _ => Refusal::NotAskedFor,
    }
}
