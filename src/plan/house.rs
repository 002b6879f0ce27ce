//! The Crawl's made classes, own targets and solo games, in a plan and in its address.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{self, Class, Flaw, HouseRules, MadeClass, Solo};

use super::seat::SeatPlan;
use super::table::Plan;
use crate::text::{either, excerpt, flaw, t};

/// Large enough that a quick dungeon's share of it needs no rounding.
const ROUND_TARGET: u32 = 100_000;

impl Plan {
    /// The rules that the game will have. A solo rule waits until there is only one seat.
    pub fn house_rules(&self) -> HouseRules {
        let mut rules = self.crawl.rules;
        rules.solo = rules.solo.filter(|_| self.seats.len() == 1);
        rules
    }

    /// The gold that a class needs at this table.
    pub fn target_of(&self, class: &MadeClass) -> u32 {
        class.target_in(self.crawl.size, self.crawl.options.even_targets)
    }

    /// A class from the forge, whose target is for a standard dungeon, as this table would seat it.
    pub fn fitted(&self, class: &MadeClass) -> MadeClass {
        let mut fitted = class.clone();
        fitted.target = class.target.map(|target| self.crawl.size.scale_target(target));
        fitted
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
        let mut class = self.seats[index].class.clone();
        class.target = self.seats[index].target_in_standard(self.crawl.size);
        class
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

/// A class as an address spells it. Capitals matter only in its name.
pub fn read_class(text: &str) -> Result<MadeClass, String> {
    let (traits, name) = text.split_at(text.find(".name-").unwrap_or(text.len()));
    (traits.to_ascii_lowercase() + name).parse().map_err(|cause| match cause {
        Flaw::UnknownBase(word) => {
            let allowed = either(&Class::ALL.map(|class| class.word().to_owned()));
            t!("address-expected", name = "seats", value = excerpt(&word), allowed = allowed)
        }
        _ => t!("address-bad-class", value = excerpt(text), reason = flaw(&cause)),
    })
}

/// An address that names no seats asks for a table of one.
pub fn read_solo(plan: &mut Plan, solo: Solo, names_seats: bool) -> Result<(), String> {
    if !names_seats {
        plan.seats.truncate(1);
    } else if plan.seats.len() > 1 {
        return Err(t!("address-solo-seats", count = plan.seats.len()));
    }
    plan.crawl.rules.solo = Some(solo);
    Ok(())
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

    #[test]
    fn a_second_seat_sets_a_solo_rule_aside() {
        let mut plan = Plan::new(Kind::Crawl, Vec::new());
        read_solo(&mut plan, Solo::Chase, false).unwrap();
        assert_eq!(plan.to_crawl().unwrap().house_rules().solo, Some(Solo::Chase));
        plan.add_seat(None);
        assert_eq!(plan.to_crawl().unwrap().house_rules().solo, None);
    }
}
