//! What pages tell each other about their links, through the relays and over the links themselves.

use serde::{Deserialize, Serialize};

use crate::Device;
use crate::packing::{pack, unpack};

const FORMAT: u32 = 1;
/// Room for the descriptions in one greeting, of which a usual one takes 600.
pub(super) const DESCRIPTION_BYTES: usize = 5_000;

/// A device during one visit. A reload or a second tab is another page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Page {
    pub device: Device,
    pub visit: u64,
}

/// It names a link at both ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct OfferId {
    pub page: Page,
    pub number: u32,
}

/// An offer, or another page's answer to it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Signal {
    pub from: Page,
    pub offer: OfferId,
    pub description: String,
}

impl Signal {
    pub fn is_offer(&self) -> bool {
        self.from == self.offer.page
    }
}

/// It rides on each of a page's posts: offers that anyone may answer, and its own answers.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Greeting {
    pub from: Page,
    /// It rises whenever there is more to tell.
    pub edition: u32,
    /// The edition in which the page last asked for a link.
    pub hail: u32,
    /// It has a link, which shows that links can be made at this table.
    pub is_linked: bool,
    /// By the sender's clock, so it only suggests whom to try first.
    pub date: u64,
    pub signals: Vec<Signal>,
}

/// The first line of all that is sent over a link. A table's message may follow.
#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    /// Of the sender's table.
    pub digest: u64,
    /// The pages with which the sender is linked.
    pub peers: Vec<Page>,
    /// A signal, and the page that it is for: the receiver, or one of its peers.
    pub signal: Option<(Page, Signal)>,
}

impl Greeting {
    pub fn to_text(&self) -> String {
        pack(FORMAT, self)
    }

    pub fn from_text(text: &str) -> Option<Self> {
        unpack(FORMAT, text).ok()
    }
}

impl Header {
    pub fn before(&self, message: &str) -> String {
        pack(FORMAT, self) + "\n" + message
    }

    pub fn split_from(text: &str) -> Option<(Self, &str)> {
        let (header, message) = text.split_once('\n')?;
        Some((unpack(FORMAT, header).ok()?, message))
    }
}

/// FNV-1a. Tables that have merged are written alike, so it shows whether a peer lacks anything.
pub(super) fn digest(message: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    message.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
