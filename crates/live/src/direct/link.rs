//! One peer connection, from its offer to its last message.

use super::signals::{Header, OfferId, Page, Signal};
use crate::Millis;

/// A phone that is suspended closes nothing, so each end speaks at least this often.
const HEARTBEAT: Millis = 2_000;
/// A link that has been silent for this long is not relied on.
const QUIET: Millis = 6_000;
/// It is kept for longer, since one that comes back costs no post.
const LOST: Millis = 60_000;
/// How long a description, an answer or the opening is waited for.
const PATIENCE: Millis = 15_000;
/// A change's author sends it at once. Others pass it on to a peer that still lacks it after this.
const PASSING_ON: Millis = 400;

/// How a link's offer and answer travel.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Route {
    Relays,
    Peers,
}

pub(super) struct Link {
    pub number: u32,
    pub offer: OfferId,
    /// `None` for a standing offer, which anyone may answer.
    pub peer: Option<Page>,
    pub route: Route,
    pub stage: Stage,
    /// Since when its next stage has been expected. Nothing is, until it has been posted.
    pub waits_since: Option<Millis>,
}

pub(super) enum Stage {
    Describing,
    /// Greetings have it from this edition on.
    Described {
        description: String,
        edition: u32,
    },
    Opening,
    Open(Talk),
}

/// What the two ends of an open link have told each other.
#[derive(Default)]
pub(super) struct Talk {
    heard_at: Millis,
    their_digest: u64,
    pub their_peers: Vec<Page>,
    speak_at: Millis,
    told_digest: u64,
    told_peers: Vec<Page>,
    sent_digest: u64,
    differs_since: Option<Millis>,
    /// The latest revision of this device's table that the peer is known to have had.
    pub level_at: Option<u64>,
}

/// This device's table, ready to be sent.
#[derive(Default)]
pub(super) struct Outgoing {
    pub revision: Option<u64>,
    pub message: String,
    pub digest: u64,
    /// Its latest change was made here.
    pub is_own: bool,
}

impl Link {
    /// Its talk, while it can be relied on.
    pub fn working(&self, now: Millis) -> Option<&Talk> {
        match &self.stage {
            Stage::Open(talk) if now < talk.heard_at + QUIET => Some(talk),
            _ => None,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Open(_))
    }

    pub fn has_expired(&self, now: Millis) -> bool {
        match &self.stage {
            Stage::Open(talk) => now >= talk.heard_at + LOST,
            _ => self.waits_since.is_some_and(|since| now >= since + PATIENCE),
        }
    }

    pub fn open(&mut self, now: Millis) {
        if !self.is_open() {
            self.stage = Stage::Open(Talk { heard_at: now, ..Talk::default() });
        }
    }

    /// What a greeting says of it.
    pub fn signal(&self, from: Page) -> Option<Signal> {
        let Stage::Described { description, .. } = &self.stage else { return None };
        let signal = Signal { from, offer: self.offer, description: description.clone() };
        (self.route == Route::Relays).then_some(signal)
    }

    /// Whether it is an answer that no greeting up to this edition had.
    pub fn is_answer_after(&self, posted: u32) -> bool {
        let is_later = matches!(self.stage, Stage::Described { edition, .. } if edition > posted);
        is_later && self.route == Route::Relays && self.peer.is_some()
    }

    pub fn hear(&mut self, header: &Header, now: Millis) {
        if let Stage::Open(talk) = &mut self.stage {
            (talk.heard_at, talk.their_digest) = (now, header.digest);
            talk.their_peers.clone_from(&header.peers);
        }
    }

    /// What to send now, if anything.
    pub fn speak(&mut self, own: &Outgoing, peers: &[Page], now: Millis) -> Option<String> {
        let works = self.working(now).is_some();
        let Stage::Open(talk) = &mut self.stage else { return None };
        let is_level = talk.their_digest == own.digest;
        if is_level {
            talk.level_at = own.revision;
        }
        let lacks = works && !is_level && talk.sent_digest != own.digest;
        let since = talk.differs_since.unwrap_or(now);
        let sends_table = lacks && (own.is_own || now >= since + PASSING_ON);
        talk.differs_since = (lacks && !sends_table).then_some(since);
        if sends_table {
            talk.sent_digest = own.digest;
        } else if now < talk.speak_at && talk.told_digest == own.digest && talk.told_peers == peers
        {
            return None;
        }
        (talk.speak_at, talk.told_digest) = (now + HEARTBEAT, own.digest);
        talk.told_peers = peers.to_vec();
        let header = Header { digest: own.digest, peers: peers.to_vec(), signal: None };
        Some(header.before(if sends_table { &own.message } else { "" }))
    }
}
