//! What each step does. The numbers are those of `docs/race-rules.md`.

use std::hint::select_unpredictable;

use super::opening::Opening;
use super::{Board, Event, Kind, Position, Prompt, Race, Step};
use crate::{Events, Refusal, Seat};

/// What the rules need to know of a space, worked out once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Space {
    /// The space across the wall, for a pit or a door.
    to: u8,
    kind: Kind,
    /// What a token that stops here is asked, or `None` if its turn ends.
    on_stopping: Option<Prompt>,
    /// What a token that begins its turn here is asked.
    on_starting: Prompt,
}

impl Space {
    pub fn of(board: &Board, space: u8) -> Self {
        let kind = board.kind(space);
        Self {
            to: board.leads_to(space).unwrap_or(space),
            kind,
            on_stopping: match kind {
                _ if space > board.exit() => Some(Prompt::Over), // Rule 5
                Kind::Chest => Some(Prompt::MoveRoll),           // Rule 6
                Kind::Pit => Some(Prompt::PitDie),               // Rule 7
                Kind::Door => Some(Prompt::DoorChoice),          // Rule 9
                _ => None,
            },
            on_starting: match kind {
                Kind::Slime => Prompt::Slimed, // Rule 8
                _ => Prompt::MoveRoll,
            },
        }
    }
}

impl Race {
    #[inline]
    fn space(&self, space: u8) -> &Space {
        &self.spaces[usize::from(space)]
    }

    #[inline]
    pub(super) fn play(
        &self,
        position: &mut Position,
        step: Step,
        events: &mut impl Events<Event>,
    ) -> Result<(), Refusal> {
        let (seat, from) = (position.turn, position.here());
        // Rule 3. Three steps in four are this one, so it is tried before the rest.
        if let (Prompt::MoveRoll, Step::Die(pips @ 1..=6)) = (position.prompt, step) {
            let to = (from + pips).min(self.board.exit() + 1);
            events.emit(Event::Rolled { seat, face: step });
            events.emit(Event::Walked { seat, from, to });
            self.land(position, to, events);
            return Ok(());
        }
        let (next, to) = (from + 1, self.space(from).to);
        match (position.prompt, step) {
            // Rule 2
            (Prompt::OpeningRoll, Step::Die(pips @ 1..=6)) => {
                (position.opening, position.turn) = position.opening.roll(seat, pips, events);
                if position.opening == Opening::SETTLED {
                    position.prompt = Prompt::MoveRoll;
                    events.emit(Event::TurnBegan { seat: position.turn });
                }
            }
            // Rule 7
            (Prompt::PitDie, Step::Stone) => {
                events.emit(Event::Rolled { seat, face: step });
                events.emit(Event::Stone { seat, from, to: next });
                self.land(position, next, events);
            }
            (Prompt::PitDie, Step::Pit) if self.board.pit_faces() > 0 => {
                events.emit(Event::Rolled { seat, face: step });
                events.emit(Event::Fell { seat, from, to });
                self.land(position, to, events);
            }
            // Rule 8
            (Prompt::Slimed, Step::Wade) => {
                events.emit(Event::Waded { seat, from, to: next });
                self.land(position, next, events);
            }
            // Rule 9
            (Prompt::DoorChoice, Step::TryDoor) => {
                events.emit(Event::DoorTried { seat, from, to });
                position.prompt = Prompt::DoorDie;
            }
            (Prompt::DoorChoice, Step::LeaveDoor) => {
                events.emit(Event::DoorLeft { seat, from, to });
                self.carry_on(position, None, events);
            }
            (Prompt::DoorDie, Step::Closed) if self.board.open_faces() < 6 => {
                events.emit(Event::Rolled { seat, face: step });
                events.emit(Event::DoorClosed { seat, from, to });
                self.carry_on(position, None, events);
            }
            (Prompt::DoorDie, Step::Open) if self.board.open_faces() > 0 => {
                events.emit(Event::Rolled { seat, face: step });
                events.emit(Event::DoorOpened { seat, from, to });
                if position.is_taken(to) {
                    self.land(position, to, events);
                } else {
                    // The door just come through is not offered again.
                    position.move_to(to);
                    self.carry_on(position, None, events);
                }
            }
            (Prompt::Over, _) => return Err(Refusal::GameOver),
            (Prompt::OpeningRoll | Prompt::MoveRoll, Step::Die(_))
            | (Prompt::PitDie, Step::Pit)
            | (Prompt::DoorDie, Step::Closed | Step::Open) => return Err(Refusal::NotOnOffer),
            _ => return Err(Refusal::NotAskedFor),
        }
        Ok(())
    }

    /// Rule 4: a token stops on the first free space from `target` on, which then acts on it.
    #[inline]
    fn land(&self, position: &mut Position, target: u8, events: &mut impl Events<Event>) {
        let seat = position.turn;
        let mut space = target;
        while position.is_taken(space) {
            space += 1;
        }
        if space != target {
            events.emit(Event::PushedOn { seat, from: target, to: space });
        }
        position.move_to(space);
        let Space { kind, to, on_stopping, .. } = *self.space(space);
        match kind {
            Kind::Chest => events.emit(Event::Chest { seat, space }),
            Kind::Slime => events.emit(Event::Slimed { seat, space }),
            Kind::Pit => events.emit(Event::AtPit { seat, space }),
            Kind::Door => events.emit(Event::AtDoor { seat, from: space, to }),
            _ if on_stopping == Some(Prompt::Over) => events.emit(Event::Won { seat }),
            _ => {}
        }
        self.carry_on(position, on_stopping, events);
    }

    /// Asks the same seat for `more`, or else passes play to the next.
    #[inline]
    fn carry_on(
        &self,
        position: &mut Position,
        more: Option<Prompt>,
        events: &mut impl Events<Event>,
    ) {
        let after = position.turn.0 + 1;
        let next = Seat(select_unpredictable(after == self.seats, 0, after));
        let new_turn = self.space(position.space(next)).on_starting;
        // The dice decide this, so a branch would often be guessed wrongly.
        position.turn = select_unpredictable(more.is_some(), position.turn, next);
        position.prompt = select_unpredictable(more.is_some(), more.unwrap_or(new_turn), new_turn);
        if more.is_none() {
            events.emit(Event::TurnBegan { seat: next });
        }
    }
}
