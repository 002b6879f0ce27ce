//! What happens during a step of the Race.

use super::{MAX_SEATS, Step};
use crate::Seat;

/// One thing that happened. Each move starts where the one before it ended, and none ends
/// further on than one past Exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A seat rolled for the first turn.
    OpeningRoll { seat: Seat, pips: u8 },
    /// The seats marked true tied for highest, and roll again.
    Tie { seats: [bool; MAX_SEATS as usize], pips: u8 },
    /// The opening rolls are settled.
    GoesFirst { seat: Seat },
    /// Play passed to a seat. A chest's extra turn is told by [`Event::Chest`] alone.
    TurnBegan { seat: Seat },
    /// One of the three dice was rolled in play, and showed this face.
    Rolled { seat: Seat, face: Step },
    /// A token moved by the numbered die.
    Walked { seat: Seat, from: u8, to: u8 },
    /// A token moved its single space out of slime.
    Waded { seat: Seat, from: u8, to: u8 },
    /// A token found `from` taken, and went on to the next free space.
    PushedOn { seat: Seat, from: u8, to: u8 },
    /// A token stopped on a chest, and its seat takes another turn.
    Chest { seat: Seat, space: u8 },
    /// A token stopped on slime.
    Slimed { seat: Seat, space: u8 },
    /// A token stopped on a pit, and the Pit Dice comes next.
    AtPit { seat: Seat, space: u8 },
    /// Stone carried a token over a pit.
    Stone { seat: Seat, from: u8, to: u8 },
    /// A token fell down a pit's slide.
    Fell { seat: Seat, from: u8, to: u8 },
    /// A token stopped at a door, and its seat may try it.
    AtDoor { seat: Seat, from: u8, to: u8 },
    /// A seat tries a door, and the Door Dice comes next.
    DoorTried { seat: Seat, from: u8, to: u8 },
    /// A seat left a door alone.
    DoorLeft { seat: Seat, from: u8, to: u8 },
    /// A door stayed closed.
    DoorClosed { seat: Seat, from: u8, to: u8 },
    /// A door opened, and the token went through.
    DoorOpened { seat: Seat, from: u8, to: u8 },
    /// A token passed the Exit Door. Place 1 has won; there are others at a table that plays on.
    Escaped { seat: Seat, place: u8 },
}
