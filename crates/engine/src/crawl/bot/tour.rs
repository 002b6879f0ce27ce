//! A round of rooms that ends at Start, with the chance of having enough gold after each.

use super::fight::{Fight, Fighter};
use super::survey::{Prospect, Purse};
use crate::crawl::limits::SMALLEST_PRIZE;
use crate::crawl::map::{START, Space};
use crate::crawl::tables::Ability;

/// The gold still needed is followed in at most this many units.
const UNITS: usize = 40;
/// The most rooms that one tour looks ahead to.
const MAX_STOPS: usize = 20;
/// A tour is long enough once the chance of still being short of gold is down to this.
const NEARLY_DONE: f32 = 0.1;

/// A round of rooms, or the first part of one. Its figures are averages, but for `short`.
#[derive(Clone, Copy)]
pub(super) struct Tour {
    /// Each site, Start for a refill included, with the turn of arrival.
    stops: [(Space, f32); MAX_STOPS],
    length: usize,
    pub visited: u128,
    pub turns: f32,
    pub shots: f32,
    /// The gold gained.
    pub gold: f32,
    /// The turns that dropping a prize would cost.
    pub drop_price: f32,
    /// The chance of no rout so far, and the turns that routs have cost.
    pub unrouted: f32,
    pub setback: f32,
    /// The chance of being each number of units short of the target, from 1.
    short: [f32; UNITS],
    unit: f32,
    /// The chance of being short at all, and by how much gold if so.
    pub hunting: f32,
    pub missing: f32,
    /// The worth of each way that the game has ended so far, by its chance.
    pub value: f32,
}

impl Tour {
    pub fn new(fighter: &Fighter) -> Self {
        let (player, mut short) = (&fighter.player, [0.; UNITS]);
        let least = SMALLEST_PRIZE as f32 * fighter.wealth;
        let unit = (fighter.need / least / UNITS as f32).ceil().max(1.) * least;
        short[((fighter.need / unit).ceil() as usize).clamp(1, UNITS) - 1] = 1.;
        let to_come = if player.is_equipped() { 0 } else { player.traits().supply_limit };
        Self {
            stops: [(START, 0.); MAX_STOPS],
            length: 0,
            visited: 0,
            turns: 0.,
            shots: fighter.shots() + f32::from(to_come),
            gold: 0.,
            drop_price: fighter.drop_price,
            unrouted: 1.,
            setback: 0.,
            short,
            unit,
            hunting: 1.,
            missing: fighter.need,
            value: 0.,
        }
    }

    pub fn stops(&self) -> &[(Space, f32)] {
        &self.stops[..self.length]
    }

    /// Where to go first: Start, if there is nowhere else.
    pub fn goal(&self) -> Space {
        self.stops[0].0
    }

    pub fn goes_on(&self) -> bool {
        self.hunting > NEARLY_DONE && self.length < MAX_STOPS
    }

    pub fn arrive(&mut self, site: Space, walk: f32) {
        self.turns += walk;
        self.stops[self.length] = (site, self.turns);
        self.length += 1;
        self.visited |= 1 << site.0;
    }

    /// The fight for a room, with supplies for as long as they last. A Bard rests for more.
    pub fn equipped_for(&self, prospect: &Prospect, fighter: &Fighter) -> Fight {
        let [bare, armed] = prospect.fights;
        let lacking = armed.spent - self.shots;
        if lacking <= 0. {
            armed
        } else if fighter.player.traits().has(Ability::RestsAnywhere) {
            Fight { turns: armed.turns + lacking, ..armed }
        } else {
            let supplied = self.shots / armed.spent;
            Fight::NONE.plus(supplied, armed).plus(1. - supplied, bare)
        }
    }

    /// Fights for a room. A rout only costs time, since what is lost can be won back.
    pub fn fight(&mut self, fighter: &Fighter, fight: Fight, prospect: &Prospect, purse: &Purse) {
        let (held, win) =
            (fighter.player.gold() as f32 + self.gold, fight.win / (1. - fight.routed));
        let hunt_left = (1. - (self.gold + prospect.gold) / fighter.need).max(0.);
        self.turns += fight.turns + fight.dropped * self.drop_price
            - fight.win * prospect.magic * hunt_left / fighter.pace;
        self.shots = (self.shots - fight.spent).max(0.);
        self.setback += fight.routed * fighter.rout_price(held, prospect.from_home);
        self.unrouted *= 1. - fight.routed;
        self.gold += win * prospect.gold;

        // A small prize shields the larger ones, until it is dropped in its turn.
        let small = 0.7 * prospect.gold / fighter.pace - self.drop_price;
        let cheaper = if held > 0. { small.min(0.) } else { small };
        self.drop_price += fight.win * cheaper + 0.5 * fight.dropped * small.max(0.);

        self.gain(win, prospect.lying, purse);
    }

    /// Adds, with this chance, some gold and one prize from a purse.
    fn gain(&mut self, chance: f32, gold: f32, purse: &Purse) {
        let mut before = [0.; 2 * UNITS];
        before[..UNITS].copy_from_slice(&self.short);
        self.short.iter_mut().for_each(|short| *short *= 1. - chance);
        for &(prize, share) in &purse.amounts {
            let units = (((prize + gold) / self.unit + 0.49) as usize).min(UNITS);
            for (short, earlier) in self.short.iter_mut().zip(&before[units..units + UNITS]) {
                *short += chance * share * earlier;
            }
        }
        let (mut hunting, mut units) = (0., 0.);
        for short in self.short.iter().rev() {
            hunting += short;
            units += hunting;
        }
        (self.hunting, self.missing) = (hunting, units * self.unit / hunting.max(0.001));
    }
}
