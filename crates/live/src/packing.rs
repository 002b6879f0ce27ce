//! Data as text that is safe in an address: `FORMAT/DATA`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The format of invitations and seat links.
pub(crate) const LINK_FORMAT: u32 = 2;
/// The format of messages and stored memberships.
pub(crate) const TABLE_FORMAT: u32 = 3;

/// Why an invitation, a message or a stored membership cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Cut short, changed, too large, or of another game.
    Damaged,
    /// Written by a later release.
    Newer,
}

impl Unreadable {
    pub(crate) fn unless(is_sound: bool) -> Result<(), Self> {
        if is_sound { Ok(()) } else { Err(Self::Damaged) }
    }
}

pub(crate) fn pack(format: u32, value: &impl Serialize) -> String {
    let bytes = postcard::to_allocvec(value)
        .unwrap_or_else(|_| unreachable!("every list has a known length"));
    format!("{format}/{}", URL_SAFE_NO_PAD.encode(bytes))
}

pub(crate) fn unpack<T: DeserializeOwned>(format: u32, text: &str) -> Result<T, Unreadable> {
    let (written, data) = text.split_once('/').ok_or(Unreadable::Damaged)?;
    let written: u32 = written.parse().map_err(|_| Unreadable::Damaged)?;
    if written > format {
        return Err(Unreadable::Newer);
    }
    Unreadable::unless(written == format)?;
    let bytes = URL_SAFE_NO_PAD.decode(data).map_err(|_| Unreadable::Damaged)?;
    postcard::from_bytes(&bytes).map_err(|_| Unreadable::Damaged)
}
