//! Live play: one game on several devices, through relays that may lose, repeat or delay anything.
//!
//! Every message is the sender's whole [`SharedTable`]. Any two tables merge into one, with the same
//! result in any order, so devices that have heard the same messages agree. A [`Session`] is one
//! device's part. It has no socket and no clock: it is told the time and each [`Report`] from a
//! relay, and answers with [`Order`]s.
//!
//! ```
//! use dungeon_engine::{Player, Seat, race::Race};
//! use dungeon_live::{Chair, Invitation, Membership, Order, Report, Session, SharedTable, check};
//!
//! let invitation = Invitation::new([1, 2, 3], vec!["wss://relay.example".into()]);
//! let person = |name: &str, token| Player { name: name.into(), bot: None, token };
//! let chairs = vec![
//!     Chair::new(person("Ada", 0), String::new(), Some(7)),
//!     Chair::new(person("Blue", 1), String::new(), None),
//! ];
//! let table = SharedTable::new(String::new(), None, chairs);
//! let mut host = Session::new(Membership::host(invitation.clone(), 7, table), check::<Race>);
//! let mut guest = Session::new(Membership::guest(invitation, 8), check::<Race>);
//!
//! for session in [&mut host, &mut guest] {
//!     assert!(matches!(session.poll(0, 0)[..], [(0, Order::Connect(_))]));
//!     session.hear(0, Report::Opened, 0);
//!     assert_eq!(session.poll(0, 0), [(0, Order::Ask)]);
//!     session.hear(0, Report::AllRead, 0);
//! }
//! let [(0, Order::Post { text, .. })] = &host.poll(0, 0)[..] else { panic!() };
//! guest.hear(0, Report::Message { text, own_stamp: None }, 0);
//! assert!(guest.table().unwrap().free_seats().eq([Seat(1)]));
//! ```

mod chair;
mod following;
mod format_1;
mod invitation;
mod membership;
mod message;
mod notice;
mod packing;
mod relay;
mod seat_link;
mod session;
mod table;

pub use chair::Chair;
pub use following::{Followed, check};
pub use invitation::{Invitation, MOST_RELAYS, is_relay_address};
pub use membership::Membership;
pub use message::MAX_MESSAGE_BYTES;
pub use notice::Notice;
pub use packing::Unreadable;
pub use relay::{Order, Report};
pub use seat_link::SeatLink;
pub use session::{Session, Status};
pub use table::{Check, REACTIONS, Round, SharedTable};

/// A random number that one browser goes by at one table.
pub type Device = u64;
/// A time on a clock that never goes back, or a span of it.
pub type Millis = u64;
