//! How long a plan's game will take, and the dungeon that fits half an hour.

use dungeon_engine::crawl::map::Size;

use super::estimate::Estimate;
use super::table::{BoardPlan, CrawlPlan, Plan};
use crate::route::Kind;

const HALF_AN_HOUR: u32 = 30;

impl Plan {
    /// How long a game takes. `None` while it has too few seats.
    pub fn length_sentence(&self) -> Option<String> {
        self.estimate(self.crawl.size).sentence(&self.party())
    }

    /// Gives a Crawl the quick dungeon if the standard one would take over half an hour, and else
    /// the standard one. No Race takes that long.
    pub fn fit_half_hour(&mut self) {
        if self.kind == Kind::Crawl {
            let minutes = self.minutes(Size::Standard);
            self.fit_board(minutes.is_some_and(|minutes| minutes > HALF_AN_HOUR));
        }
    }

    fn minutes(&self, dungeon: Size) -> Option<u32> {
        self.estimate(dungeon).variant.minutes(&self.party())
    }

    fn estimate(&self, dungeon: Size) -> Estimate {
        let CrawlPlan { options, rules, ref deck, .. } = self.crawl;
        match self.kind {
            Kind::Race => {
                let is_made = matches!(self.board, BoardPlan::Layout(_));
                Estimate::race(self.race.size, self.race_rules(), is_made)
            }
            Kind::Crawl => {
                let is_made = !deck.plays_as_standard()
                    || self.seats.iter().any(|seat| seat.class != seat.class.base.into());
                Estimate::crawl(dungeon, options, rules, is_made)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn people(kind: Kind, count: usize) -> Plan {
        let mut plan = Plan::new(kind, Vec::new());
        plan.crawl.options.even_targets = true;
        plan.seats.clear();
        (0..count).for_each(|_| plan.add_seat(None));
        plan.fit_half_hour();
        plan
    }

    #[test]
    fn the_default_takes_at_most_half_an_hour_however_many_play() {
        for kind in Kind::ALL {
            for count in people(kind, 0).seat_counts() {
                let plan = people(kind, count);
                let minutes = plan.minutes(plan.crawl.size).unwrap();
                assert!(minutes <= HALF_AN_HOUR, "{count} take {minutes} in {kind:?}");
            }
        }
    }

    #[test]
    fn the_dungeon_shrinks_for_a_crowd_and_grows_when_it_leaves() {
        let mut plan = people(Kind::Crawl, 8);
        assert_eq!((plan.crawl.size, &plan.board), (Size::Quick, &BoardPlan::Generated(1)));
        plan.seats.truncate(2);
        plan.fit_half_hour();
        assert_eq!(plan, people(Kind::Crawl, 2));
        assert_eq!((plan.crawl.size, plan.board), (Size::Standard, BoardPlan::Standard));
    }

    #[test]
    fn a_race_with_a_head_start_is_told_that_the_figure_is_for_one_without() {
        let mut plan = people(Kind::Race, 2);
        assert!(plan.length_sentence().unwrap().starts_with("A game takes"));
        plan.seats[1].ahead = 20;
        assert!(plan.length_sentence().unwrap().starts_with("Without head starts"));
    }

    #[test]
    fn a_table_with_a_made_class_is_told_that_the_figure_is_for_the_standard_ones() {
        let mut plan = people(Kind::Crawl, 2);
        assert!(!plan.length_sentence().unwrap().contains("standard classes"));
        plan.seat_class(0, &"hero.target-90000".parse().unwrap());
        assert!(plan.length_sentence().unwrap().contains("standard classes"));
    }
}
