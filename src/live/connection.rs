//! One table's session, joined to storage and to the views that follow it.

use dungeon_live::{
    Chair, ChairId, Check, Linking, Membership, Millis, Notice, Outage, Session, SharedTable,
    Status, check,
};

use super::{direct, memberships};
use crate::browser::clock;
use crate::route::{Kind, with_game};

/// A screen that was away is told no more than this.
const MOST_NOTICES: usize = 5;
/// Direct links outlast the moment between one screen and the next, since a new one costs a post.
const LINGERING: Millis = 5_000;

/// All that a view can learn from a session, in brief. Views are woken only when it changes.
#[derive(PartialEq)]
struct Outline {
    revision: u64,
    status: Status,
    outage: Option<Outage>,
    is_sent: bool,
    is_delivered: bool,
    direct: usize,
    linking: Linking,
    can_begin: bool,
    may_deal: bool,
    is_on_screen: bool,
    may_take_screen: bool,
    acts_for: Vec<bool>,
    chairs: Vec<ChairId>,
}

pub struct Connection {
    pub kind: Kind,
    pub session: Session,
    /// Those that no game's screen has shown yet.
    pub notices: Vec<Notice>,
    /// How many components are using it.
    pub users: u32,
    needed_at: Millis,
    outline: Option<Outline>,
}

impl Connection {
    pub fn new(kind: Kind, member: Membership) -> Self {
        let check = with_game!(kind, G => check::<G> as Check);
        let session = Session::glance(member, check, clock::seconds());
        Self { kind, session, notices: Vec::new(), users: 0, needed_at: 0, outline: None }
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
        self.gather_news()
    }

    /// Takes the session's notices, and says whether there is any news at all.
    fn gather_news(&mut self) -> bool {
        let session = &mut self.session;
        let seats = session.table().into_iter().flat_map(SharedTable::seats);
        let chairs = session.table().into_iter().flat_map(SharedTable::chairs);
        let chairs: Vec<_> = chairs.map(Chair::id).collect();
        // News of whoever had a seat must not be told under the name of a newcomer who has it now.
        if self.outline.as_ref().is_some_and(|outline| outline.chairs != chairs) {
            self.notices.retain(|&notice| notice == Notice::NewerRelease);
        }
        let outline = Some(Outline {
            revision: session.revision(),
            status: session.status(),
            outage: session.outage(),
            is_sent: session.is_sent(),
            is_delivered: session.is_delivered(),
            direct: session.direct(),
            linking: session.linking(),
            can_begin: session.can_begin(),
            may_deal: session.may_deal(),
            is_on_screen: session.is_on_screen(),
            may_take_screen: session.may_take_screen(),
            acts_for: seats.map(|(seat, _)| session.acts_for(seat)).collect(),
            chairs,
        });
        let notices = session.take_notices();
        let has_changed = outline != self.outline || !notices.is_empty();
        self.outline = outline;
        self.notices.extend(notices);
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
        has_changed
    }

    /// Whether it is still wanted. If not, its direct links are closed.
    pub fn lasts(&mut self, now: Millis) -> bool {
        if !self.is_idle() {
            self.needed_at = now;
            return true;
        }
        let member = self.session.membership();
        let lingers =
            self.session.direct() > 0 && !member.has_left() && now < self.needed_at + LINGERING;
        if !lingers {
            direct::forget(member.device());
        }
        lingers
    }

    /// Whether it is done with: nothing shows it, and it has nothing to send. Only a change that was
    /// made on this page waits for relays that have failed.
    fn is_idle(&self) -> bool {
        let session = &self.session;
        let has_failed = session.status() == Status::Offline && !session.has_unsent_change();
        self.users == 0 && (session.is_sent() || session.is_left_alone() || has_failed)
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::race::Race;
    use dungeon_engine::{Record, Seat};
    use dungeon_live::{Invitation, RelaySource};

    use super::*;
    use crate::plan::{Plan, Planned};

    #[test]
    fn untold_news_of_a_seat_is_dropped_when_other_people_sit_down() {
        let table = SharedTable::new(String::new(), None, Vec::new()).shown_on(7, 2..=4);
        let invitation = Invitation::new([1, 2, 3], Vec::new(), RelaySource::Given);
        let session = Session::new(Membership::host(invitation, 8, table), |_, _| Ok(()));
        let (kind, notices) = (Kind::Race, vec![Notice::Left(Seat(1))]);
        let mut it = Connection { kind, session, notices, users: 1, needed_at: 0, outline: None };
        it.gather_news();
        (0..4).for_each(|_| it.session.enrol("", None));
        it.session.call(0, &[]);
        it.gather_news();
        assert_eq!(it.notices, [Notice::Left(Seat(1))]);

        let (plan, id) = (Plan::new(kind, Vec::new()), it.session.next_game_id());
        it.session
            .begin(&Record::new(id, Race::planned(&plan).unwrap(), plan.party(), None).unwrap());
        it.gather_news();
        assert_eq!(it.notices, []);
    }
}
