//! The one link that lets friends find a table and read its messages.

use dungeon_engine::Random;
use serde::{Deserialize, Serialize};

use crate::packing::{LINK_FORMAT, Unreadable, pack, unpack};

/// The most relays that an invitation names.
pub const MOST_RELAYS: usize = 4;
const LONGEST_ADDRESS: usize = 120;
/// It ends the text, so that a chat app cannot take the data's last character for punctuation.
const ENDING: &str = "/join";

/// The list that came with the release whose invitations did not say where their relays came from.
const FORMER_LIST: [&str; 8] = [
    "wss://nos.lol",
    "wss://nostr.robosats.org",
    "wss://nostr.stakey.net",
    "wss://nostr.red5d.dev",
    "wss://relay.degmods.com",
    "wss://relay.nostr.dev.br",
    "wss://relay.routstr.com",
    "wss://relay.layer.systems",
];

/// Where a table's relays came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RelaySource {
    SiteList,
    /// The host named them, and so wants no other contacted.
    Given,
    /// The invitation was made in format 1, which did not say.
    Format1,
}

/// A table's id, its secret and its relays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    id: [u8; 8],
    secret: [[u8; 8]; 2],
    pub(crate) relays: Vec<String>,
    source: RelaySource,
}

/// The id, the secret and the relays.
pub(crate) type InvitationOfFormat1 = ([u8; 8], [[u8; 8]; 2], Vec<String>);

impl Invitation {
    /// `entropy` must be unguessable.
    pub fn new(entropy: [u64; 3], relays: Vec<String>, source: RelaySource) -> Self {
        let [id, low, high] = entropy.map(u64::to_le_bytes);
        Self { id, secret: [low, high], relays, source }
    }

    pub(crate) fn from_format_1((id, secret, relays): InvitationOfFormat1) -> Self {
        Self { id, secret, relays, source: RelaySource::Format1 }
    }

    /// The table's id. It is no secret: an ordinary link to the first game has it too.
    pub fn id(&self) -> u64 {
        u64::from_le_bytes(self.id)
    }

    /// The id of the table's first game, 0, or of a rematch.
    pub fn game_id(&self, round: u32) -> u64 {
        self.id().wrapping_add(round.into())
    }

    /// What the messages' key and tag are made from.
    pub fn secret(&self) -> &[u8] {
        self.secret.as_flattened()
    }

    pub fn relays(&self) -> &[String] {
        &self.relays
    }

    /// Its relays, if the host named them.
    pub fn given_relays(&self) -> &[String] {
        if self.source == RelaySource::Given { &self.relays } else { &[] }
    }

    /// Whether the table may also meet on the relays of the site's list.
    pub fn may_use_site_list(&self) -> bool {
        match self.source {
            RelaySource::SiteList => true,
            RelaySource::Given => false,
            RelaySource::Format1 => self.relays.iter().all(|relay| FORMER_LIST.contains(&&**relay)),
        }
    }

    pub(crate) fn is_of_format_1(&self) -> bool {
        self.source == RelaySource::Format1
    }

    /// A seed that every device at the table has, and nobody else.
    pub(crate) fn shared_seed(&self, game_id: u64) -> u64 {
        Random::stream(u64::from_le_bytes(self.secret[0]), game_id).seed()
    }

    /// The end of an invitation's address.
    pub fn to_text(&self) -> String {
        let data = match self.source {
            RelaySource::Format1 => pack(1, &(self.id, self.secret, &self.relays)),
            RelaySource::SiteList | RelaySource::Given => pack(LINK_FORMAT, self),
        };
        data + ENDING
    }

    /// Whatever a chat app adds after the text is ignored.
    pub fn from_text(text: &str) -> Result<Self, Unreadable> {
        let (data, _) = text.rsplit_once(ENDING).ok_or(Unreadable::Damaged)?;
        let invitation =
            unpack(1, data).map(Self::from_format_1).or_else(|_| unpack(LINK_FORMAT, data))?;
        invitation.check().map(|()| invitation)
    }

    pub(crate) fn check(&self) -> Result<(), Unreadable> {
        let are_addresses = self.relays.iter().all(|relay| is_relay_address(relay));
        Unreadable::unless(are_addresses && !self.relays.is_empty())
    }
}

/// Whether this is a WebSocket address, of characters that hide nothing from whoever reads it.
pub fn is_relay_address(text: &str) -> bool {
    let rest = text.strip_prefix("wss://").or(text.strip_prefix("ws://")).unwrap_or_default();
    text.len() <= LONGEST_ADDRESS
        && rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
        && rest.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_~:/[]".contains(&byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_relays(relays: &[&str]) -> Invitation {
        Invitation::new(
            [1, 2, 3],
            relays.iter().map(|&relay| relay.into()).collect(),
            RelaySource::Given,
        )
    }

    #[test]
    fn an_invitation_opens_with_punctuation_after_it() {
        let invitation = with_relays(&["wss://a.example", "ws://127.0.0.1:7447"]);
        for tail in ["", ".", ")!", "%22"] {
            assert_eq!(
                Invitation::from_text(&(invitation.to_text() + tail)),
                Ok(invitation.clone())
            );
        }
    }

    #[test]
    fn an_invitation_cut_anywhere_is_refused() {
        let text = with_relays(&["wss://a.example"]).to_text();
        for end in 0..text.len() {
            assert_eq!(Invitation::from_text(&text[..end]), Err(Unreadable::Damaged), "{end}");
        }
    }

    #[test]
    fn a_table_of_format_1_may_use_the_sites_list_only_if_it_drew_on_the_list_of_that_time() {
        let may_use = |relays| {
            Invitation { source: RelaySource::Format1, ..with_relays(relays) }.may_use_site_list()
        };
        assert!(may_use(&FORMER_LIST[1..3]));
        assert!(!may_use(&[FORMER_LIST[0], "wss://ours.example"]));
    }

    #[test]
    fn a_later_version_is_named_as_such() {
        assert_eq!(Invitation::from_text("3/AAAA/join"), Err(Unreadable::Newer));
    }

    #[test]
    fn an_invitation_names_only_websocket_addresses() {
        let wrong: [&[&str]; 5] = [
            &[],
            &["https://a.example"],
            &["wss://"],
            &["wss://good.example@bad.example"],
            &["wss://a.example/<b>"],
        ];
        for relays in wrong {
            let text = with_relays(relays).to_text();
            assert_eq!(Invitation::from_text(&text), Err(Unreadable::Damaged), "{relays:?}");
        }
    }
}
