//! The Crawl's gold targets in a plan, which follow the size of its dungeon.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{self, MadeClass};

use super::seat::SeatPlan;
use super::table::Plan;

/// Large enough that a quick dungeon's share of it needs no rounding.
const ROUND_TARGET: u32 = 100_000;

impl Plan {
    /// The gold that a class needs at this table.
    pub fn target_of(&self, class: &MadeClass) -> u32 {
        class.target_in(self.crawl.size, self.crawl.options.even_targets)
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
