//! What a player should be told.

use dungeon_engine::Seat;

/// Something that happened at the table, other than a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A friend took this seat at the same moment, and has it. This device has another `instead`,
    /// if one was free.
    SeatTaken {
        seat: Seat,
        instead: Option<Seat>,
    },
    /// The seat has passed to a device other than this one.
    SeatMoved(Seat),
    /// The seat has passed to this device.
    SeatHere(Seat),
    /// The host has freed this device's seat in the lobby.
    SeatFreed,
    /// This device asked for the seat, and will not have it.
    SeatRefused(Seat),
    /// The seats of a seat link have changed hands since it was made.
    LinkSpent,
    /// The seat's holder has left the table.
    Left(Seat),
    /// A bot has a seat that nobody holds.
    BotSeated(Seat),
    GivenToBot(Seat),
    TakenBack(Seat),
    /// Two devices took different steps, and the copy that had gone further stands.
    Clash,
    Reaction(Seat, u8),
    Rematch,
    /// A friend's message is from a later release.
    NewerRelease,
}
