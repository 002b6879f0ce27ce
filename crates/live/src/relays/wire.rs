//! What passes between a [`Pool`](super::Pool) and whatever holds its sockets.

use crate::Device;

/// The kind of Nostr event that carries a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EventKind {
    Current,
    /// Where tables with an invitation of format 1 began. A relay may refuse to serve it.
    Former,
}

/// One table's messages of one kind. The table is named by this browser's number there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    pub device: Device,
    pub kind: EventKind,
}

/// What the transport must do with a relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayOrder {
    Connect(String),
    /// No report follows, not even [`RelayReport::Closed`].
    Close,
    /// Asks for these messages, stored and to come, in place of all that was asked before. Each
    /// kind has one subscription for all tables, since a relay may allow only ten.
    Ask(Vec<Channel>),
    /// Replaces this device's message. `stamp` is its date, in seconds since 1970.
    Post {
        channel: Channel,
        text: String,
        stamp: u64,
    },
}

/// What the transport heard from a relay, in answer to the latest [`RelayOrder::Ask`] or to a
/// channel's latest post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayReport<'a> {
    Opened,
    Closed,
    /// A decrypted message. One that this device posted comes with its date. Any other may be late.
    Message {
        channel: Channel,
        text: &'a str,
        own_stamp: Option<u64>,
    },
    /// All that was stored has been sent.
    AllRead(EventKind),
    /// The relay ended a subscription, for this reason.
    AskRefused(EventKind, &'a str),
    Accepted(Channel),
    PostRefused(Channel, &'a str),
}
