//! The Crawl's gold targets in a plan, which follow the size of its dungeon.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{self, Class, MadeClass};

use super::seat::SeatPlan;
use super::table::{CrawlPlan, Plan};

/// Large enough that a quick dungeon's share of it needs no rounding.
const ROUND_TARGET: u32 = 100_000;

impl Plan {
    /// The gold that a class needs at this table.
    pub fn target_of(&self, class: &MadeClass) -> u32 {
        self.crawl.deck.target_of(class, self.crawl.size, self.crawl.options.even_targets)
    }

    /// The classes that an amended deck leaves no way to their targets: of those at the table, or
    /// of all ten if any may be drafted.
    pub fn hopeless_classes(&self) -> Vec<MadeClass> {
        let CrawlPlan { deck, size, options, .. } = &self.crawl;
        let mut classes: Vec<_> = match self.is_open {
            true => Class::ALL.map(MadeClass::from).into(),
            false => self.seats.iter().map(|seat| seat.class.clone()).collect(),
        };
        classes.retain(|class| !deck.is_standard() && deck.is_hopeless(class, *size, *options));
        classes
    }

    /// A class from the forge, whose target is for a standard dungeon, as this table would seat it.
    pub fn fitted(&self, class: &MadeClass) -> MadeClass {
        let target = class.target.map(|target| self.crawl.size.scale_target(target));
        MadeClass { target, ..class.clone() }
    }

    /// Seats a class from the forge.
    pub fn seat_class(&mut self, index: usize, class: &MadeClass) {
        let fitted = self.fitted(class);
        if let Some(seat) = self.seats.get_mut(index) {
            (seat.class, seat.standard_target) = (fitted, class.target);
        }
    }

    /// A seat's class as the forge takes it, with its target for a standard dungeon.
    pub fn class_to_forge(&self, index: usize) -> MadeClass {
        let seat = &self.seats[index];
        MadeClass { target: seat.target_in_standard(self.crawl.size), ..seat.class.clone() }
    }

    /// Changes the dungeon's size, and the seats' own targets with it.
    pub fn resize_dungeon(&mut self, size: Size) {
        let old = std::mem::replace(&mut self.crawl.size, size);
        for seat in self.seats.iter_mut().filter(|_| size != old) {
            seat.standard_target = seat.target_in_standard(old);
            seat.class.target = seat.standard_target.map(|target| size.scale_target(target));
        }
    }
}

impl SeatPlan {
    fn target_in_standard(&self, size: Size) -> Option<u32> {
        let own = self.class.target?;
        let scaled = u64::from(own) * u64::from(ROUND_TARGET);
        let scaled = (scaled / u64::from(size.scale_target(ROUND_TARGET))) as u32;
        let remembered = self.standard_target.filter(|&it| size.scale_target(it) == own);
        Some(remembered.unwrap_or(scaled.min(*crawl::TARGETS.end())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::route::Kind;

    #[test]
    fn a_deck_is_judged_for_the_seated_classes_or_at_an_open_table_for_all() {
        let mut plan = Plan::new(Kind::Crawl, Vec::new());
        let targets = Class::ALL.map(|it| if it == Class::Bard { 900_000 } else { 5_000 });
        plan.crawl.deck = plan.crawl.deck.with_targets(Some(targets)).unwrap();
        assert_eq!(
            (plan.hopeless_classes(), plan.target_of(&plan.seats[0].class)),
            (vec![], 5_000)
        );
        plan.is_open = true;
        assert_eq!(plan.hopeless_classes(), [Class::Bard.into()]);
    }

    #[test]
    fn an_own_target_follows_the_size_of_the_dungeon_there_and_back() {
        let mut plan = Plan::new(Kind::Crawl, Vec::new());
        plan.seat_class(0, &"hero.moves-7.target-14000".parse().unwrap());
        plan.resize_dungeon(Size::Quick);
        assert_eq!(plan.seats[0].class.target, Some(5_750));
        plan.seats[1].class.target = Some(2_000);
        plan.resize_dungeon(Size::Standard);
        let targets: Vec<_> = plan.seats.iter().map(|seat| seat.class.target).collect();
        assert_eq!(targets, [Some(14_000), Some(5_000), None, None]);
    }
}
