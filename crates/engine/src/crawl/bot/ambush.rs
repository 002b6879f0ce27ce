//! What an ambush is worth, in turns.

use super::fight::Fighter;
use crate::Seat;
use crate::crawl::state::{Crawl, Position};
use crate::crawl::tables::Weapon;

/// What being hit does to someone, on average.
struct Wound {
    /// The chance that it does anything.
    tells: f32,
    /// The gold that passes to the striker.
    gold: f32,
    /// The turns by which it sets them back.
    turns: f32,
}

fn wound(game: &Crawl, victim: &Fighter) -> Wound {
    let (loss, held) = (victim.losses[0], victim.player.gold() as f32);
    let dropped = (victim.drop_price * victim.pace).min(held);
    let depth = f32::from(game.map().level(victim.player.at));
    Wound {
        tells: loss.dropped + loss.routed,
        gold: loss.dropped * dropped + loss.routed * held,
        turns: loss.turns
            + loss.dropped * victim.drop_price
            + loss.routed * (1. + depth + held / victim.pace),
    }
}

/// Two players who might come to blows.
pub(super) struct Duel<'a> {
    game: &'a Crawl,
    seats: [Seat; 2],
    fighters: [Fighter<'a>; 2],
    /// What a turn lost by the rival is worth, in the first player's turns.
    spite: f32,
}

impl<'a> Duel<'a> {
    pub fn new(game: &'a Crawl, view: &Position, seats: [Seat; 2], spite: f32) -> Self {
        let fighters = seats.map(|seat| Fighter::new(game, view, seat));
        Self { game, seats, fighters, spite }
    }

    /// What one blow by the first player (0) or the rival (1) gains the first, and its chance to tell.
    pub fn blow(&self, by: usize, weapon: Weapon, surprise: bool) -> (f32, f32) {
        let (striker, victim) = (&self.fighters[by], &self.fighters[1 - by]);

        let hit =
            striker.player.blow_at(self.seats[1 - by], &victim.player, weapon, surprise).chance();
        let wound = wound(self.game, victim);
        let spent = if weapon.supply().is_some() { striker.supply_price } else { 0. };
        let (gained, lost) = (hit * wound.gold / striker.pace - spent, hit * wound.turns);
        let worth = if by == 0 { gained + self.spite * lost } else { -lost - self.spite * gained };
        (worth, hit * wound.tells)
    }

    /// What an ambush by the first player (0) or the rival (1) gains the first, blow back included.
    pub fn ambush(&self, by: usize, weapon: Weapon) -> f32 {
        let (worth, tells) = self.blow(by, weapon, true);
        let answered = if weapon.is_ranged() { 0. } else { 1. - tells };
        worth + answered * self.blow(1 - by, Weapon::Hand, false).0
    }

    /// The first player's best weapon for an ambush, and what it gains.
    pub fn best_ambush(&self, may_cast: bool) -> (f32, Weapon) {
        let mut best = (f32::MIN, Weapon::Hand);
        for weapon in Weapon::ALL {
            if self.fighters[0].player.can_use(weapon) && (may_cast || !weapon.is_ranged()) {
                let worth = self.ambush(0, weapon);
                if worth > best.0 {
                    best = (worth, weapon);
                }
            }
        }
        best
    }
}
