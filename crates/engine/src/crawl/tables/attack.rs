//! What a blow needs, and how likely it is to land.

use super::ability::Ability;
use super::deck::{Deck, MonsterCard};
use super::monster::{Column, DASH, Monster};
use super::readings::Readings;
use super::supply::Weapon;
use super::traits::{SPELL_NEEDS, TraitSet};
use crate::Seat;

const HOLD_BONUS: u8 = 2;
const MISSILE_BONUS: u8 = 2;
const THEFT_SCORE: u8 = 12;

/// What a striker (the row) needs against a rival. Both run Elf, Hero, Superhero, Wizard.
const AMBUSH_NEEDS: [[u8; 4]; 4] = [[8, 9, 11, 8], [7, 8, 10, 7], [5, 6, 8, 5], [8, 9, 11, 8]];

impl Column {
    /// What a blow from this column needs in an ambush, against a rival who counts as that one
    /// and is not warded. Nobody counts as a spell, so against one it is a dash.
    pub fn ambush_need(self, rival: Self) -> u8 {
        let row = AMBUSH_NEEDS.get(self as usize).unwrap_or(&[SPELL_NEEDS[0]; 4]);
        row.get(rival as usize).copied().unwrap_or(DASH)
    }
}

/// How many of the 36 falls of two dice make this total.
pub(crate) const fn ways_to_roll(total: u8) -> u32 {
    6u32.saturating_sub(total.abs_diff(7) as u32)
}

/// What a blow is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foe {
    Monster(Monster),
    Rival(Seat),
}

/// Why a blow uses the column that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// It is what the class fights as.
    Class,
    /// A Cleric faces the undead or evil.
    Unholy,
    /// A Hobbit takes the higher of two numbers.
    Harder,
    /// A Bard has played his Combat Song.
    Song,
    /// A spell has its own column.
    Spell,
    /// It is what the class counts as in an ambush.
    Ambush,
}

/// Something that is added to the dice of a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    Sword,
    Hold,
    Missile,
    Stealth,
    Surprise,
}

impl Bonus {
    const ALL: [Self; 5] = [Self::Sword, Self::Hold, Self::Missile, Self::Stealth, Self::Surprise];
}

/// One way to attack one foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub foe: Foe,
    pub weapon: Weapon,
    /// The column that gives the number.
    pub column: Column,
    pub why: Why,
    /// What dice and bonuses must reach; [`DASH`](crate::crawl::DASH) for a dash.
    pub need: u8,
    /// How many blows may be struck before the attack has failed: 1, or a Monk's 2.
    pub blows: u8,
    /// Whether a miss brings a roll on the losing table. One at a rival never does.
    pub is_risky: bool,
    /// Whether a score of 12 is a theft.
    pub steals: bool,
    /// The lowest total of the dice that is a theft, if it steals.
    theft_roll: u8,
    bonuses: [u8; 5],
}

impl Attack {
    /// An attack on a monster. `sword` is the bonus of the best sword held, and `stealthy` counts
    /// only for a Thief's blow by hand.
    #[inline]
    pub fn by(
        deck: &Deck,
        traits: TraitSet,
        monster: Monster,
        weapon: Weapon,
        sword: u8,
        stealthy: bool,
    ) -> Self {
        Self::on_card(deck.card(monster), traits, monster, weapon, sword, stealthy)
    }

    /// The same, on a monster that has this card.
    pub(crate) fn on_card(
        card: &MonsterCard,
        traits: TraitSet,
        monster: Monster,
        weapon: Weapon,
        sword: u8,
        stealthy: bool,
    ) -> Self {
        let (column, why) = own_column(weapon).unwrap_or_else(|| class_column(traits, card));
        let (foe, need) = (Foe::Monster(monster), card.need(column));
        let mut attack = Self::armed(traits, weapon, sword, foe, (column, why), need);
        attack.is_risky = !traits.misses_safely(weapon);
        attack.steals = traits.has(Ability::Thieving) && !weapon.is_ranged();
        attack.bonuses[Bonus::Stealth as usize] = u8::from(attack.steals && stealthy);
        if traits.readings() != Readings::First {
            attack.theft_roll = THEFT_SCORE.saturating_sub(attack.bonus());
        }
        attack
    }

    /// A blow in an ambush: the ambusher's, with `surprise`, or the blow back.
    pub(crate) fn in_ambush(
        traits: TraitSet,
        sword: u8,
        seat: Seat,
        rival: TraitSet,
        weapon: Weapon,
        surprise: bool,
    ) -> Self {
        let (column, why) = own_column(weapon).unwrap_or((traits.ambush_column(), Why::Ambush));
        let need = match AMBUSH_NEEDS.get(column as usize) {
            Some(row) => row[rival.ambush_column() as usize],
            None => rival.spell_need(),
        };
        let mut attack = Self::armed(traits, weapon, sword, Foe::Rival(seat), (column, why), need);
        attack.bonuses[Bonus::Surprise as usize] = u8::from(surprise && !weapon.is_ranged());
        attack
    }

    fn armed(
        traits: TraitSet,
        weapon: Weapon,
        sword: u8,
        foe: Foe,
        (column, why): (Column, Why),
        need: u8,
    ) -> Self {
        let (mut bonuses, by_hand) = ([0; 5], !weapon.is_ranged());
        if traits.has(Ability::UsesSwords) && by_hand && weapon != Weapon::Unarmed {
            bonuses[Bonus::Sword as usize] = sword;
        }
        match weapon {
            Weapon::Hold => bonuses[Bonus::Hold as usize] = HOLD_BONUS,
            Weapon::Missile => bonuses[Bonus::Missile as usize] = MISSILE_BONUS,
            Weapon::Hand
            | Weapon::Unarmed
            | Weapon::CombatSong
            | Weapon::FireBall
            | Weapon::Lightning => {}
        }
        let twice =
            traits.has(Ability::StrikesTwice) && by_hand && bonuses[Bonus::Sword as usize] == 0;
        Self {
            foe,
            weapon,
            column,
            why,
            need,
            blows: 1 + u8::from(twice),
            is_risky: false,
            steals: false,
            theft_roll: THEFT_SCORE,
            bonuses,
        }
    }

    /// Each thing that is added to the dice, with how much it adds.
    pub fn bonuses(&self) -> impl Iterator<Item = (Bonus, u8)> + use<> {
        Bonus::ALL.into_iter().zip(self.bonuses).filter(|&(_, amount)| amount > 0)
    }

    /// All that is added to the dice.
    pub fn bonus(&self) -> u8 {
        self.bonuses.iter().sum()
    }

    /// Whether this is a Thief's stealthy attack.
    pub const fn is_stealthy(&self) -> bool {
        self.bonuses[Bonus::Stealth as usize] > 0
    }

    /// The lowest total of the dice alone that succeeds. Above 12, nothing does.
    pub fn lowest_roll(&self) -> u8 {
        let to_hit = self.need.saturating_sub(self.bonus()).max(2);
        if self.steals { to_hit.min(self.theft_roll) } else { to_hit }
    }

    /// Whether this total of the dice is a theft rather than a kill.
    pub const fn is_theft(&self, total: u8) -> bool {
        self.steals && total >= self.theft_roll
    }

    /// The exact chance of success, as so many in 36 or, for two blows, in 1,296.
    pub fn fraction(&self) -> (u32, u32) {
        let misses: u32 = (2..self.lowest_roll()).map(ways_to_roll).sum();
        let all = 36u32.pow(self.blows.into());
        (all - misses.pow(self.blows.into()), all)
    }

    /// That chance, from 0 to 1.
    pub fn chance(&self) -> f32 {
        let (hits, all) = self.fraction();
        hits as f32 / all as f32
    }

    /// That chance, to the nearest hundredth; only certainty gives 100.
    pub fn percent(&self) -> u32 {
        let (hits, all) = self.fraction();
        percent(hits, all)
    }
}

/// The one rounding of a chance that is shown.
pub(crate) fn percent(hits: u32, all: u32) -> u32 {
    ((200 * hits + all) / (2 * all)).min(99 + u32::from(hits == all))
}

/// The column that a weapon brings with it, whoever uses it.
const fn own_column(weapon: Weapon) -> Option<(Column, Why)> {
    match weapon {
        Weapon::FireBall => Some((Column::FireBall, Why::Spell)),
        Weapon::Lightning => Some((Column::Lightning, Why::Spell)),
        Weapon::CombatSong => Some((Column::Superhero, Why::Song)),
        Weapon::Hand | Weapon::Unarmed | Weapon::Hold | Weapon::Missile => None,
    }
}

fn class_column(traits: TraitSet, card: &MonsterCard) -> (Column, Why) {
    if traits.has(Ability::Holy) && card.unholy {
        (Column::Superhero, Why::Unholy)
    } else if !traits.has(Ability::Small) {
        (traits.column, Why::Class)
    } else if card.need(Column::Elf) > card.need(traits.column) {
        (Column::Elf, Why::Harder)
    } else {
        (traits.column, Why::Harder)
    }
}
