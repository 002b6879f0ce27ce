//! Which spells and songs to carry.

use crate::crawl::state::{Adventurer, Step};
use crate::crawl::tables::Supply;

/// A mix that fills the limit. One kind does most of the work.
pub(super) fn mix(player: &Adventurer) -> [u8; 3] {
    let (traits, mut mix) = (player.traits(), [0; 3]);
    let main = traits.main_supply().and_then(|supply| traits.slot(supply)).unwrap_or(0);
    for (slot, supply) in traits.supplies().enumerate().filter(|&(slot, _)| slot != main) {
        mix[slot] = match supply {
            Supply::Teleport | Supply::Transference | Supply::Entrancement => {
                u8::from(player.limit > 2)
            }
            // Such as Lightning, for what fire cannot hurt.
            _ => player.limit / 5,
        };
    }
    mix[main] = player.limit - mix.iter().sum::<u8>();
    mix
}

pub(super) fn equip(player: &Adventurer) -> Step {
    Step::Equip(mix(player))
}

/// The first kind of which the player holds fewer than a fresh mix has.
pub(super) fn regain(player: &Adventurer) -> Option<Step> {
    let mut kinds = player.supplies().zip(mix(player));
    kinds.find(|&((_, held), wanted)| held < wanted).map(|((supply, _), _)| Step::Regain(supply))
}
