//! One adventurer's sheet.

use crate::crawl::map::routes::Trail;
use crate::crawl::map::{START, Space};
use crate::crawl::tables::{Ability, Class, Deck, Magic, Prize, Supply, TraitSet, Weapon};

/// The spaces that Boots of Speed let anyone walk.
pub const BOOTS_MOVES: u8 = 6;

const HAS_PRIZES: u32 = 1 << 23;
const MAGIC_SHIFT: u32 = 24;
const SWORD_SHIFT: u32 = 30;

const fn magic_bit(magic: Magic) -> u32 {
    1 << (MAGIC_SHIFT + magic as u32)
}

/// An adventurer as the whole table sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Adventurer {
    class: Class,
    traits: TraitSet,
    pub(crate) at: Space,
    pub(crate) trail: Trail,
    /// One bit for each secret door that this player has opened or passed.
    pub(crate) doors: u32,
    pub(crate) mix: [u8; 3],
    /// 0 for a class without supplies, and for a new adventurer until their first turn.
    pub(crate) limit: u8,
    pub(crate) lost_turns: u8,
    pub(crate) caged: bool,
    pub(crate) safe_turns: u8,
    /// Where a Thief attacked on his previous turn, if that monster still lives, or Start.
    pub(crate) mark: Space,
    /// Sums up the prizes held, in one word so that a position stays within a kilobyte. From the
    /// lowest bit: their gold, whether there are any, each kind of magic, and the best sword.
    holdings: u32,
}

impl Adventurer {
    pub(crate) const fn new(class: Class, traits: TraitSet) -> Self {
        Self {
            class,
            traits,
            at: START,
            trail: Trail::NONE,
            doors: 0,
            mix: [0; 3],
            limit: 0,
            lost_turns: 0,
            caged: false,
            safe_turns: 0,
            mark: START,
            holdings: 0,
        }
    }

    /// The class that they play, or that theirs was made from.
    pub const fn class(&self) -> Class {
        self.class
    }

    /// How their class plays.
    #[inline(always)]
    pub const fn traits(&self) -> TraitSet {
        self.traits
    }

    /// The space of their pawn.
    pub const fn at(&self) -> Space {
        self.at
    }

    /// What their prizes are worth.
    pub const fn gold(&self) -> u32 {
        self.holdings & (HAS_PRIZES - 1)
    }

    /// Whether they hold any prize, even one that is worth nothing.
    pub const fn has_prizes(&self) -> bool {
        self.holdings & HAS_PRIZES != 0
    }

    /// Whether they hold a prize of this kind.
    pub const fn has(&self, magic: Magic) -> bool {
        self.holdings & magic_bit(magic) != 0
    }

    /// What their best sword adds to an attack by hand: 0 if they have none or cannot use it.
    pub fn sword_bonus(&self) -> u8 {
        if self.traits.has(Ability::UsesSwords) { (self.holdings >> SWORD_SHIFT) as u8 } else { 0 }
    }

    /// The spaces that they may walk in a turn.
    pub fn allowance(&self) -> u8 {
        if self.has(Magic::Boots) { self.traits.moves.max(BOOTS_MOVES) } else { self.traits.moves }
    }

    /// Each of their class's supplies, with how many they hold.
    pub fn supplies(&self) -> impl Iterator<Item = (Supply, u8)> + use<> {
        self.traits.supplies().zip(self.mix)
    }

    /// How many they hold of one supply.
    pub fn supply(&self, supply: Supply) -> u8 {
        self.slot(supply).map_or(0, |slot| self.mix[slot])
    }

    /// How many supplies they hold in all.
    pub const fn supply_count(&self) -> u8 {
        self.mix[0] + self.mix[1] + self.mix[2]
    }

    /// How many supplies they may hold; 0 until they are equipped.
    pub const fn supply_limit(&self) -> u8 {
        self.limit
    }

    /// False for a new adventurer with supplies, which are filled as their first turn begins.
    pub fn is_equipped(&self) -> bool {
        (self.limit > 0) | (self.traits.supply_kinds() == 0)
    }

    /// The turns that they have still to miss.
    pub const fn lost_turns(&self) -> u8 {
        self.lost_turns
    }

    /// Whether they are missing those turns in a cage.
    pub const fn is_caged(&self) -> bool {
        self.caged
    }

    /// How many of their turns must end before they can be ambushed again.
    pub const fn safe_turns(&self) -> u8 {
        self.safe_turns
    }

    /// Whether they know a secret door, by its place in the map's list.
    pub const fn knows_door(&self, door: usize) -> bool {
        door < 32 && self.doors >> door & 1 != 0
    }

    /// Whether a Thief's attack on the monster in this space would be stealthy.
    pub fn is_stealthy_at(&self, space: Space) -> bool {
        self.traits.has(Ability::Thieving) && self.mark != space
    }

    /// Whether they have what it takes to strike in this way.
    pub fn can_use(&self, weapon: Weapon) -> bool {
        match weapon.supply() {
            Some(supply) => self.supply(supply) > 0,
            None => {
                weapon == Weapon::Hand
                    || (self.traits.has(Ability::StrikesTwice) && self.sword_bonus() > 0)
            }
        }
    }

    /// The secret doors that they cannot pass without a roll.
    pub(crate) const fn shut_doors(&self) -> u32 {
        if self.has(Magic::SecretDoorCard) { 0 } else { !self.doors }
    }

    /// Takes away a prize's power, in a view, and leaves its gold.
    pub(super) const fn set_aside(&mut self, magic: Magic) {
        self.holdings &= !magic_bit(magic);
    }

    /// The spell that would take them to another chamber, if they hold one.
    pub fn teleport(&self) -> Option<Supply> {
        [Supply::Teleport, Supply::Transference].into_iter().find(|&spell| self.supply(spell) > 0)
    }

    pub(crate) fn slot(&self, supply: Supply) -> Option<usize> {
        self.traits.slot(supply)
    }

    /// Puts the pawn on a space that it did not walk to, so that it has no trail.
    pub(crate) fn jump_to(&mut self, space: Space) -> Space {
        self.trail = Trail::NONE;
        std::mem::replace(&mut self.at, space)
    }

    pub(crate) fn forget_prizes(&mut self) {
        self.holdings = 0;
    }

    pub(crate) fn count_prize(&mut self, deck: &Deck, prize: Prize) {
        let held =
            (self.holdings + deck.gold(prize)) | HAS_PRIZES | prize.magic().map_or(0, magic_bit);
        let with_its_sword =
            held & !(3 << SWORD_SHIFT) | u32::from(prize.sword_bonus()) << SWORD_SHIFT;
        self.holdings = held.max(with_its_sword);
    }
}
