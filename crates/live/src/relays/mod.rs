//! Talking to relays. A [`Pool`] has one socket to each, and a table has a lane along each socket
//! that it uses.

mod lane;
mod pool;
mod reason;
mod socket;
mod wire;

pub(crate) use lane::{Lane, Purpose};
pub use pool::Pool;
pub(crate) use reason::Objection;
pub(crate) use socket::Socket;
pub use wire::{Channel, EventKind, RelayOrder, RelayReport};

use crate::Millis;

/// A relay that takes longer than this to open, or to answer, is taken to be gone.
const PATIENCE: Millis = 8_000;

/// The wait that follows so many earlier ones in a run. The last is repeated.
pub(crate) fn nth_wait(waits: &[Millis], earlier: usize) -> Millis {
    waits[earlier.min(waits.len() - 1)]
}
