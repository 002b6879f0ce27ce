//! Live play: one game on several devices, through relays that may lose, repeat or delay anything.
//!
//! Every message is the sender's whole [`SharedTable`]. Any two tables merge into one, with the same
//! result in any order, so devices that have heard the same messages agree. A [`Session`] is one
//! device's part at one table, and a [`Pool`] joins a browser's sessions to the relays. Neither has
//! a socket or a clock: the pool is told the time and each [`RelayReport`], and answers with
//! [`RelayOrder`]s. A session's direct links are run likewise, by [`DirectOrder`]s.
//!
//! ```
//! use dungeon_engine::{Player, Seat, race::Race};
//! use dungeon_live::*;
//!
//! let relays = vec!["wss://relay.example".into()];
//! let invitation = Invitation::new([1, 2, 3], relays, RelaySource::Given);
//! let person = |name: &str, token| Player { name: name.into(), bot: None, token };
//! let chairs = vec![
//!     Chair::new(person("Ada", 0), String::new(), Some(7)),
//!     Chair::new(person("Blue", 1), String::new(), None),
//! ];
//! let table = SharedTable::new(String::new(), None, chairs);
//! let mut host = Session::new(Membership::host(invitation.clone(), 7, table), check::<Race>);
//! let mut guest = Session::new(Membership::guest(invitation, 8), check::<Race>);
//!
//! let (mut pool, sessions) = (Pool::default(), &mut [&mut host, &mut guest]);
//! assert!(matches!(pool.poll(sessions, 0, 0)[..], [(0, RelayOrder::Connect(_))]));
//! pool.hear(sessions, 0, RelayReport::Opened, 0);
//! assert!(matches!(pool.poll(sessions, 0, 0)[..], [(0, RelayOrder::Ask(_))]));
//! pool.hear(sessions, 0, RelayReport::AllRead(EventKind::Current), 0);
//! let [(0, RelayOrder::Post { text, .. })] = &pool.poll(sessions, 0, 0)[..] else { panic!() };
//! let channel = Channel { device: 8, kind: EventKind::Current };
//! pool.hear(sessions, 0, RelayReport::Message { channel, text, own_stamp: None }, 0);
//! assert!(guest.table().unwrap().free_seats().eq([Seat(1)]));
//! ```

mod call;
mod chair;
mod class_draft;
mod direct;
mod entrant;
mod following;
mod format_1;
mod format_2;
mod invitation;
mod membership;
mod message;
mod notice;
mod packing;
mod relays;
mod round;
mod seat_link;
mod session;
mod table;

pub use chair::{Chair, ChairId};
pub use class_draft::{ClassDraft, Spread, Wish};
pub use direct::{DirectOrder, DirectReport};
pub use entrant::Entrant;
pub use following::{Followed, check};
pub use invitation::{Invitation, MOST_RELAYS, RelaySource, is_relay_address};
pub use membership::Membership;
pub use message::MAX_MESSAGE_BYTES;
pub use notice::Notice;
pub use packing::Unreadable;
pub use relays::{Channel, EventKind, Pool, RelayOrder, RelayReport};
pub use round::{Check, Round};
pub use seat_link::SeatLink;
pub use session::{Linking, Outage, Session, Status};
pub use table::{REACTIONS, SharedTable};

/// A random number that one browser goes by at one table.
pub type Device = u64;
/// A time on a clock that never goes back, or a span of it.
pub type Millis = u64;
