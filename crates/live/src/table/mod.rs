//! All that the devices share, and the one rule by which two copies of it merge.

mod lineup;
mod screen;

use dungeon_engine::{Party, Player, Seat, TOKENS};
use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::{Chair, ChairId, Device, Round};
use screen::SharedScreen;

/// How many different reactions there are.
pub const REACTIONS: u8 = 6;

/// The seats, and the game once it has begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedTable {
    /// The query of the host's setup address. It is dropped when the game begins.
    pub(crate) setup: String,
    /// How many times that has been changed.
    setup_version: u32,
    /// The first game's dice, if the host fixed them.
    pub(crate) seed: Option<u64>,
    /// The latest game's seats, or those that the setup listed.
    pub(crate) chairs: Vec<Chair>,
    /// Every other chair, in order.
    pub(crate) bench: Vec<Chair>,
    pub(crate) call: Option<Call>,
    /// The latest game, then the one before it, whose end a sleeping device may have missed.
    pub(crate) rounds: Vec<Round>,
    /// The round and the step at which two devices last went different ways.
    pub(crate) clash: Option<(u32, u32)>,
    /// A table has one from the start, or never.
    pub(crate) screen: Option<SharedScreen>,
}

impl SharedTable {
    pub fn new(setup: String, seed: Option<u64>, mut chairs: Vec<Chair>) -> Self {
        (0..).zip(&mut chairs).for_each(|(number, chair)| chair.id = ChairId { number, maker: 0 });
        let (bench, rounds) = Default::default();
        Self {
            setup,
            setup_version: 0,
            seed,
            chairs,
            bench,
            call: None,
            rounds,
            clash: None,
            screen: None,
        }
    }

    /// The query of the host's setup address, until the game begins.
    pub fn setup(&self) -> &str {
        &self.setup
    }

    pub fn chairs(&self) -> &[Chair] {
        &self.chairs
    }

    /// The latest game, unless the table is still a lobby.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.first()
    }

    /// Each seat's player, with names that differ.
    pub fn players(&self) -> Vec<Player> {
        let mut players = Party::of(self.chairs.iter().map(|chair| chair.player.clone())).players;
        let tokens = self.round().into_iter().flat_map(|round| &round.tokens);
        players.iter_mut().zip(tokens).for_each(|(player, &token)| player.token = token);
        players
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        (0..).map(Seat).zip(&self.chairs)
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|(_, chair)| chair.is_free()).map(|(seat, _)| seat)
    }

    /// Those of the seats, and then the others.
    pub fn all_chairs(&self) -> impl Iterator<Item = &Chair> {
        self.chairs.iter().chain(&self.bench)
    }

    /// Each device that holds or awaits a seat, and the shared screen.
    pub fn devices(&self) -> Vec<Device> {
        let mut devices = Vec::from_iter(self.screen_device());
        for holder in self.all_chairs().filter_map(Chair::holder) {
            if !devices.contains(&holder) {
                devices.push(holder);
            }
        }
        devices
    }

    pub(crate) fn find(&self, id: ChairId) -> Option<&Chair> {
        self.all_chairs().find(|chair| chair.id == id)
    }

    pub(crate) fn find_mut(&mut self, id: ChairId) -> Option<&mut Chair> {
        self.chairs.iter_mut().chain(&mut self.bench).find(|chair| chair.id == id)
    }

    /// Each seat's chair.
    pub(crate) fn chair_ids(&self) -> Vec<ChairId> {
        self.chairs.iter().map(Chair::id).collect()
    }

    pub(crate) fn add_chair(&mut self, maker: Device, player: Player) -> ChairId {
        let mut chair = Chair::new(player, String::new(), None);
        let id = ChairId { number: self.all_chairs().count() as u32, maker };
        chair.id = id;
        self.put_on_bench(chair);
        id
    }

    fn put_on_bench(&mut self, chair: Chair) {
        self.bench.insert(self.bench.partition_point(|other| other.id < chair.id), chair);
    }

    pub(crate) fn change_setup(&mut self, setup: &str) {
        if self.rounds.is_empty() && setup != self.setup {
            (self.setup_version, self.setup) = (self.setup_version.saturating_add(1), setup.into());
        }
    }

    fn has_setup_of(&self, other: &Self) -> bool {
        !self.rounds.is_empty()
            || (self.setup_version, &self.setup) >= (other.setup_version, &other.setup)
    }

    /// Whether it is as this program writes one, leaving its games' links aside.
    pub(crate) fn is_sound(&self) -> bool {
        let is_only = |chair: &Chair| self.all_chairs().filter(|it| it.id == chair.id).count() == 1;
        let is_seated = |round: &Round| {
            !round.lineup.is_empty()
                && round.tokens.iter().all(|&token| token < TOKENS)
                && round.lineup.iter().all(|&id| self.find(id).is_some())
        };
        (self.chairs.len()..=TOKENS.into()).contains(&self.most_seats())
            && (self.screen.is_some() || (!self.is_open() && self.bench.is_empty()))
            && self.all_chairs().all(|chair| chair.is_sound() && is_only(chair))
            && self.bench.is_sorted_by_key(Chair::id)
            && self.rounds.len() <= 2
            && self.rounds.windows(2).all(|pair| pair[0].number > pair[1].number)
            && self.rounds.iter().all(is_seated)
            && self.round().is_none_or(|round| round.lineup == self.chair_ids())
    }

    /// Whether merging `other` into this table would change nothing.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.clash >= other.clash
            && self.screen >= other.screen
            && self.call >= other.call
            && self.has_setup_of(other)
            && other.all_chairs().all(|it| self.find(it.id).is_some_and(|ours| ours.covers(it)))
            && other.rounds.iter().all(|round| !self.wants(round))
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.clash = self.clash.max(other.clash);
        self.screen = self.screen.max(other.screen);
        if self.call < other.call {
            self.call.clone_from(&other.call);
        }
        if !self.has_setup_of(other) {
            (self.setup_version, self.setup) = (other.setup_version, other.setup.clone());
        }
        for theirs in other.all_chairs() {
            match self.find_mut(theirs.id) {
                Some(ours) => ours.merge(theirs),
                None => self.put_on_bench(theirs.clone()),
            }
        }
        for round in &other.rounds {
            self.enter(round);
        }
    }

    /// Whether this copy of a game would replace or join those that the table has.
    pub(crate) fn wants(&self, round: &Round) -> bool {
        match self.rounds.iter().find(|held| held.number == round.number) {
            Some(held) => held.rank() < round.rank(),
            None => self.rounds.get(1).is_none_or(|oldest| oldest.number < round.number),
        }
    }

    /// Enters a round, and notes how far its device has played in the seats that it holds.
    pub(crate) fn enter_played(&mut self, round: &Round) {
        self.enter(round);
        for chair in self.chairs.iter_mut().filter(|chair| chair.holder() == Some(round.by)) {
            chair.played = chair.played.max(round.steps);
        }
    }

    pub(crate) fn enter(&mut self, round: &Round) {
        if self.wants(round) {
            self.rounds.retain(|held| held.number != round.number);
            let place = self.rounds.partition_point(|held| held.number > round.number);
            self.rounds.insert(place, round.clone());
            self.rounds.truncate(2);
            (self.setup_version, self.setup) = Default::default();
            if place == 0 && round.lineup != self.chair_ids() {
                self.seat_chairs(&round.lineup);
            }
        }
    }

    fn seat_chairs(&mut self, lineup: &[ChairId]) {
        std::mem::take(&mut self.chairs).into_iter().for_each(|chair| self.put_on_bench(chair));
        for &id in lineup {
            let place = self.bench.iter().position(|chair| chair.id == id);
            self.chairs.extend(place.map(|place| self.bench.remove(place)));
        }
    }
}

/// Merges a table into one that may not be known yet.
pub(crate) fn gather(known: &mut Option<SharedTable>, table: &SharedTable) {
    match known {
        Some(known) => known.merge(table),
        None => *known = Some(table.clone()),
    }
}

#[cfg(test)]
mod tests;
