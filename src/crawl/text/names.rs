//! The names of classes, cards and supplies.

use dungeon_engine::crawl::{
    Card, Class, Column, DASH, Deck, MadeClass, Monster, Prize, Supply, TraitSet, Trap, Weapon,
};

use crate::text::{Phrase, list, phrase, t};

/// A name from the engine's tables, as ids spell it: "Miser's Store" is `misers-store`.
fn spelt(name: &str) -> String {
    name.to_ascii_lowercase().replace(' ', "-").replace('\'', "")
}

/// The message for something that the engine's tables name.
pub(super) fn named(family: &str, name: &str) -> Phrase {
    phrase!(format!("{family}-{}", spelt(name)))
}

pub fn class(class: Class) -> Phrase {
    named("class", class.name())
}

/// The name of any class, made or standard.
pub fn made(made: &MadeClass) -> Phrase {
    if made.is_standard() {
        class(made.base)
    } else if made.name.is_empty() {
        phrase!("class-changed", base = class(made.base))
    } else {
        phrase!("class-named", name = &*made.name)
    }
}

pub fn column(column: Column) -> Phrase {
    named("column", column.name())
}

/// Nobody knows the gender or the number of a player's name for one, so its forms go round them.
pub fn monster(deck: &Deck, monster: Monster) -> Phrase {
    match deck.own_name(monster) {
        Some(name) => phrase!("monster-named", name = name),
        None => named("monster", monster.name()),
    }
}

pub fn trap(trap: Trap) -> Phrase {
    named("trap", trap.name())
}

pub fn card(deck: &Deck, card: Card) -> Phrase {
    match card {
        Card::Monster(it) => monster(deck, it),
        Card::Trap(it) => trap(it),
    }
}

pub fn prize(prize: Prize) -> Phrase {
    named("prize", prize.name())
}

/// "Magic Sword +2 (500)".
pub fn worth(deck: &Deck, it: Prize) -> Phrase {
    phrase!("worth", prize = prize(it), bonus = it.sword_bonus(), gold = deck.gold(it))
}

pub fn supply(supply: Supply) -> Phrase {
    named("supply", supply.into())
}

pub fn weapon(weapon: Weapon) -> Phrase {
    match weapon.supply() {
        Some(spent) => supply(spent),
        None if weapon == Weapon::Unarmed => phrase!("weapon-unarmed"),
        None => phrase!("weapon-hand"),
    }
}

/// "4 × Fire Ball".
pub fn held(kind: Supply, count: u8) -> String {
    t!("supplies-held", count = count, supply = supply(kind))
}

/// "4 × Fire Ball and 1 × Teleport".
pub fn mix(traits: TraitSet, mix: [u8; 3]) -> String {
    let taken = traits.supplies().zip(mix).filter(|&(_, count)| count > 0);
    list(&taken.map(|(kind, count)| held(kind, count)).collect::<Vec<_>>())
}

/// A number on a monster's card.
pub fn need(need: u8) -> String {
    if need == DASH { "–".to_owned() } else { need.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_names_everything_in_the_engines_tables() {
        Class::ALL.into_iter().for_each(|it| assert_eq!(class(it).worded(), it.name()));
        Column::ALL.into_iter().for_each(|it| assert_eq!(column(it).worded(), it.name()));
        assert_eq!(
            Supply::ALL.map(|it| supply(it).worded()).join(","),
            "Fire Ball,Lightning,Teleport,Hold,Transference,Missile,Combat Song,Entrancement"
        );
        Card::all().for_each(|it| assert_eq!(card(Deck::standard(), it).worded(), it.name()));
        Prize::all().for_each(|it| assert_eq!(prize(it).worded(), it.name()));
    }

    #[test]
    fn a_prize_gives_its_gold_and_a_sword_its_bonus() {
        let told = |number| worth(Deck::standard(), Prize::all().nth(number).unwrap()).worded();
        assert_eq!([told(15), told(17)], ["Huge Diamond (10,000)", "Magic Sword +1 (500)"]);
    }

    #[test]
    fn a_mix_leaves_out_what_it_has_none_of() {
        let kinds = Class::Wizard.traits();
        assert_eq!(mix(kinds, [4, 0, 1]), "4 × Fire Ball and 1 × Teleport");
    }
}
