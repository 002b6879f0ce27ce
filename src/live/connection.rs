//! One table's session, joined to storage and to the views that follow it.

use dungeon_live::{Check, Membership, Notice, Outage, Session, SharedTable, Status, check};

use super::memberships;
use crate::browser::clock;
use crate::route::{Kind, with_game};

/// A screen that was away is told no more than this.
const MOST_NOTICES: usize = 5;

/// All that a view can learn from a session, in brief. Views are woken only when it changes.
#[derive(PartialEq)]
struct Outline {
    revision: u64,
    status: Status,
    outage: Option<Outage>,
    is_sent: bool,
    can_begin: bool,
    acts_for: Vec<bool>,
}

pub struct Connection {
    pub kind: Kind,
    pub session: Session,
    /// Those that no game's screen has shown yet.
    pub notices: Vec<Notice>,
    /// How many components are using it.
    pub users: u32,
    outline: Option<Outline>,
}

impl Connection {
    pub fn new(kind: Kind, member: Membership) -> Self {
        let check = with_game!(kind, G => check::<G> as Check);
        let session = Session::glance(member, check, clock::seconds());
        Self { kind, session, notices: Vec::new(), users: 0, outline: None }
    }

    pub fn id(&self) -> u64 {
        self.session.membership().invitation().id()
    }

    /// Stores what has changed. Says whether a view may be stale.
    pub fn keep_up(&mut self) -> bool {
        let revision = self.outline.as_ref().map_or(0, |outline| outline.revision);
        if self.session.revision() != revision {
            memberships::store(self.kind, self.session.membership());
        }
        let is_told = self.session.is_sent() || self.session.is_left_alone();
        if is_told && self.session.membership().has_left() {
            memberships::forget_if_left(self.kind, self.id());
        }

        let session = &mut self.session;
        let seats = session.table().into_iter().flat_map(SharedTable::seats);
        let outline = Some(Outline {
            revision: session.revision(),
            status: session.status(),
            outage: session.outage(),
            is_sent: session.is_sent(),
            can_begin: session.can_begin(),
            acts_for: seats.map(|(seat, _)| session.acts_for(seat)).collect(),
        });
        let notices = session.take_notices();
        let has_changed = outline != self.outline || !notices.is_empty();
        self.outline = outline;
        self.notices.extend(notices);
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
        has_changed
    }

    /// Whether it is done with: nothing shows it, and it has nothing to send. Only a change that was
    /// made on this page waits for relays that have failed.
    pub fn is_idle(&self) -> bool {
        let session = &self.session;
        let has_failed = session.status() == Status::Offline && !session.has_unsent_change();
        self.users == 0 && (session.is_sent() || session.is_left_alone() || has_failed)
    }
}
