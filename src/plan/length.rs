//! How long a plan's game will take, and the dungeon that fits half an hour.

use dungeon_engine::Variant;
use dungeon_engine::crawl::map::Size;

use super::table::{BoardPlan, Plan};
use crate::route::Kind;
use crate::text::t;

const HALF_AN_HOUR: u32 = 30;

impl Plan {
    /// About how many minutes a game takes. `None` while it has too few seats.
    pub fn minutes(&self) -> Option<u32> {
        self.variant(self.crawl.size).minutes(&self.party())
    }

    /// The same in a sentence, which owns up to what the figures leave out.
    pub fn length_sentence(&self) -> Option<String> {
        let minutes = self.minutes()?;
        let is_made = match self.kind {
            Kind::Race => matches!(self.board, BoardPlan::Layout(_)),
            Kind::Crawl => {
                !self.crawl.deck.plays_as_standard()
                    || self.seats.iter().any(|seat| seat.class != seat.class.base.into())
            }
        };
        Some(match (is_made, self.kind) {
            (false, Kind::Race) if self.seats.iter().any(|seat| seat.ahead > 0) => {
                t!("length.head-starts", minutes = minutes)
            }
            (false, _) => t!("length", minutes = minutes),
            (true, Kind::Race) => t!("length.made-board", minutes = minutes),
            (true, Kind::Crawl) => t!("length.made-cards", minutes = minutes),
        })
    }

    /// Gives a Crawl the quick dungeon if the standard one would take over half an hour, and else
    /// the standard one. No Race takes that long.
    pub fn fit_half_hour(&mut self) {
        if self.kind == Kind::Crawl {
            let minutes = self.variant(Size::Standard).minutes(&self.party());
            self.fit_board(minutes.is_some_and(|minutes| minutes > HALF_AN_HOUR));
        }
    }

    fn variant(&self, dungeon: Size) -> Variant {
        match self.kind {
            Kind::Race => {
                Variant::Race { size: self.race.size, until_all_out: self.race.until_all_out }
            }
            Kind::Crawl => Variant::Crawl {
                size: dungeon,
                even_targets: self.crawl.options.even_targets,
                no_race_home: self.crawl.rules.no_race_home,
            },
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
                let minutes = people(kind, count).minutes().unwrap();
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
