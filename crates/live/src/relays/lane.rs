//! One table at one relay: what the relay holds of it, and what became of the latest post.

use super::{EventKind, Objection, PATIENCE};
use crate::table::gather;
use crate::{Millis, SharedTable};

/// A relay may say that it has a post a moment before it can give it back.
const SECOND_LOOK: Millis = 1_500;

/// Why a table uses a relay.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Purpose {
    /// The invitation names it.
    #[default]
    Named,
    /// It is on the site's list, where devices meet if the named ones fail.
    Spare,
    /// It is named, and may hold events of the former kind.
    Former,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Access {
    #[default]
    Untried,
    /// It has been read to the end since the socket opened, so what it holds is known.
    Read,
    Lost,
    Denied,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Unanswered,
    Accepted,
    /// A reading has begun since it was accepted, and should bring it back.
    Sought,
    /// It is sought again at this time.
    Missed(Millis),
}

struct Post {
    table: SharedTable,
    /// The edition of the greeting that rode on it.
    greeting: u32,
    stamp: u64,
    sent_at: Millis,
    fate: Fate,
}

#[derive(Default)]
pub(crate) struct Lane {
    pub address: String,
    pub purpose: Purpose,
    access: Access,
    /// The merger of the relay's messages, and of those in the reading that is under way.
    holds: Option<SharedTable>,
    reading: Option<SharedTable>,
    is_being_read: bool,
    /// The latest, until it has been read back.
    post: Option<Post>,
    /// A reading has lacked an accepted post, and none has come back since.
    has_missed: bool,
    /// The date of this device's message there. Only a later one replaces it.
    stamp: u64,
    objection: Option<Objection>,
    refusals: usize,
    rest_until: Millis,
    /// Another device has posted there.
    pub has_company: bool,
    /// Since when it has lacked something that this device knows.
    pub behind_since: Option<Millis>,
    /// When it last had anything new.
    pub news_at: Millis,
    /// The edition of the latest greeting that it accepted.
    greeted: u32,
}

impl Lane {
    pub fn new(address: String, purpose: Purpose) -> Self {
        Self { address, purpose, ..Self::default() }
    }

    pub fn kind(&self) -> EventKind {
        match self.purpose {
            Purpose::Named | Purpose::Spare => EventKind::Current,
            Purpose::Former => EventKind::Former,
        }
    }

    pub fn is_untried(&self) -> bool {
        self.access == Access::Untried
    }

    pub fn works(&self) -> bool {
        self.access == Access::Read && self.objection.is_none()
    }

    pub fn has_failed(&self) -> bool {
        !self.works() && !self.is_untried()
    }

    /// Why a relay that answers does not serve.
    pub fn objection(&self) -> Option<Objection> {
        match self.access {
            Access::Read => self.objection,
            Access::Denied => Some(Objection::Lasting),
            Access::Untried | Access::Lost => None,
        }
    }

    pub fn has_any(&self) -> bool {
        self.holds.is_some()
    }

    pub fn has(&self, table: &SharedTable) -> bool {
        self.holds.as_ref().is_some_and(|held| held.covers(table))
    }

    /// Whether the relay has this table, or at least says so.
    pub fn has_accepted(&self, table: &SharedTable) -> bool {
        self.has(table) || (self.posted_at(table).is_some() && !self.awaits_answer())
    }

    /// When the post that has not yet come back was sent, if it has all of this table.
    pub fn posted_at(&self, table: &SharedTable) -> Option<Millis> {
        self.post.as_ref().filter(|post| post.table.covers(table)).map(|post| post.sent_at)
    }

    /// Whether the relay is known to lack this table, and it is not on its way.
    pub fn needs(&self, table: &SharedTable) -> bool {
        self.access == Access::Read && !self.has(table) && self.posted_at(table).is_none()
    }

    pub fn greeted(&self) -> u32 {
        self.greeted
    }

    /// The edition of the latest greeting that it has accepted, or yet may.
    pub fn greeting_sent(&self) -> u32 {
        self.post.as_ref().map_or(self.greeted, |post| post.greeting)
    }

    pub fn takes_post(&self, now: Millis) -> bool {
        !self.awaits_answer() && now >= self.rest_until
    }

    /// Begins a post, and gives its date: of two in one second, a relay may keep the wrong one.
    /// A date that was never seen on the relay is not remembered, since the clock may have been wrong.
    pub fn post(&mut self, table: &SharedTable, greeting: u32, now: Millis, date: u64) -> u64 {
        let stamp = date.max(self.stamp.max(self.post.as_ref().map_or(0, |post| post.stamp)) + 1);
        self.post = Some(Post {
            table: table.clone(),
            greeting,
            stamp,
            sent_at: now,
            fate: Fate::Unanswered,
        });
        stamp
    }

    /// A relay that keeps nothing may still pass a turn on, and has not asked to be left alone.
    pub fn note_own_change(&mut self) {
        if self.objection == Some(Objection::NotKept) {
            self.rest_until = 0;
        }
    }

    /// There is nothing to try again once a friend's post has brought the relay level.
    pub fn forgive_if_level(&mut self, table: &SharedTable, now: Millis) {
        if self.objection.is_some() && now >= self.rest_until && self.has(table) {
            self.objection = None;
        }
    }

    pub fn forgive(&mut self) {
        (self.objection, self.refusals, self.rest_until) = (None, 0, 0);
    }

    /// Notes a sound message from the relay, and says whether it had news.
    pub fn note(&mut self, table: &SharedTable, own_stamp: Option<u64>) -> bool {
        self.has_company |= own_stamp.is_none();
        if let Some(stamp) = own_stamp {
            self.stamp = self.stamp.max(stamp);
            match self.post.as_ref().filter(|post| stamp >= post.stamp).map(|post| post.fate) {
                // An echo shows that it was passed on, and not that it was stored.
                Some(Fate::Unanswered | Fate::Accepted) => return false,
                Some(Fate::Sought | Fate::Missed(_)) => {
                    (self.post, self.has_missed, self.behind_since) = (None, false, None);
                    self.forgive();
                }
                None => {}
            }
        }
        let is_news = !self.has(table);
        gather(&mut self.holds, table);
        if self.is_being_read {
            gather(&mut self.reading, table);
        }
        is_news
    }

    pub(super) fn awaits_answer(&self) -> bool {
        self.post.as_ref().is_some_and(|post| post.fate == Fate::Unanswered)
    }

    pub(super) fn is_overdue(&self, now: Millis) -> bool {
        self.awaits_answer() && self.post.as_ref().is_some_and(|it| now >= it.sent_at + PATIENCE)
    }

    pub(super) fn accepted(&mut self) {
        if let Some(post) = self.post.as_mut().filter(|post| post.fate == Fate::Unanswered) {
            (post.fate, self.greeted) = (Fate::Accepted, post.greeting);
        }
    }

    /// A rate limit is the socket's to wait out, and is no failure.
    pub(super) fn refused(&mut self, objection: Objection, now: Millis) {
        self.post = None;
        self.objection = Some(objection).filter(|&it| it != Objection::RateLimited);
        if self.objection.is_some() {
            self.rest_until = now + objection.rest(self.refusals);
            self.refusals += 1;
        }
    }

    pub(super) fn wants_reading(&self, now: Millis) -> bool {
        (self.is_untried() && !self.is_being_read) || self.is_post_to_be_sought(now)
    }

    fn is_post_to_be_sought(&self, now: Millis) -> bool {
        self.post.as_ref().is_some_and(|post| match post.fate {
            Fate::Accepted => true,
            Fate::Missed(look_at) => now >= look_at,
            Fate::Unanswered | Fate::Sought => false,
        })
    }

    pub(super) fn begin_reading(&mut self, now: Millis) {
        (self.is_being_read, self.reading) = (true, None);
        let is_due = self.is_post_to_be_sought(now);
        if let Some(post) = self.post.as_mut().filter(|_| is_due) {
            post.fate = Fate::Sought;
        }
    }

    pub(super) fn end_reading(&mut self, now: Millis) {
        if !std::mem::take(&mut self.is_being_read) {
            return;
        }
        (self.access, self.holds) = (Access::Read, self.reading.take());
        if let Some(post) = self.post.as_mut().filter(|post| post.fate == Fate::Sought) {
            post.fate = Fate::Missed(now + SECOND_LOOK);
            if std::mem::replace(&mut self.has_missed, true) {
                self.greeted = 0;
                self.refused(Objection::NotKept, now);
            }
        }
    }

    pub(super) fn lose(&mut self) {
        (self.access, self.is_being_read, self.has_missed) = (Access::Lost, false, false);
        (self.holds, self.post, self.behind_since, self.stamp) = (None, None, None, 0);
    }

    pub(super) fn deny(&mut self) {
        self.lose();
        self.access = Access::Denied;
    }
}
