//! All that the devices share, and the one rule by which two copies of it merge.

use dungeon_engine::{Party, Player, Seat};
use serde::{Deserialize, Serialize};

use crate::{Chair, Device, Unreadable};

/// How many different reactions there are.
pub const REACTIONS: u8 = 6;

/// Checks a round's link as any link is checked, and that it is the game with this id.
pub type Check = fn(&Round, u64) -> Result<(), Unreadable>;

/// One game at a table, as far as it has been sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// 0 for the first game, and one more for each rematch.
    pub number: u32,
    pub steps: u32,
    /// The seat that must act, until the game is over.
    pub next: Option<Seat>,
    /// The device that took the last step, and so plays the bots.
    pub(crate) by: Device,
    /// It is text already, so a message carries it beside the packed data.
    #[serde(skip)]
    pub(crate) link: String,
}

impl Round {
    /// The copy that has gone further stands. Of two as long, the one from the higher device does.
    fn rank(&self) -> impl Ord + '_ {
        (self.number, self.steps, self.by, &self.link)
    }
}

/// The seats, and the game once it has begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedTable {
    /// The query of the host's setup address. It is dropped when the game begins.
    pub(crate) setup: String,
    /// The first game's dice, if the host fixed them.
    pub(crate) seed: Option<u64>,
    pub(crate) chairs: Vec<Chair>,
    /// The latest game, then the one before it, whose end a sleeping device may have missed.
    pub(crate) rounds: Vec<Round>,
    /// The round and the step at which two devices last went different ways.
    pub(crate) clash: Option<(u32, u32)>,
}

impl SharedTable {
    pub fn new(setup: String, seed: Option<u64>, chairs: Vec<Chair>) -> Self {
        Self { setup, seed, chairs, rounds: Vec::new(), clash: None }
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
        Party::of(self.chairs.iter().map(|chair| chair.player.clone())).players
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        (0..).map(Seat).zip(&self.chairs)
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|(_, chair)| chair.is_free()).map(|(seat, _)| seat)
    }

    /// Whether merging `other` into this table would change nothing.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.clash >= other.clash
            && self.chairs.iter().zip(&other.chairs).all(|(ours, theirs)| ours.covers(theirs))
            && other.rounds.iter().all(|round| !self.wants(round))
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.clash = self.clash.max(other.clash);
        for (ours, theirs) in self.chairs.iter_mut().zip(&other.chairs) {
            ours.merge(theirs);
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

    pub(crate) fn enter(&mut self, round: &Round) {
        if self.wants(round) {
            self.rounds.retain(|held| held.number != round.number);
            let place = self.rounds.partition_point(|held| held.number > round.number);
            self.rounds.insert(place, round.clone());
            self.rounds.truncate(2);
            self.setup.clear();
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
mod tests {
    use dungeon_engine::{Random, Skill};

    use super::*;

    fn any_table(random: &mut Random) -> SharedTable {
        let player = |bot| Player { name: "Jo".into(), bot, token: 0 };
        let mut table = SharedTable::new(
            "seats".into(),
            None,
            vec![Chair::new(player(None), "".into(), None); 2],
        );
        for _ in 0..random.below(12) {
            let [number, steps, by] = [4, 3, 3].map(|bound| random.below(bound));
            let chair = &mut table.chairs[random.below(2) as usize];
            match random.below(11) {
                0 => chair.set_bot((steps == 0).then_some(Skill::Normal)),
                1 => chair.reaction = (steps, by as u8),
                2 => table.clash = Some((number, steps)),
                3 => chair.hand_to((steps > 0).then_some(by.into())),
                4 => chair.ask(by.into()),
                5 => chair.close_request(),
                6 => chair.leave(),
                7 => chair.played = steps,
                8 => chair.is_in_play = true,
                _ => table.enter(&Round {
                    number,
                    steps,
                    next: None,
                    by: by.into(),
                    link: "".into(),
                }),
            }
        }
        table
    }

    fn merged(tables: &[&SharedTable]) -> Option<SharedTable> {
        let mut known = None;
        tables.iter().for_each(|table| gather(&mut known, table));
        known
    }

    #[test]
    fn tables_merge_alike_in_any_order_however_often() {
        let mut random = Random::new(1);
        for _ in 0..5_000 {
            let [a, b, c] = [(); 3].map(|()| any_table(&mut random));
            let all = merged(&[&a, &b, &c]);
            assert_eq!(merged(&[&c, &a, &b, &a, &c]), all);
            assert_eq!(merged(&[&b, &merged(&[&c, &a]).unwrap()]), all);
            assert_eq!(a.covers(&b), merged(&[&a, &b]).as_ref() == Some(&a));
        }
    }
}
