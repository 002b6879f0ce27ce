//! A class in words, all of them from its traits.

use dungeon_engine::crawl::{
    self, Ability, Class, Column, Deck, MadeClass, Readings, TraitSet, Trap,
};

use super::names;
use crate::text::{Phrase, list, phrase, t};

pub fn figures(deck: &Deck, class: &MadeClass) -> String {
    let traits = class.traits;
    let (shallowest, deepest) = class.advised_levels(deck).into_inner();
    let skills = match traits.ambush_column() {
        other if other == traits.column => phrase!("figures-one-column"),
        other => phrase!("figures-two-columns", other = names::column(other)),
    };
    let skills = (skills.with("column", names::column(traits.column)))
        .with("moves", traits.moves)
        .with("door", traits.door_roll);
    [vec![levels([shallowest, deepest]), skills.worded()], habits(traits)].concat().join(" ")
}

/// One line for a class's card. A made class's names whatever a Hero lacks.
pub fn how_it_plays(class: &MadeClass) -> String {
    let traits = class.traits;
    if traits == class.base.traits() {
        return t!(format!("plays-{}", class.base.word()));
    }
    let (hero, has_supplies) = (Class::Hero.traits(), traits.supply_kinds() > 0);
    let name = |it: Ability| match it {
        Ability::Carries(supply) => Some(names::supply(supply)),
        Ability::Ignores(_) => None,
        Ability::RollsLimit | Ability::RestsAnywhere if !has_supplies => None,
        _ => Some(ability(it, traits)),
    };
    let gifts = Ability::all().filter(|&it| traits.has(it) && !hero.has(it)).filter_map(name);
    let figures = t!("plays-made", moves = traits.moves, column = names::column(traits.column));
    [figures].into_iter().chain(gifts.map(Phrase::worded)).collect::<Vec<_>>().join(" · ")
}

/// What it carries, and whether it keeps the peace.
pub fn habits(traits: TraitSet) -> Vec<String> {
    let mut sentences = Vec::new();
    if traits.supply_kinds() > 0 {
        let kinds: Vec<_> = traits.supplies().map(|it| names::supply(it).worded()).collect();
        let (limit, rolls) = (traits.supply_limit, traits.has(Ability::RollsLimit));
        sentences.push(t!("figures-supplies", limit = limit, rolls = rolls, kinds = list(&kinds)));
    }
    if !traits.has(Ability::Ambushes) {
        sentences.push(t!("figures-peaceful"));
    }
    sentences
}

pub fn levels([shallowest, deepest]: [u8; 2]) -> String {
    match shallowest == deepest {
        true => t!("figures-level", level = deepest),
        false => t!("figures-levels", shallowest = shallowest, deepest = deepest),
    }
}

/// What a class can do that its figures do not say.
pub fn abilities(traits: TraitSet) -> String {
    let needs_telling = |ability: &Ability| match ability {
        Ability::Carries(_) | Ability::Ignores(_) => false,
        Ability::RollsLimit | Ability::Ambushes | Ability::UsesSwords => false,
        Ability::RestsAnywhere => traits.supply_kinds() > 0,
        Ability::Holy
        | Ability::Hardy
        | Ability::Thieving
        | Ability::StrikesTwice
        | Ability::Warded
        | Ability::ResistsHold
        | Ability::Small
        | Ability::Frail
        | Ability::Ascetic => true,
    };
    let told = Ability::all().filter(|&it| traits.has(it)).filter(needs_telling);
    let mut sentences: Vec<_> =
        told.map(|it| ability(it, traits).part("detail").worded()).collect();
    let ignored = Trap::ALL.into_iter().filter(|&trap| traits.ignores(trap));
    let ignored: Vec<_> = ignored.map(|trap| names::trap(trap).worded()).collect();
    match ignored.len() {
        0 => {}
        count if count == Trap::ALL.len() => sentences.push(t!("figures-ignores-all")),
        count => sentences.push(t!("figures-ignores", traps = list(&ignored), count = count)),
    }
    if !traits.has(Ability::UsesSwords) {
        sentences.push(t!("figures-no-sword"));
    }
    if sentences.is_empty() { t!("figures-plain") } else { sentences.join(" ") }
}

/// The name of an ability that is neither a supply nor a trap. Its `.detail` says what it does,
/// by the readings that these traits keep.
pub fn ability(ability: Ability, traits: TraitSet) -> Phrase {
    let name = phrase!(
        format!("ability-{}", ability.word()),
        earlier = traits.readings() == Readings::First
    );
    match ability {
        Ability::Thieving => name.with("moves", crawl::THIEF_BONUS_MOVES),
        Ability::StrikesTwice => name.with("moves", crawl::MONK_BONUS_MOVES),
        Ability::Warded => name.with("need", crawl::WARD_NEED),
        Ability::Small => name.with("column", names::column(Column::Elf)),
        Ability::Ascetic => name.with("gold", crawl::ASCETIC_GOLD_LIMIT),
        Ability::Carries(_)
        | Ability::Ignores(_)
        | Ability::RollsLimit
        | Ability::RestsAnywhere
        | Ability::Ambushes
        | Ability::UsesSwords
        | Ability::Holy
        | Ability::Hardy
        | Ability::ResistsHold
        | Ability::Frail => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_made_class_is_told_from_its_traits() {
        let class: MadeClass =
            "hero.moves-7.frail-on.cageproof-on.missile-on.supplies-2.levels-3-3".parse().unwrap();
        assert_eq!(
            figures(Deck::standard(), &class),
            "Best on level 3. Moves 7, uses the Hero’s numbers, opens secret doors on 1 to 2. Carries 2: Missile."
        );
        assert_eq!(
            abilities(class.traits),
            "On the losing table an 11 is a retreat of 1, and drops a prize. Ignores one trap: Cage."
        );
    }

    #[test]
    fn a_card_has_its_classs_own_line_only_while_that_is_true() {
        let line = |class: &str| how_it_plays(&class.parse().unwrap());
        assert_eq!(line("dwarf.name-Gimli.target-900"), t!("plays-dwarf"));
        assert_eq!(line("hero.moves-7.hardy-on"), "Moves 7 · The Hero’s numbers · Hardy");
        crate::text::in_every_language(|_| {
            assert!(Class::ALL.into_iter().all(|it| line(it.word()).ends_with('.')));
        });
    }

    #[test]
    fn every_named_ability_has_its_words() {
        for it in
            Ability::all().filter(|it| !matches!(it, Ability::Carries(_) | Ability::Ignores(_)))
        {
            let name = ability(it, Class::Hero.traits());
            assert!(name.part("detail").worded().ends_with('.') && name.exists());
        }
    }
}
