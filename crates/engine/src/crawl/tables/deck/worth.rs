//! What a deck's gold comes to for each class, and the targets.

use super::Deck;
use crate::crawl::limits::{LEVELS, SMALLEST_PRIZE};
use crate::crawl::map::Size;
use crate::crawl::tables::ability::Ability;
use crate::crawl::tables::attack::Attack;
use crate::crawl::tables::class::Class;
use crate::crawl::tables::made::MadeClass;
use crate::crawl::tables::prize::{Magic, PRIZE_CARD_COUNT, PRIZE_CARDS, Prize, cards_of_level};
use crate::crawl::tables::stacks::Stacks;
use crate::crawl::tables::supply::Weapon;
use crate::crawl::tables::traits::{ASCETIC_GOLD_LIMIT, TraitSet};

impl TraitSet {
    /// Whether it picks this prize up.
    pub fn takes(self, deck: &Deck, prize: Prize) -> bool {
        !self.has(Ability::Ascetic)
            || (deck.gold(prize) <= ASCETIC_GOLD_LIMIT && prize.magic() != Some(Magic::Armor))
    }

    /// What a prize adds to its gold, when it comes upon one.
    pub(crate) fn gain(self, deck: &Deck, prize: Prize) -> u32 {
        if self.takes(deck, prize) { deck.gold(prize) } else { 0 }
    }
}

impl Deck {
    /// The gold that one of the ten needs in a new game. Tuned targets hold whatever `even` says.
    pub fn target(&self, class: Class, size: Size, even: bool) -> u32 {
        match self.targets() {
            Some(targets) => size.scale_in_steps(targets[class.index()], self.grain()),
            None => class.target(size, even),
        }
    }

    /// The same for any class: its own target, or else its base's.
    pub fn target_of(&self, class: &MadeClass, size: Size, even: bool) -> u32 {
        class.target.unwrap_or_else(|| self.target(class.base, size, even))
    }

    /// The round figure that most prizes are multiples of. A finer target would only look odd.
    pub(crate) fn grain(&self) -> u32 {
        let divides_most = |&grain: &u32| {
            let whole = PRIZE_CARDS.iter().filter(|it| self.gold(it.printed).is_multiple_of(grain));
            3 * whole.count() >= 2 * PRIZE_CARD_COUNT
        };
        [SMALLEST_PRIZE, 100, 50, 25, 10, 5].into_iter().find(divides_most).unwrap_or(1)
    }

    /// All its gold, against the standard cards'.
    pub(crate) fn wealth(&self) -> f32 {
        let total = |deck: &Self| PRIZE_CARDS.iter().map(|it| deck.gold(it.printed)).sum::<u32>();
        total(self) as f32 / total(Self::standard()) as f32
    }

    /// The gold that a class can expect under all the monsters that it can beat with no sword.
    pub(crate) fn within_reach(&self, traits: TraitSet, stacks: &Stacks) -> u32 {
        let can_beat = |&monster: &_| {
            let mut weapons = Weapon::ALL.into_iter().filter(|&weapon| traits.wields(weapon));
            weapons.any(|it| Attack::by(self, traits, monster, it, 0, true).lowest_roll() <= 12)
        };
        let on_level = |level: u8| {
            let prizes = cards_of_level(level).filter(|&card| stacks.prizes[card]);
            let gold: u32 = prizes.map(|card| traits.gain(self, PRIZE_CARDS[card].printed)).sum();
            let monsters = || stacks.monsters(level).iter().filter_map(|card| card.monster());
            gold * monsters().filter(can_beat).count() as u32 / monsters().count() as u32
        };
        (1..=LEVELS as u8).map(on_level).sum()
    }
}
