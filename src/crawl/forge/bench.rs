//! The class in the making. It can always be played: a change that would spoil it is refused.

use dungeon_engine::crawl::{Ability, Class, Deck, Fairness, MadeClass, TraitSet};

use crate::memory::shelf::Shelf;
use crate::text::flaw;
use crate::workbench::{Handiwork, Workbench};

/// How many a class may hold when it is given its first kind of supply: a Cleric's or a Bard's.
const FIRST_SUPPLIES: u8 = 4;

pub type ClassBench = Workbench<MadeClass>;

impl Handiwork for MadeClass {
    const SHELF: Shelf = Shelf::CLASSES;

    fn usual_name(&self) -> String {
        if self.name.is_empty() { self.base.word() } else { &self.name }.to_owned()
    }

    fn is_stock(&self) -> bool {
        *self == self.base.into()
    }
}

impl ClassBench {
    fn try_class(&mut self, class: MadeClass) {
        match class.check() {
            Ok(()) => self.edit(class),
            Err(cause) => self.refuse(flaw(&cause).into()),
        }
    }

    /// Takes all of a standard class's traits. The name and the emblem stay.
    pub fn start_from(&mut self, base: Class) {
        let mut class = MadeClass::from(base);
        (class.name, class.emblem) = (self.work().name.clone(), self.work().emblem);
        self.try_class(class);
    }

    pub fn change(&mut self, change: impl FnOnce(&mut TraitSet)) {
        let mut class = self.work().clone();
        change(&mut class.traits);
        // What a trial found was true only of the old traits. A target that was chosen stays.
        if class.traits != self.work().traits && class.levels.take().is_some() {
            class.target = None;
        }
        self.try_class(class);
    }

    pub fn toggle(&mut self, ability: Ability) {
        let base = self.work().base.traits();
        self.change(|traits| {
            let had_supplies = traits.supply_kinds() > 0;
            traits.set(ability, !traits.has(ability));
            match (had_supplies, traits.supply_kinds() > 0) {
                (false, true) if traits.supply_limit == 0 => traits.supply_limit = FIRST_SUPPLIES,
                (true, false) => {
                    traits.supply_limit = base.supply_limit;
                    for idle in [Ability::RollsLimit, Ability::RestsAnywhere] {
                        traits.set(idle, base.has(idle));
                    }
                }
                _ => {}
            }
        });
    }

    pub fn rename(&mut self, typed: &str) {
        self.gather("name", |class| class.rename(typed));
    }

    pub fn choose_emblem(&mut self, emblem: Option<u8>) {
        self.gather("emblem", |class| class.emblem = emblem);
    }

    /// Advice on levels came with a trial's target, and goes with it.
    pub fn choose_target(&mut self, target: Option<u32>) {
        self.gather("target", |class| {
            if class.target != target {
                (class.target, class.levels) = (target, None);
            }
        });
    }

    /// Takes a trial's target and levels. Where no target is fair, it takes neither.
    pub fn adopt(&mut self, found: Fairness, deck: &Deck) {
        self.gather("trial", |class| {
            if found.unfair_share.is_none() {
                // A class's levels are read as advice for the standard cards.
                let levels = match deck.plays_as_standard() {
                    true => found.levels,
                    false => class.advised_levels(Deck::standard()).into_inner().into(),
                };
                (class.target, class.levels) = (Some(found.target), Some(levels));
            } else if class.levels.take().is_some() {
                class.target = None;
            }
        });
    }

    /// It replaces its earlier self only while it has the same name and base.
    pub fn save_class(&mut self) {
        let class = self.work().clone();
        let is_namesake = |old: MadeClass| (&old.name, old.base) == (&class.name, class.base);
        let wanted = self.holding(&class.to_string()).map(|same| same.name.clone());
        self.save(&wanted.clone().unwrap_or_else(|| class.usual_name()), |own| {
            wanted.is_none() && own.text.parse().is_ok_and(is_namesake)
        });
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::{Flaw, Supply};

    use super::*;
    use crate::memory::pretend_storage;
    use crate::workbench::Remark;

    fn bench(class: &str) -> ClassBench {
        Workbench::open(class.parse().ok(), Class::Hero.into())
    }

    fn finding(unfair_share: &str) -> Fairness {
        let figures = r#""games":48,"target":250,"gold_margin":9,"share_margin":0.1"#;
        let found = format!(r#"{{{figures},"levels":[1,1],"unfair_share":{unfair_share}}}"#);
        serde_json::from_str(&found).unwrap()
    }

    fn shelf() -> Vec<String> {
        Shelf::CLASSES.all().iter().map(|it| format!("{}={}", it.name, it.text)).collect()
    }

    #[test]
    fn a_change_that_cannot_work_is_refused_and_changes_nothing() {
        let mut wizard = bench("wizard");
        let refusal = |cause| Some(Remark::Refused(flaw(&cause).into()));
        wizard.toggle(Ability::Carries(Supply::Hold));
        assert_eq!(wizard.remark, refusal(Flaw::TooManyKinds));
        assert_eq!(wizard.work().to_string(), "wizard");
        wizard.toggle(Ability::Carries(Supply::Lightning));
        assert_eq!(wizard.remark, None);
        wizard.toggle(Ability::Carries(Supply::Transference));
        assert_eq!(wizard.remark, refusal(Flaw::TwoTeleports));
    }

    #[test]
    fn a_first_supply_brings_room_for_it_and_takes_that_away_again() {
        let mut hero = bench("hero");
        hero.toggle(Ability::Carries(Supply::Missile));
        hero.toggle(Ability::RollsLimit);
        assert_eq!(hero.work().to_string(), "hero.supplies-4.missile-on.roll-on");
        hero.toggle(Ability::Carries(Supply::Missile));
        assert_eq!(hero.work().to_string(), "hero");
    }

    #[test]
    fn a_new_trait_drops_a_target_that_was_found_but_not_one_that_was_chosen() {
        for (before, after) in [
            ("elf.target-9000.levels-2-3", "elf.moves-7"),
            ("elf.target-9000", "elf.moves-7.target-9000"),
        ] {
            let mut elf = bench(before);
            elf.change(|traits| traits.moves = 7);
            assert_eq!(elf.work().to_string(), after);
            elf.undo();
            assert_eq!(elf.work().to_string(), before);
        }
    }

    #[test]
    fn a_target_that_is_typed_over_a_found_one_outlasts_a_new_trait() {
        let mut elf = bench("elf.target-9000.levels-2-3");
        elf.choose_target(Some(12_345));
        elf.change(|traits| traits.moves = 7);
        assert_eq!(elf.work().to_string(), "elf.moves-7.target-12345");
    }

    #[test]
    fn typing_that_ends_on_the_found_target_changes_nothing() {
        let mut elf = bench("elf.target-9000.levels-2-3");
        for target in [None, Some(1), Some(19), Some(9000)] {
            elf.choose_target(target);
        }
        assert_eq!(
            (&*elf.work().to_string(), elf.can_undo()),
            ("elf.target-9000.levels-2-3", false)
        );
    }

    #[test]
    fn undo_takes_back_a_target_an_emblem_a_name_and_a_trait_in_turn() {
        let mut elf = bench("elf");
        elf.change(|traits| traits.moves = 7);
        ["F", "Fa", "Fay"].into_iter().for_each(|typed| elf.rename(typed));
        elf.choose_emblem(Some(3));
        elf.choose_target(Some(500));
        for left in ["elf.moves-7.emblem-3.name-Fay", "elf.moves-7.name-Fay", "elf.moves-7", "elf"]
        {
            elf.undo();
            assert_eq!(elf.work().to_string(), left);
        }
    }

    #[test]
    fn a_trial_that_finds_no_fair_target_leaves_the_one_that_was_chosen() {
        let mut elf = bench("elf.target-500");
        for unfair_share in ["null", "0.12"] {
            elf.adopt(finding(unfair_share), Deck::standard());
        }
        assert_eq!(elf.work().to_string(), "elf.target-500");
    }

    #[test]
    fn levels_that_were_found_with_other_cards_are_no_advice_for_the_standard_ones() {
        let advised = |bench: &ClassBench| bench.work().advised_levels(Deck::standard());
        let mut wizard = bench("wizard");
        let usual = advised(&wizard);
        wizard.adopt(finding("null"), &"ogre.hero-5".parse().unwrap());
        assert_eq!((wizard.work().target, advised(&wizard)), (Some(250), usual));
        wizard.change(|traits| traits.moves = 7);
        assert_eq!(wizard.work().to_string(), "wizard.moves-7");
        wizard.adopt(finding("null"), Deck::standard());
        assert_eq!(advised(&wizard), 1..=1);
    }

    #[test]
    fn another_base_keeps_the_name_and_the_emblem() {
        let mut elf = bench("elf.moves-7.target-9000.emblem-3.name-Fay");
        elf.start_from(Class::Monk);
        assert_eq!(elf.work().to_string(), "monk.emblem-3.name-Fay");
    }

    #[test]
    fn a_class_of_another_base_or_name_leaves_the_last_one_on_the_shelf() {
        let mut made = bench("hero.moves-7");
        made.save_class();
        made.start_from(Class::Wizard);
        made.change(|traits| traits.moves = 3);
        made.save_class();
        made.rename("Ash");
        made.save_class();
        assert_eq!(
            shelf(),
            ["Ash=wizard.moves-3.name-Ash", "hero=hero.moves-7", "wizard=wizard.moves-3"]
        );
    }

    #[test]
    fn a_class_replaces_only_its_earlier_self_even_after_a_reload() {
        for class in ["elf.name-Scout", "monk.name-Scout", "monk.name-Scout"] {
            bench(class).save_class();
        }
        bench("").change(|traits| traits.moves = 3);
        bench("monk.moves-3.name-Scout").save_class();
        assert_eq!(shelf(), ["Scout=elf.name-Scout", "Scout 2=monk.moves-3.name-Scout"]);
    }

    #[test]
    fn a_class_that_a_released_forge_left_is_there_again_and_outlasts_a_link() {
        pretend_storage::set("forge-bench", "elf.moves-7.name-Sir_Kay");
        assert_eq!(bench("").work().name, "Sir Kay");
        bench("bard.moves-3").rename("Gift");
        assert_eq!(shelf(), ["Sir Kay=elf.moves-7.name-Sir_Kay"]);
    }
}
