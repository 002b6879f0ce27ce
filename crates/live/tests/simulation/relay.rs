//! A relay, with the limits and the faults that public ones have.

use std::collections::BTreeMap;
use std::rc::Rc;

use dungeon_live::{Device, EventKind, Millis};

/// The date at which every simulation begins.
pub const EPOCH: u64 = 1_800_000_000;
/// How many seconds ahead of the true date an event may be.
const MOST_AHEAD: u64 = 900;

#[derive(Clone)]
pub struct Event {
    pub table: u64,
    pub kind: EventKind,
    pub author: Device,
    pub stamp: u64,
    pub text: Rc<str>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Temper {
    #[default]
    Sound,
    /// It closes every connection at once.
    Dead,
    /// It answers nothing at all.
    Silent,
    /// It accepts a post, and does nothing with it.
    Swallows,
    /// It accepts a post and passes it on, but does not store it.
    OnlyForwards,
    RefusesPosts(&'static str),
    RefusesAsks(EventKind, &'static str),
}

/// It is for all devices together, as if they shared a room and so an address.
#[derive(Clone, Copy)]
pub enum Limit {
    PerMinute(usize),
    /// Ten posts, and two more every three minutes.
    Trickle,
}

#[derive(Default)]
pub struct Relay {
    pub temper: Temper,
    pub events: BTreeMap<(u64, EventKind, Device), Event>,
    /// When each connection was made, and each post, whatever became of them.
    pub connections: Vec<Millis>,
    pub posts: Vec<Millis>,
    admitted: Vec<Millis>,
    spent: u64,
    refills: u64,
}

impl Relay {
    /// Stores an event or not, and says whether to pass it on, or else why it is refused.
    pub fn take(
        &mut self,
        event: &Event,
        limit: Option<Limit>,
        now: Millis,
    ) -> Result<bool, &'static str> {
        match self.temper {
            Temper::RefusesPosts(reason) => return Err(reason),
            Temper::Swallows => return Ok(false),
            Temper::OnlyForwards => return Ok(true),
            Temper::Sound | Temper::Dead | Temper::Silent | Temper::RefusesAsks(..) => {}
        }
        if limit.is_some_and(|limit| !self.admits(limit, now)) {
            return Err("rate-limited: slow down");
        }
        if event.stamp > EPOCH + now / 1000 + MOST_AHEAD {
            return Err("invalid: created_at too late");
        }
        let address = (event.table, event.kind, event.author);
        if self.events.get(&address).is_some_and(|held| held.stamp >= event.stamp) {
            return Err("replaced: have newer event");
        }
        self.events.insert(address, event.clone());
        Ok(true)
    }

    fn admits(&mut self, limit: Limit, now: Millis) -> bool {
        self.admitted.retain(|&then| now < then + 60_000);
        let refills = now / 180_000;
        self.spent = self.spent.saturating_sub(2 * (refills - self.refills));
        self.refills = refills;
        let has_room = match limit {
            Limit::PerMinute(most) => self.admitted.len() < most,
            Limit::Trickle => self.spent < 10,
        };
        if has_room {
            self.admitted.push(now);
            self.spent += 1;
        }
        has_room
    }
}
