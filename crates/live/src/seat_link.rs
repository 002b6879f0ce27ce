//! The link by which a player takes their seats to another device.

use dungeon_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::Invitation;
use crate::chair::Tenure;
use crate::packing::{LINK_FORMAT, Unreadable, pack, unpack};

/// As with an invitation, whatever follows it is a chat app's.
const ENDING: &str = "/seat";

/// An invitation, with the seats that one device held when it was made. It works once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatLink {
    pub(crate) invitation: Invitation,
    pub(crate) seats: Vec<(Seat, Tenure)>,
    pub(crate) is_host: bool,
}

impl SeatLink {
    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// The end of its address.
    pub fn to_text(&self) -> String {
        pack(LINK_FORMAT, self) + ENDING
    }

    pub fn from_text(text: &str) -> Result<Self, Unreadable> {
        let (data, _) = text.rsplit_once(ENDING).ok_or(Unreadable::Damaged)?;
        let link: Self = unpack(LINK_FORMAT, data)?;
        link.invitation.check().map(|()| link)
    }
}
