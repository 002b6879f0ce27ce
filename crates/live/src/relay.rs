//! One relay: whether it answers, what it holds, and when it may be troubled again.

use crate::table::gather;
use crate::{Millis, SharedTable};

/// A relay that takes longer than this to open, or to answer, is taken to be gone.
const PATIENCE: Millis = 8_000;
const FIRST_RECONNECTION: Millis = 500;
const LONGEST_RECONNECTION: Millis = 15_000;
/// Two rests of this length and its double outlast a limit of 8 posts a minute.
const FIRST_REST: Millis = 2_600;
const LONGEST_REST: Millis = 16_000;
/// A quiet relay is read again, in case it dropped a message, forgot one or has silently gone.
const FIRST_REREADING: Millis = 8_000;
const LONGEST_REREADING: Millis = 60_000;

/// What the transport must do with a relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Connect(String),
    /// No report follows, not even [`Report::Closed`].
    Close,
    /// Asks for the table's messages: those stored, and those to come.
    Ask,
    /// Replaces this device's message. `stamp` is its date, in seconds since 1970.
    Post {
        text: String,
        stamp: u64,
    },
}

/// What the transport heard from a relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report<'a> {
    Opened,
    Closed,
    /// A decrypted message. One that this device posted comes with its date.
    Message {
        text: &'a str,
        own_stamp: Option<u64>,
    },
    /// All that was stored has been sent.
    AllRead,
    /// The relay ended the subscription, for this reason.
    AskRefused(&'a str),
    /// These two answer the latest post only.
    Accepted,
    PostRefused(&'a str),
}

/// What a relay's reason means for trying again. The prefixes are those of NIP-01 and NIP-42.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Duplicate,
    RateLimited,
    WrongDate,
    Lasting,
    Passing,
}

impl Refusal {
    pub fn of(reason: &str) -> Self {
        let is_about_date = ["created_at", "creation date", "timestamp", "future", "expired"]
            .iter()
            .any(|word| reason.contains(word));
        match reason.split(':').next().unwrap_or_default() {
            "duplicate" => Self::Duplicate,
            "rate-limited" => Self::RateLimited,
            _ if is_about_date => Self::WrongDate,
            "pow" | "blocked" | "restricted" | "auth-required" | "mute" => Self::Lasting,
            _ => Self::Passing,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Socket {
    Closed { until: Millis },
    Opening { deadline: Millis },
    Idle { ask_at: Millis },
    Reading { deadline: Millis },
    Dropped,
}

struct Post {
    table: SharedTable,
    stamp: u64,
    sent_at: Millis,
}

pub(crate) struct Relay {
    pub address: String,
    socket: Socket,
    /// It has been read to the end since it opened, so what it holds is known.
    is_read: bool,
    /// The merger of its messages, and of those in the reading that is under way.
    holds: Option<SharedTable>,
    reading: Option<SharedTable>,
    post: Option<Post>,
    /// The date of this device's message there. Only a later one replaces it.
    stamp: u64,
    rest_until: Millis,
    /// Each of these counts a run, and lengthens a wait.
    failures: u32,
    refusals: u32,
    quiet_readings: u32,
    /// It refused the last post for more than its haste.
    is_refusing: bool,
    /// It has sent back a message of this device's.
    pub has_returned: bool,
    /// Since when it has lacked something that this device knows.
    pub behind_since: Option<Millis>,
}

fn doubled(first: Millis, times: u32, longest: Millis) -> Millis {
    (first << times.min(16)).min(longest)
}

impl Relay {
    pub fn new(address: String) -> Self {
        Self {
            address,
            socket: Socket::Closed { until: 0 },
            is_read: false,
            holds: None,
            reading: None,
            post: None,
            stamp: 0,
            rest_until: 0,
            failures: 0,
            refusals: 0,
            quiet_readings: 0,
            is_refusing: false,
            has_returned: false,
            behind_since: None,
        }
    }

    pub fn works(&self) -> bool {
        self.is_read && !self.is_refusing
    }

    pub fn has_failed(&self) -> bool {
        self.failures > 0 || self.is_refusing || self.socket == Socket::Dropped
    }

    pub fn has(&self, table: &SharedTable) -> bool {
        self.holds.as_ref().is_some_and(|held| held.covers(table))
    }

    pub fn can_post(&self, now: Millis) -> bool {
        self.is_read && self.post.is_none() && now >= self.rest_until
    }

    /// When the post that awaits an answer was sent, if it has all of this table.
    pub fn posted_at(&self, table: &SharedTable) -> Option<Millis> {
        self.post.as_ref().filter(|post| post.table.covers(table)).map(|post| post.sent_at)
    }

    /// What keeps the socket open and the reading fresh.
    pub fn upkeep(&mut self, now: Millis) -> Option<Order> {
        let is_late = matches!(self.socket, Socket::Opening { deadline } | Socket::Reading { deadline } if now >= deadline)
            || self.post.as_ref().is_some_and(|post| now >= post.sent_at + PATIENCE);
        if is_late {
            self.fail(now);
            return Some(Order::Close);
        }
        match self.socket {
            Socket::Closed { until } if now >= until => {
                self.socket = Socket::Opening { deadline: now + PATIENCE };
                Some(Order::Connect(self.address.clone()))
            }
            Socket::Idle { ask_at } if now >= ask_at => {
                (self.socket, self.reading) = (Socket::Reading { deadline: now + PATIENCE }, None);
                Some(Order::Ask)
            }
            _ => None,
        }
    }

    /// Cuts short the wait before the next connection or reading.
    pub fn hurry(&mut self) {
        if let Socket::Closed { until: at } | Socket::Idle { ask_at: at } = &mut self.socket {
            *at = 0;
        }
    }

    pub fn opened(&mut self) {
        if let Socket::Opening { .. } = self.socket {
            self.socket = Socket::Idle { ask_at: 0 };
        }
    }

    pub fn all_read(&mut self, now: Millis) {
        if let Socket::Reading { .. } = self.socket {
            let wait = doubled(FIRST_REREADING, self.quiet_readings, LONGEST_REREADING);
            self.socket = Socket::Idle { ask_at: now + wait };
            self.holds = self.reading.take();
            self.quiet_readings += 1;
            (self.is_read, self.failures) = (true, 0);
        }
    }

    pub fn fail(&mut self, now: Millis) {
        if self.socket != Socket::Dropped {
            let wait = doubled(FIRST_RECONNECTION, self.failures, LONGEST_RECONNECTION);
            self.failures += 1;
            self.shut(Socket::Closed { until: now + wait });
        }
    }

    pub fn drop_for_good(&mut self) {
        self.shut(Socket::Dropped);
    }

    fn shut(&mut self, socket: Socket) {
        (self.socket, self.is_read, self.quiet_readings) = (socket, false, 0);
        // A post that was never answered may have been stored all the same.
        self.stamp = self.stamp.max(self.post.take().map_or(0, |post| post.stamp));
        (self.holds, self.behind_since) = (None, None);
    }

    /// Notes a sound message that the relay holds.
    pub fn note(&mut self, table: &SharedTable, own_stamp: Option<u64>, now: Millis) {
        if let (false, Socket::Idle { ask_at }) = (self.has(table), &mut self.socket) {
            (*ask_at, self.quiet_readings) = (now + FIRST_REREADING, 0);
        }
        gather(&mut self.holds, table);
        if let Socket::Reading { .. } = self.socket {
            gather(&mut self.reading, table);
        }
        self.stamp = self.stamp.max(own_stamp.unwrap_or(0));
    }

    /// Begins a post, and gives its date: of two in one second, a relay may keep the wrong one.
    pub fn post(&mut self, table: &SharedTable, now: Millis, date: u64) -> u64 {
        let stamp = date.max(self.stamp + 1);
        self.post = Some(Post { table: table.clone(), stamp, sent_at: now });
        stamp
    }

    pub fn accepted(&mut self, now: Millis) {
        if let Some(post) = self.post.take() {
            self.note(&post.table, Some(post.stamp), now);
            (self.refusals, self.is_refusing, self.behind_since) = (0, false, None);
        }
    }

    pub fn refused(&mut self, refusal: Refusal, now: Millis) {
        if self.post.take().is_some() {
            self.rest_until = now + doubled(FIRST_REST, self.refusals, LONGEST_REST);
            self.refusals += 1;
            self.is_refusing = refusal != Refusal::RateLimited;
        }
    }
}
