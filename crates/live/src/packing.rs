//! Data as text that is safe in an address: `VERSION/DATA`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The version of invitations, messages and stored memberships.
const VERSION: u32 = 1;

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

pub(crate) fn pack(value: &impl Serialize) -> String {
    let bytes = postcard::to_allocvec(value)
        .unwrap_or_else(|_| unreachable!("every list has a known length"));
    format!("{VERSION}/{}", URL_SAFE_NO_PAD.encode(bytes))
}

pub(crate) fn unpack<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    postcard::from_bytes(&bytes(text)?).map_err(|_| Unreadable::Damaged)
}

fn bytes(text: &str) -> Result<Vec<u8>, Unreadable> {
    let (version, data) = text.split_once('/').ok_or(Unreadable::Damaged)?;
    match version.parse::<u32>() {
        Ok(VERSION) => URL_SAFE_NO_PAD.decode(data).map_err(|_| Unreadable::Damaged),
        Ok(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
