//! What direct links mean for the relays. A room shares one rate limit, and needs some of it for
//! each new link. So while links reach everyone, the relays only keep the record.

use super::{PageSight, Session};
use crate::relays::{Lane, Purpose, Socket};
use crate::{Chair, Device, Millis, RelayOrder, SharedTable};

/// How far a relay may then fall behind, before and after one has complained of haste. Both leave
/// something over of two posts in three minutes.
const RECORD_LAG: Millis = 120_000;
const WARY_RECORD_LAG: Millis = 240_000;
/// How long a complaint is borne in mind.
const WARINESS: Millis = 600_000;
/// The devices of a room take turns this far apart, so that one post serves for all.
const TURN: Millis = 3_000;
/// The change's author may be posting it already.
const AUTHOR_FIRST: Millis = 1_000;

#[derive(Default)]
pub(super) struct Sparing {
    /// No relay has the table, because of a step within a turn or of news from a link.
    pub is_ahead: bool,
    /// The table has steps of this device's turn that it does not yet owe to the relays.
    pub has_loose_steps: bool,
    /// When the relays were last being spared.
    spared_at: Option<Millis>,
    is_spared: bool,
    wary_until: Millis,
    /// A table that is worth one try at one relay, from this time on.
    errand: Option<(SharedTable, Millis)>,
    /// The latest game's number and whether it is over, as last seen.
    stage: Option<(u32, bool)>,
}

impl Sparing {
    pub fn note_rate_limit(&mut self, now: Millis) {
        self.wary_until = now + WARINESS;
    }
}

impl Session {
    pub(super) fn is_wary(&self) -> bool {
        self.now < self.sparing.wary_until
    }

    /// Near a rate limit they are spared even while a phone sleeps, unless the game waits for it.
    /// It will need a post to link again.
    pub(super) fn spares_relays(&self) -> bool {
        let Some(mesh) = self.mesh().filter(|_| !self.member.has_left) else { return false };
        let next = self.table().and_then(|table| self.chair(table.round()?.next?));
        let awaited = next.filter(|chair| chair.bot().is_none()).and_then(Chair::holder);
        let can_wait = |&(device, _): &(Device, Millis)| {
            mesh.was_linked_with(device) && Some(device) != awaited
        };
        let can_all_wait = self.company.missing.iter().all(can_wait) && !mesh.has_outsider();
        self.reaches_everyone() || (self.is_wary() && mesh.is_linked() && can_all_wait)
    }

    /// Whether every device has this one's change, and the table has since moved on. Its latest
    /// author then sees to the relays.
    pub(super) fn is_relieved(&self) -> bool {
        self.company.is_delivered && !self.schedule.is_author
    }

    /// When to bring level a relay that has been behind since this time, and would otherwise be
    /// left for `wait`.
    pub(super) fn catch_up_at(&self, lane: &Lane, since: Millis, wait: Millis) -> Millis {
        let Sparing { is_ahead, is_spared, spared_at, .. } = self.sparing;
        if is_spared {
            let lag = if self.is_wary() { WARY_RECORD_LAG } else { RECORD_LAG };
            since.max(lane.news_at) + lag + self.turn()
        } else if is_ahead {
            since.max(lane.news_at).max(spared_at.unwrap_or(0)) + wait
        } else {
            since.max(spared_at.unwrap_or(0)) + wait
        }
    }

    pub(super) fn note_step_within_turn(&mut self, is_worth_a_post: bool) {
        (self.sparing.is_ahead, self.sparing.has_loose_steps) = (true, true);
        if is_worth_a_post {
            self.plan_errand(0);
        }
    }

    pub(super) fn weigh_relays(&mut self) {
        let Some(table) = self.table() else { return };
        let is_held = self.lanes.iter().any(|lane| lane.has(table));
        let stage = table.round().map(|round| (round.number, round.next.is_none()));
        let own_round = table.round().filter(|round| round.by == self.member.device);
        let is_own_to_play = own_round.map(|it| it.next.is_some_and(|seat| self.acts_for(seat)));
        if self.sparing.has_loose_steps && is_own_to_play != Some(true) {
            self.sparing.has_loose_steps = false;
            // The seat has moved in the middle of its turn, and its new holder needs the steps.
            if is_own_to_play.is_some() {
                self.owe_table();
            }
        }
        self.sparing.is_ahead &= !is_held;

        let is_spared = self.spares_relays();
        let was_spared = std::mem::replace(&mut self.sparing.is_spared, is_spared);
        let is_new_stage = std::mem::replace(&mut self.sparing.stage, stage) != stage;
        if is_spared {
            self.sparing.spared_at = Some(self.now);
        }
        // A game's start and its end are recorded at once, as is all when somebody loses their link.
        let is_pressing = if is_spared { is_new_stage } else { was_spared };
        if is_pressing && !is_held {
            self.plan_errand(AUTHOR_FIRST + self.turn());
        }
    }

    /// Posts to one relay, if a greeting or an errand needs it and no other post has served.
    pub(super) fn run_errand(
        &mut self,
        sockets: &mut [Socket],
        sight: PageSight,
    ) -> Option<(usize, RelayOrder)> {
        // The whole room may be closing, so the latest change's author does not leave it to them.
        let is_last_author = self.company.own_revision == self.revision;
        if sight == PageSight::Vanishing && self.sparing.is_spared && is_last_author {
            self.plan_errand(0);
        }
        let (lanes, now) = (&self.lanes, self.now);
        let is_served = |table: &SharedTable| {
            lanes.iter().any(|it| it.has(table) || it.posted_at(table).is_some())
        };
        self.sparing.errand.take_if(|(table, _)| is_served(table));
        let sent = lanes.iter().map(Lane::greeting_sent).max().unwrap_or(0);
        let is_due = self.sparing.errand.as_ref().is_some_and(|&(_, at)| now >= at);
        if !is_due && !self.mesh().is_some_and(|mesh| mesh.wants_post(sent)) {
            return None;
        }
        let gives_way = !is_due && self.mesh().is_some_and(|mesh| mesh.can_give_way(sent));
        // Devices begin at different relays, so that a room's hails are spread over them all.
        let first = self.schedule.turn + (self.member.device % 60) as usize;
        let (index, place) = (first..first + lanes.len()).find_map(|index| {
            let (index, lane) = (index % lanes.len(), &lanes[index % lanes.len()]);
            let place = sockets.iter().position(|socket| socket.address == lane.address)?;
            let is_fit = lane.purpose != Purpose::Former && self.is_target(lane) && lane.works();
            let is_free = lane.takes_post(now) && sockets[place].takes_post(now);
            (is_fit && is_free && (!gives_way || sockets[place].is_calm(now)))
                .then_some((index, place))
        })?;
        self.sparing.errand = None;
        self.schedule.turn += 1;
        Some((place, self.send(index, &mut sockets[place])?))
    }

    fn plan_errand(&mut self, delay: Millis) {
        self.sparing.errand = self.table().map(|table| (table.clone(), self.now + delay));
    }

    /// How long this device leaves it to the others to do what any of them could.
    fn turn(&self) -> Millis {
        match self.mesh().filter(|mesh| mesh.is_linked()) {
            Some(mesh) => mesh.rank() * TURN,
            None => self.member.device % TURN,
        }
    }
}
