//! What to do with each thing that a relay says.

use super::{Session, Status};
use crate::relay::Refusal;
use crate::{Millis, Notice, Order, REACTIONS, Report, SharedTable, Unreadable, message};

impl Session {
    /// Takes in a report from the relay that an [`Order`] gave this number.
    pub fn hear(&mut self, index: usize, report: Report<'_>, now: Millis) {
        self.now = now;
        let Some(relay) = self.relays.get_mut(index) else { return };
        match report {
            Report::Opened => relay.opened(),
            Report::Closed => relay.fail(now),
            Report::AllRead => relay.all_read(now),
            Report::Message { text, own_stamp } => match self.read(text) {
                Ok(table) => {
                    self.relays[index].note(&table, own_stamp, now);
                    self.relays[index].has_returned |= own_stamp.is_some();
                    self.merge(&table);
                }
                Err(Unreadable::Newer) => self.warn_once(Notice::NewerRelease),
                Err(Unreadable::Damaged) => {}
            },
            Report::AskRefused(reason) => {
                match Refusal::of(reason) {
                    Refusal::Lasting => relay.drop_for_good(),
                    _ => relay.fail(now),
                }
                self.orders.push((index, Order::Close));
            }
            Report::Accepted => self.accepted(index),
            Report::PostRefused(reason) => self.refused(index, Refusal::of(reason)),
        }
    }

    fn accepted(&mut self, index: usize) {
        let relay = &mut self.relays[index];
        relay.accepted(self.now);
        // Some relays send a post back to its author only when they are asked.
        if self.member.is_choosing_relays && !relay.has_returned {
            relay.hurry();
        }
    }

    fn refused(&mut self, index: usize, refusal: Refusal) {
        match refusal {
            Refusal::Duplicate => return self.accepted(index),
            Refusal::Lasting => return self.drop_relay(index),
            Refusal::RateLimited => self.schedule.note_rate_limit(self.now),
            Refusal::WrongDate => self.warn_once(Notice::ClockWrong),
            Refusal::Passing => {}
        }
        self.relays[index].refused(refusal, self.now);
    }

    pub(super) fn drop_relay(&mut self, index: usize) {
        self.relays[index].drop_for_good();
        self.orders.push((index, Order::Close));
    }

    /// A message's table, once all that this device would take from it has been checked.
    fn read(&self, text: &str) -> Result<SharedTable, Unreadable> {
        let invitation = &self.member.invitation;
        let theirs = message::read(invitation.id(), text)?;
        let ours = self.table();
        Unreadable::unless(ours.is_none_or(|ours| ours.chairs.len() == theirs.chairs.len()))?;
        for round in theirs.rounds.iter().filter(|round| ours.is_none_or(|ours| ours.wants(round)))
        {
            (self.check)(round, invitation.game_id(round.number))?;
        }
        Ok(theirs)
    }

    fn merge(&mut self, theirs: &SharedTable) {
        let is_live = self.status() == Status::Live;
        let Some(table) = &mut self.member.table else {
            self.member.table = Some(theirs.clone());
            self.revision += 1;
            return;
        };
        if table.covers(theirs) {
            return;
        }
        let before = table.clone();
        table.merge(theirs);
        let number = |table: &SharedTable| table.round().map_or(0, |round| round.number);
        if number(table) > number(&before) {
            self.notices.push(Notice::Rematch);
        }
        for ((seat, now), was) in table.seats().zip(&before.chairs) {
            // One that was sent while this device was away is stale.
            if is_live && now.reaction != was.reaction && now.reaction.1 < REACTIONS {
                self.notices.push(Notice::Reaction(seat, now.reaction.1));
            }
        }
        self.schedule.note_news();
        self.note_change(&before);
        self.tell_of_seats(&before);
    }
}
