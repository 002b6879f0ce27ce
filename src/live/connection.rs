//! One table's session, joined to its sockets, the clock and storage.

use dungeon_engine::crawl::Crawl;
use dungeon_engine::race::Race;
use dungeon_live::{
    Membership, Millis, Notice, Order, Report, Session, SharedTable, Status, check,
};

use super::memberships;
use super::script::{Listener, Transport};
use crate::browser::clock;
use crate::route::Kind;

/// A screen that was away is told no more than this.
const MOST_NOTICES: usize = 5;

pub enum Sockets {
    Loading,
    /// The script could not be fetched, so every relay fails.
    Missing,
    Ready {
        transport: Transport,
        _listener: Listener,
    },
}

/// All that a view can learn from a session, in brief. Views are woken only when it changes.
#[derive(PartialEq)]
struct Outline {
    revision: u64,
    status: Status,
    is_sent: bool,
    can_begin: bool,
    acts_for: Vec<bool>,
}

pub struct Connection {
    pub kind: Kind,
    pub session: Session,
    pub sockets: Sockets,
    /// Those that no game's screen has shown yet.
    pub notices: Vec<Notice>,
    /// How many components are using it.
    pub users: u32,
    outline: Option<Outline>,
}

fn now() -> Millis {
    clock::millis() as Millis
}

impl Connection {
    pub fn new(kind: Kind, member: Membership) -> Self {
        let check = match kind {
            Kind::Race => check::<Race>,
            Kind::Crawl => check::<Crawl>,
        };
        let session = Session::new(member, check);
        Self {
            kind,
            session,
            sockets: Sockets::Loading,
            notices: Vec::new(),
            users: 0,
            outline: None,
        }
    }

    pub fn id(&self) -> u64 {
        self.session.membership().invitation().id()
    }

    /// Passes on a report, as `public/live/transport.js` words it.
    pub fn hear(&mut self, relay: usize, kind: &str, text: &str, own_stamp: Option<f64>) {
        let report = match kind {
            "opened" => Report::Opened,
            "message" => Report::Message { text, own_stamp: own_stamp.map(|stamp| stamp as u64) },
            "all-read" => Report::AllRead,
            "ask-refused" => Report::AskRefused(text),
            "accepted" => Report::Accepted,
            "post-refused" => Report::PostRefused(text),
            _ => Report::Closed,
        };
        self.session.hear(relay, report, now());
    }

    /// Stores what has changed and then carries out what is due. Says whether a view may be stale.
    pub fn work(&mut self) -> bool {
        let orders = match self.sockets {
            Sockets::Loading => Vec::new(),
            _ => self.session.poll(now(), clock::seconds()),
        };
        let revision = self.outline.as_ref().map_or(0, |outline| outline.revision);
        if self.session.revision() != revision {
            memberships::store(self.kind, self.session.membership());
        }
        orders.into_iter().for_each(|(relay, order)| self.obey(relay, order));

        let session = &mut self.session;
        let seats = session.table().into_iter().flat_map(SharedTable::seats);
        let outline = Some(Outline {
            revision: session.revision(),
            status: session.status(),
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

    fn obey(&mut self, relay: usize, order: Order) {
        let Sockets::Ready { transport, .. } = &self.sockets else {
            return self.session.hear(relay, Report::Closed, now());
        };
        match order {
            Order::Connect(address) => transport.connect(relay, &address),
            Order::Close => transport.close(relay),
            Order::Ask => transport.ask(relay),
            Order::Post { text, stamp } => transport.post(relay, &text, stamp as f64),
        }
    }

    /// Whether it can close: nothing shows it, and it has nothing to send.
    pub fn is_idle(&self) -> bool {
        self.users == 0 && (self.session.is_sent() || !self.session.membership().takes_part())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Sockets::Ready { transport, .. } = &self.sockets {
            transport.close_all();
        }
    }
}
