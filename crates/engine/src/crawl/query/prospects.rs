//! What a space promises the acting seat, by what one seat or the whole table knows.

use crate::Seat;
use crate::crawl::map::Space;
use crate::crawl::state::{Crawl, Position};
use crate::crawl::tables::{Attack, Card, Loss, Prize, Weapon, percent};

/// The falls of two dice, twice over, which every attack's chance is a whole number of.
const FALLS: u32 = 36 * 36;
/// Gold that is a guess is given to this part of the figure that prizes are multiples of.
const STEPS_IN_GRAIN: u32 = 5;

/// What a blow may cost, as chances in a hundred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Risk {
    /// Being driven back or worse, which costs at least one prize if any is held.
    pub setback: u32,
    /// Being sent to Start with nothing.
    pub rout: u32,
}

impl Crawl {
    /// The chance in a hundred that the acting seat's attack with a weapon hits the monster of a
    /// space, rounded as [`Attack::percent`](crate::crawl::Attack::percent) is. For a card that
    /// `knower` has not seen, it is the average over the monsters that the card may be.
    pub fn chance_to_hit(
        &self,
        position: &Position,
        weapon: Weapon,
        at: Space,
        knower: Option<Seat>,
    ) -> Option<u32> {
        let attacks = self.possible_attacks(position, weapon, at, knower);
        let hits = attacks.iter().map(hits).sum();
        (!attacks.is_empty()).then(|| percent(hits, FALLS * attacks.len() as u32))
    }

    /// What the same attack risks, by what the whole table knows.
    pub fn risk(&self, position: &Position, weapon: Weapon, at: Space) -> Risk {
        let attacks = self.possible_attacks(position, weapon, at, None);
        let chance = |sort: fn(Loss) -> bool| {
            let falls = |attack: &Attack| {
                (FALLS - hits(attack)) * position.acting().losses(Some(*attack)).ways(sort)
            };
            let falls = attacks.iter().filter(|attack| attack.is_risky).map(falls).sum();
            percent(falls, 36 * FALLS * attacks.len().max(1) as u32)
        };
        Risk { setback: chance(Loss::drops), rout: chance(|loss| loss.goes_home) }
    }

    /// The attack on each monster that a space's top card may be.
    fn possible_attacks(
        &self,
        position: &Position,
        weapon: Weapon,
        at: Space,
        knower: Option<Seat>,
    ) -> Vec<Attack> {
        let cards: Vec<Card> = match position.sight(at, knower).card() {
            Some(card) => vec![card],
            None if position.has_monster(at) => {
                self.monsters_left(&self.view(position, knower), self.map().level(at)).collect()
            }
            None => Vec::new(),
        };
        let monsters = cards.into_iter().filter_map(Card::monster);
        monsters.map(|monster| position.acting().attack(&self.deck, monster, at, weapon)).collect()
    }

    /// The gold that the acting seat could take from a space. A prize that `knower` has not seen
    /// counts as the average of those that it may be.
    pub fn likely_gold(&self, position: &Position, at: Space, knower: Option<Seat>) -> u32 {
        let traits = position.acting().traits();
        let worth = |prize: Prize| traits.gain(&self.deck, prize);
        let sight = position.sight(at, knower);
        let own = match sight.private_prize {
            Some(prize) => worth(prize),
            None if sight.face_down_prize => {
                let view = self.view(position, knower);
                let left: Vec<_> = self.prizes_left(&view, self.map().level(at)).collect();
                let mean = left.iter().copied().map(worth).sum::<u32>() / left.len().max(1) as u32;
                let step = (self.deck.grain() / STEPS_IN_GRAIN).max(1);
                (mean + step / 2) / step * step
            }
            None => 0,
        };
        own + position.lying_at(at).map(worth).sum::<u32>()
    }
}

/// How many of the [`FALLS`] are hits.
fn hits(attack: &Attack) -> u32 {
    let (some, all) = attack.fraction();
    some * (FALLS / all)
}
