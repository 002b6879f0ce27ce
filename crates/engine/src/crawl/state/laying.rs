//! Laying a table: from a setup to all that play needs.

use super::atlas::Atlas;
use super::house::{HouseRules, Pursuer, Solo};
use super::player::BOOTS_MOVES;
use super::setup::{Options, Setup};
use super::table::{Crawl, SeatClass};
use crate::Cause;
use crate::crawl::limits::{LAST_ROUND, LEVELS, MOVE_DIE_OFFSET};
use crate::crawl::map::Map;
use crate::crawl::map::routes::Routes;
use crate::crawl::tables::{Deck, MadeClass, Prowess, Readings, Stacks};

impl Crawl {
    /// A new table for any classes, made or standard.
    pub fn custom(map: Map, classes: Vec<MadeClass>, options: Options) -> Result<Self, Cause> {
        Self::with_deck(map, classes, options, Deck::default())
    }

    /// The same with any cards.
    pub fn with_deck(
        map: Map,
        classes: Vec<MadeClass>,
        options: Options,
        deck: Deck,
    ) -> Result<Self, Cause> {
        let target = |class: &MadeClass| deck.target_of(class, map.size(), options.even_targets);
        let targets = classes.iter().map(target).collect();
        let bases = classes.iter().map(|class| class.base).collect();
        Self::lay(
            Setup { map, classes: bases, options, targets },
            classes,
            deck,
            HouseRules::default(),
            Readings::Latest,
        )
    }

    /// The same table for a new game under these house rules.
    pub fn with_house_rules(self, rules: HouseRules) -> Result<Self, Cause> {
        if rules == self.house_rules {
            return Ok(self);
        }
        let classes = self.seats.into_iter().map(|seating| seating.class).collect();
        Self::lay(self.setup, classes, self.deck, rules, Readings::Latest)
    }

    /// The same table for a new game, with today's readings, Even targets and clock.
    pub(crate) fn renewed(&self) -> Result<Self, Cause> {
        let classes: Vec<_> = self.seats.iter().map(|seat| seat.class.clone()).collect();
        let mut setup = self.setup.clone();
        if setup.options.even_targets {
            let size = setup.map.size();
            setup.targets =
                classes.iter().map(|class| self.deck.target_of(class, size, true)).collect();
        }
        Self::lay(setup, classes, self.deck.clone(), self.house_rules, Readings::Latest)
    }

    /// `classes` has one for each of the setup's, made from that one.
    pub(crate) fn lay(
        setup: Setup,
        classes: Vec<MadeClass>,
        deck: Deck,
        house_rules: HouseRules,
        readings: Readings,
    ) -> Result<Self, Cause> {
        setup.check()?;
        Cause::SoloSeats.unless(house_rules.solo.is_none() || classes.len() == 1)?;
        Cause::MadeClass.unless(classes.iter().all(|class| class.check().is_ok()))?;
        let map = &setup.map;
        let stacks = Stacks::new(&deck, map.size(), setup.options.new_cards);
        let rooms_on = |level| map.rooms().filter(|&room| map.level(room) == level).count();
        Cause::MapLacksPrizes
            .unless((1..=LEVELS as u8).all(|level| rooms_on(level) <= stacks.prize_count(level)))?;
        let moves = classes.iter().map(|class| class.traits.moves).fold(BOOTS_MOVES, u8::max);
        let reach = if house_rules.move_by_die { moves + 6 - MOVE_DIE_OFFSET } else { moves };
        let seating = |class: MadeClass| {
            let traits = class.traits.in_play(readings);
            SeatClass { class, traits, prowess: Prowess::of(&deck, traits) }
        };
        let mut game = Self {
            house_rules,
            last_round: LAST_ROUND,
            pursuer: Pursuer::default(),
            routes: Routes::new(map, reach.into())?,
            stacks,
            chambers: map.chambers().collect(),
            rooms: map.rooms().collect(),
            atlas: Atlas::new(classes.len()),
            seats: classes.into_iter().map(seating).collect(),
            setup,
            wealth: deck.wealth(),
            deck,
        };
        match house_rules.solo {
            Some(Solo::Clock) => {
                game.last_round = house_rules.clock(
                    &game.deck,
                    game.seats[0].traits,
                    game.setup.targets[0],
                    game.map().size(),
                )
            }
            Some(Solo::Chase) => game.pursuer.at = game.deepest_chamber(),
            None => {}
        }
        Ok(game)
    }
}
