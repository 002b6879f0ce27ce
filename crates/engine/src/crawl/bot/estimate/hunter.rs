//! One adventurer as the estimator reads them: what they carry, their odds, and how far all is.

use crate::Seat;
use crate::crawl::bot::fight::Fighter;
use crate::crawl::bot::journey::Traveller;
use crate::crawl::bot::sheet::{PerSite, most};
use crate::crawl::bot::supplies;
use crate::crawl::limits::{LEVELS, SITES};
use crate::crawl::map::START;
use crate::crawl::state::{Adventurer, Crawl, Position, Prompt};
use crate::crawl::tables::{Ability, Attack, Card, Deck, Prize, Supply, Weapon};

/// What an adventurer carries, or would after something that has yet to happen.
#[derive(Clone, Copy)]
pub(in crate::crawl::bot) struct Kit {
    pub player: Adventurer,
    /// The gold that a retreat would cost.
    pub cheapest: u32,
}

impl Kit {
    /// An adventurer with these prizes in place of their own.
    pub fn new(
        deck: &Deck,
        mut player: Adventurer,
        prizes: &mut dyn Iterator<Item = Prize>,
    ) -> Self {
        player.forget_prizes();
        prizes.fold(Self { player, cheapest: 0 }, |kit, prize| kit.with_prize(deck, prize))
    }

    pub fn with_prize(mut self, deck: &Deck, prize: Prize) -> Self {
        if self.player.traits().takes(deck, prize) {
            if !self.player.has_prizes() || deck.gold(prize) < self.cheapest {
                self.cheapest = deck.gold(prize);
            }
            self.player.count_prize(deck, prize);
        }
        self
    }

    /// The same, with so many more of a supply, or fewer.
    pub fn plus(mut self, supply: Option<Supply>, count: i8) -> Self {
        if let Some(slot) = supply.and_then(|supply| self.player.slot(supply)) {
            self.player.mix[slot] = self.player.mix[slot].saturating_add_signed(count);
        }
        self
    }

    /// The best chance of a blow at one of these cards: without supplies, and with.
    pub fn odds(&self, deck: &Deck, cards: &mut dyn Iterator<Item = Card>) -> [f32; 2] {
        let (traits, sword) = (self.player.traits(), self.player.sword_bonus());
        let wielded = Weapon::ALL.map(|weapon| traits.wields(weapon));
        let (mut sums, mut count) = ([0.; Weapon::ALL.len()], 0.);
        for card in cards {
            for weapon in Weapon::ALL.into_iter().filter(|&weapon| wielded[weapon as usize]) {
                let blow =
                    |monster| Attack::by(deck, traits, monster, weapon, sword, true).chance();
                sums[weapon as usize] += card.monster().map_or(1., blow);
            }
            count += 1.;
        }
        let bare = most(sums[Weapon::Hand as usize], sums[Weapon::Unarmed as usize]);
        [bare, sums.into_iter().fold(0., most)].map(|sum| sum / most(count, 1.))
    }
}

#[derive(Clone, Copy)]
pub(in crate::crawl::bot) struct Hunter {
    pub seat: Seat,
    pub kit: Kit,
    /// [`Kit::odds`] against each level's deck.
    pub odds: [[f32; 2]; LEVELS],
    /// The turns from the pawn to each site.
    pub walks: PerSite,
}

impl Hunter {
    /// A seat as its next turn will begin. A newcomer is given the usual supplies.
    pub fn new(game: &Crawl, view: &Position, seat: Seat) -> Self {
        let mut fighter = Fighter::new(game, view, seat);
        let (traits, player) = (fighter.player.traits(), &mut fighter.player);
        if !player.is_equipped() {
            player.limit = traits.supply_limit + 3 * u8::from(traits.has(Ability::RollsLimit));
            player.mix = supplies::mix(player);
        } else if view.turn.prompt == Prompt::Equip && view.turn.seat == seat {
            player.mix = supplies::mix(player);
        }
        let kit = Kit::new(&game.deck, *player, &mut view.prizes(seat));
        let mut hunter = Self { seat, kit, odds: [[0.; 2]; LEVELS], walks: [0.; SITES] };
        hunter.weigh_decks(game, view);
        hunter.set_out(game, &Traveller::new(game, view, &fighter));
        hunter
    }

    /// The gold still to find.
    pub fn need(&self, game: &Crawl) -> f32 {
        game.target(self.seat).saturating_sub(self.kit.player.gold()) as f32
    }

    pub fn weigh_decks(&mut self, game: &Crawl, view: &Position) {
        for (level, odds) in (1..).zip(&mut self.odds) {
            *odds = self.kit.odds(&game.deck, &mut game.monsters_left(view, level));
        }
    }

    /// Finds the walks from where the pawn stands.
    pub fn set_out(&mut self, game: &Crawl, traveller: &Traveller) {
        let player = &self.kit.player;
        let ways = traveller.journeys(game, player.at, player.allowance());
        for site in game.sites() {
            self.walks[site.index()] = ways.turns(site);
        }
        if player.at == START {
            self.walks[START.index()] = 0.;
        }
    }
}
