//! What to do with a message.

use super::{Session, Status};
use crate::relays::Purpose;
use crate::{Millis, Notice, REACTIONS, SharedTable, Unreadable, message};

impl Session {
    /// Takes in a message that came along a lane, and says whether it was new there.
    pub(crate) fn receive(
        &mut self,
        lane: usize,
        text: &str,
        own_stamp: Option<u64>,
        now: Millis,
    ) -> bool {
        self.now = now;
        match self.read(text) {
            Ok(table) => {
                self.schedule.is_former_told |=
                    self.lanes[lane].purpose == Purpose::Former && message::is_current(text);
                let is_news = self.lanes[lane].note(&table, own_stamp);
                if is_news {
                    self.lanes[lane].news_at = now;
                }
                self.merge(&table);
                if let Some((mesh, greeting)) =
                    self.company.mesh.as_mut().zip(message::greeting_in(text))
                {
                    mesh.hear_greeting(greeting, self.lanes[lane].works(), now);
                }
                return is_news;
            }
            Err(cause) => self.note_unreadable(cause),
        }
        false
    }

    /// Takes in a message that came over a direct link.
    pub(super) fn receive_directly(&mut self, text: &str) {
        match self.read(text) {
            Ok(table) => {
                self.sparing.is_ahead |= self.table().is_some_and(|ours| !ours.covers(&table));
                self.merge(&table);
            }
            Err(cause) => self.note_unreadable(cause),
        }
    }

    fn note_unreadable(&mut self, cause: Unreadable) {
        if cause == Unreadable::Newer && !std::mem::replace(&mut self.has_met_newer_release, true) {
            self.notices.push(Notice::NewerRelease);
        }
    }

    /// A message's table, once all that this device would take from it has been checked.
    fn read(&self, text: &str) -> Result<SharedTable, Unreadable> {
        let invitation = &self.member.invitation;
        let theirs = message::read(invitation.id(), text)?;
        let ours = self.table();
        Unreadable::unless(ours.is_none_or(|ours| ours.is_laid_like(&theirs)))?;
        for round in theirs.rounds.iter().filter(|round| ours.is_none_or(|ours| ours.wants(round)))
        {
            (self.check)(round, invitation.game_id(round.number))?;
        }
        Ok(theirs)
    }

    fn merge(&mut self, theirs: &SharedTable) {
        let is_live = self.status() == Status::Live || self.is_linked();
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
            if is_live
                && now.id == was.id
                && now.reaction != was.reaction
                && now.reaction.1 < REACTIONS
            {
                self.notices.push(Notice::Reaction(seat, now.reaction.1));
            }
        }
        self.schedule.note_news();
        self.note_change(&before);
        self.tell_of_seats(&before);
        self.note_stage(false);
    }
}
