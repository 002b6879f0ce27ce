//! Which device takes the next step, and how its steps reach the table.

use dungeon_engine::{Game, Record, Seat};

use super::{Session, Status};
use crate::following::{self, Followed};
use crate::{Chair, ChairId, Millis, Round, SharedTable};

/// How long the bots' device may be silent before the first seat's device stands in, and how much
/// longer each later seat's waits.
const SILENCE: Millis = 14_000;
const SILENCE_PER_SEAT: Millis = 2_000;
/// Room for the largest table with its latest few hundred steps.
const LINK_CHARS: usize = 4_000;

impl Session {
    /// Whether this device takes a seat's choices, dice and cards just now.
    pub fn acts_for(&self, seat: Seat) -> bool {
        // Until a relay has answered or failed, the table may be long out of date.
        if self.status() == Status::Connecting || self.changed_seats.has(seat) {
            return false;
        }
        match self.chair(seat) {
            Some(chair) if chair.bot().is_none() => self.owns(seat),
            _ => self.plays_bots() && !self.leaves_play_to_others(),
        }
    }

    /// Whether the latest game, as it was last sent, waits for a person on this device.
    pub fn is_own_turn(&self) -> bool {
        let next = self.round().and_then(|round| round.next);
        next.is_some_and(|seat| self.owns(seat) && self.chair(seat).and_then(Chair::bot).is_none())
    }

    /// What to use in place of fresh entropy for a seat's dice and choices. Every device has the
    /// same for a bot, so two that both play the bots nearly always play them alike.
    pub fn entropy(&self, game_id: u64, seat: Seat) -> Option<u64> {
        let invitation = &self.member.invitation;
        let fixed = self.table()?.seed.filter(|_| game_id == invitation.id());
        fixed.or(self.chair(seat)?.bot().map(|_| invitation.shared_seed(game_id)))
    }

    /// The id that [`Session::begin`] expects of the first game, or of a rematch.
    pub fn next_game_id(&self) -> u64 {
        self.member.invitation.game_id(self.next_number())
    }

    /// Begins the first game or a rematch, unless this device only watches. It plays the bots,
    /// since it alone is known to be there.
    pub fn begin<G: Game>(&mut self, record: &Record<G>) {
        if !self.may_arrange() || record.id() != self.next_game_id() {
            return;
        }
        let entrants = if self.is_called() { self.lineup() } else { Vec::new() };
        let lineup = match self.table() {
            Some(table) if entrants.is_empty() => table.chair_ids(),
            _ => entrants.iter().map(|entrant| entrant.id).collect(),
        };
        if lineup.len() != record.party().players.len() {
            return;
        }
        let round = self.round_from(self.next_number(), lineup, &mut record.clone());
        self.edit(&mut |table| {
            table.enter(&round);
            table.chairs.iter_mut().for_each(|chair| chair.is_in_play = true);
            for (chair, entrant) in table.chairs.iter_mut().zip(&entrants) {
                chair.recast(entrant.player.clone());
            }
        });
    }

    /// Whether a record has steps that have not been shared.
    pub fn lacks<G: Game>(&self, record: &Record<G>) -> bool {
        self.held(record.id()).is_some_and(|held| {
            // A game that was begun at the same moment with other players is not the table's.
            record.step_count() > held.steps as usize
                && record.party().players.len() == held.lineup.len()
        })
    }

    /// Sends the steps that the table lacks, which can then no longer be undone. Call it when the
    /// turn passes, or another seat must answer.
    pub fn share<G: Game>(&mut self, record: &mut Record<G>) {
        if let Some(held) = self.held(record.id()).filter(|_| self.lacks(record)) {
            record.note_handover();
            let round = self.round_from(held.number, held.lineup.clone(), record);
            self.offer(&round);
        }
    }

    /// Brings this device's copy of a game level with the table's, and seats the table's players.
    pub fn follow<G: Game>(&mut self, record: &mut Record<G>) -> Followed<G> {
        let Some(held) = self.held(record.id()) else { return Followed::default() };
        let number = held.number;
        let theirs = Record::from_link(&held.link);
        let followed = theirs.map(|theirs| following::follow(record, theirs)).unwrap_or_default();
        if let Some(step) = followed.parted_at {
            self.edit(&mut |table| table.clash = table.clash.max(Some((number, step as u32))));
            self.share(record);
        }
        following::seat(record, self.table().map(SharedTable::players).unwrap_or_default());
        self.member.mark(record);
        followed
    }

    /// The table's latest game, for a device that has no copy of it.
    pub fn latest_game<G: Game>(&self) -> Option<Record<G>> {
        let mut record = Record::from_link(&self.round()?.link).ok()?;
        record.note_handover();
        self.member.mark(&mut record);
        Some(record)
    }

    fn round(&self) -> Option<&Round> {
        self.table()?.round()
    }

    fn next_number(&self) -> u32 {
        self.table().map_or(0, SharedTable::next_number)
    }

    pub(super) fn held(&self, game_id: u64) -> Option<&Round> {
        let number = self.member.round_of(game_id)?;
        self.table()?.rounds.iter().find(|round| round.number == number)
    }

    pub(super) fn round_from<G: Game>(
        &self,
        number: u32,
        lineup: Vec<ChairId>,
        record: &mut Record<G>,
    ) -> Round {
        self.member.mark(record);
        Round {
            number,
            steps: record.step_count() as u32,
            next: record.actor().seat(),
            by: self.member.device,
            lineup,
            tokens: record.party().players.iter().map(|player| player.token).collect(),
            link: record.to_link(LINK_CHARS),
        }
    }

    fn offer(&mut self, round: &Round) {
        let can_wait = self.is_announced() || self.schedule.is_holding_back();
        self.edit(&mut |table| table.enter_played(round));
        if can_wait && round.next.is_some_and(|seat| self.acts_for(seat)) {
            self.schedule.hold_back(self.now);
        }
    }

    fn plays_bots(&self) -> bool {
        self.round().is_some_and(|round| {
            round.by == self.member.device
                // Steps that are not yet sent may have led from this device's seat to a bot's.
                || self.is_own_turn()
                || self.bots_from == Some((round.number, round.steps))
        })
    }

    pub(super) fn claim_bots(&mut self) {
        self.bots_from = self.round().map(|round| (round.number, round.steps));
    }

    pub(super) fn take_over_bots(&mut self) {
        if self.status() != Status::Live && !self.is_linked() {
            self.silent_since = self.now;
        }
        let Some(table) = self.table().filter(|_| self.may_arrange()) else { return };
        // A host with no seat waits longest.
        let place = self.own_seats().next().map_or(table.chairs.len(), Seat::index);
        let next = self.round().and_then(|round| self.chair(round.next?));
        let by = self.round().map(|round| round.by);
        let has_left =
            table.chairs.iter().any(|chair| chair.is_left() && chair.tenure.device == by);
        let patience = if has_left { 0 } else { SILENCE } + SILENCE_PER_SEAT * place as Millis;
        if next.and_then(Chair::bot).is_some() && self.now >= self.silent_since + patience {
            self.claim_bots();
        }
    }
}
