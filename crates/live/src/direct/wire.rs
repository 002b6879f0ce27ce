//! What passes between a [`Session`](crate::Session) and whatever holds its peer connections. A
//! description is the text by which WebRTC finds and recognises one end.

/// What the transport must do with a direct link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DirectOrder {
    /// Makes a new link, and describes this end.
    Offer,
    /// The same, in answer to another device's description.
    Answer(String),
    /// Takes the answer to an offer.
    Accept(String),
    /// No text is longer than 64 KB, which is what a data channel takes unless it says otherwise.
    Send(String),
    /// No report follows, not even [`DirectReport::Closed`].
    Close,
}

/// What became of a direct link. Its messages come whole and in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DirectReport<'a> {
    /// Only a link's first description counts.
    Described(&'a str),
    Opened,
    Message(&'a str),
    Closed,
}
