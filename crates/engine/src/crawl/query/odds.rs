//! The exact chances of a fight.

use crate::crawl::tables::{
    Attack, Deck, Loss, Losses, Monster, MonsterCard, Row, TraitSet, Weapon,
};

/// What may come of one attack, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// Taking the prize, by a kill or a theft.
    pub win: f64,
    /// Being killed.
    pub killed: f64,
    /// Dropping anything, death included.
    pub drop: f64,
    /// Missing a turn, death included.
    pub miss_turn: f64,
}

impl Deck {
    /// The [odds](MonsterCard::odds) against one of its monsters.
    pub fn odds(&self, traits: TraitSet, monster: Monster) -> Odds {
        self.card(monster).odds(traits)
    }
}

impl MonsterCard {
    /// A first attack on it, with no magic.
    pub fn first_attack(&self, traits: TraitSet, weapon: Weapon) -> Attack {
        Attack::on_card(self, traits, Monster::UNDEALT, weapon, 0, true)
    }

    /// The odds of a first attack by hand, with no magic and some prizes held.
    pub fn odds(&self, traits: TraitSet) -> Odds {
        let attack = self.first_attack(traits, Weapon::Hand);
        let table = Losses { traits, armor: false, stealthy: attack.is_stealthy() };
        let (hits, all) = attack.fraction();
        let after_miss = |sort: fn(Loss) -> bool| {
            f64::from((all - hits) * table.ways(sort)) / f64::from(all * 36)
        };
        Odds {
            win: f64::from(hits) / f64::from(all),
            killed: after_miss(|loss| loss.row == Row::Killed),
            drop: after_miss(Loss::drops),
            miss_turn: after_miss(|loss| loss.misses_turn),
        }
    }
}
