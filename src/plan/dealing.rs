//! The classes at a table that nobody has set up.

use dungeon_engine::Random;
use dungeon_engine::crawl::{Class, MadeClass};

use super::table::Plan;

/// How many of [`Class::ALL`] came in the box. The others were added by the magazines.
const IN_THE_BOX: usize = 4;

impl Plan {
    /// Seats this class first, or else any. Its three rivals are one other class of the box and two
    /// of the added ones, in any order.
    pub fn deal_classes(&mut self, chosen: Option<MadeClass>, random: &mut Random) {
        let mut classes = Class::ALL;
        random.shuffle(&mut classes);
        let own = chosen.unwrap_or_else(|| classes[0].into());
        let others = classes.into_iter().filter(|&class| class != own.base);
        let (boxed, added): (Vec<_>, Vec<_>) = others.partition(|it| it.index() < IN_THE_BOX);
        let mut rivals = [boxed[0], added[0], added[1]];
        random.shuffle(&mut rivals);
        self.seat_class(0, &own);
        for (index, rival) in (1..).zip(rivals) {
            self.seat_class(index, &rival.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use dungeon_engine::Terms;
    use dungeon_engine::crawl::Crawl;
    use dungeon_live::{ClassDraft, Wish};

    use super::*;
    use crate::plan::{Planned, Relaid, spread};
    use crate::route::Kind;

    fn dealt(chosen: Option<Class>, seed: u64) -> Vec<usize> {
        let mut plan = Plan::new(Kind::Crawl, Vec::new());
        plan.deal_classes(chosen.map(MadeClass::from), &mut Random::new(seed));
        plan.seats.iter().map(|seat| seat.class.base.index()).collect()
    }

    #[test]
    fn each_class_meets_all_the_others_and_two_added_ones_in_every_game() {
        for class in Class::ALL {
            let mut met = BTreeSet::new();
            for table in (0..40).map(|seed| dealt(Some(class), seed)) {
                assert_eq!(table[0], class.index());
                assert_eq!(BTreeSet::from_iter(&table).len(), 4, "{table:?}");
                assert_eq!(table[1..].iter().filter(|&&it| it >= Class::Dwarf.index()).count(), 2);
                met.extend(table);
            }
            assert_eq!(met.len(), 10);
        }
    }

    #[test]
    fn a_draft_passes_over_the_class_that_a_deck_leaves_no_way_to_win() {
        let mut plan = Plan::new(Kind::Crawl, Vec::new());
        let targets = Class::ALL.map(|it| if it == Class::Bard { 900_000 } else { 5_000 });
        plan.crawl.deck = plan.crawl.deck.with_targets(Some(targets)).unwrap();
        let cards = spread(&Crawl::planned(&plan).unwrap().draft_cards(&Terms::default()));
        for seed in 0..10 {
            let draft = ClassDraft::new(cards, &[Wish::Dealt; 9], &[], seed);
            assert_eq!((draft.turn, draft.holder(Class::Bard.index() as u8)), (None, None));
        }
    }

    #[test]
    fn whoever_does_not_choose_may_be_dealt_any_class() {
        assert_eq!((0..100).map(|seed| dealt(None, seed)[0]).collect::<BTreeSet<_>>().len(), 10);
    }
}
