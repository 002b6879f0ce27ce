//! The fight that a step would bring, by the same figures that then decide it.

use crate::crawl::state::{Crawl, Position, Prompt, Roll, Step};
use crate::crawl::tables::{Attack, Weapon};

impl Crawl {
    /// The attack that a legal step makes, if the acting seat knows the foe. For a walk or a jump
    /// into a monster's space, it is the plain attack by hand.
    pub fn attack(&self, position: &Position, step: Step) -> Option<Attack> {
        let (seat, player) = (position.turn.acting(), position.acting());
        let (weapon, at) = match step {
            Step::Ambush(weapon, rival) => {
                let victim = position.players().get(rival.index())?;
                return Some(player.blow_at(rival, victim, weapon, true));
            }
            Step::Attack(weapon) if position.turn.rival.is_some() => {
                return position.blow(&self.deck, weapon);
            }
            Step::Attack(weapon) => (weapon, player.at),
            Step::Cast(weapon, at) => (weapon, at),
            Step::Go(at) | Step::Teleport(at) | Step::Slide(at) => (Weapon::Hand, at),
            _ => return None,
        };
        let monster = position.sight(at, Some(seat)).card()?.monster()?;
        Some(player.attack(&self.deck, monster, at, weapon))
    }

    /// The attack that is being defended against, rolled for, or paid for on the losing table.
    /// While it is being rolled for, it has only the blows that are left.
    pub fn attack_in_hand(&self, position: &Position) -> Option<Attack> {
        match position.turn.prompt {
            Prompt::Roll(Roll::Attack) if position.turn.second_blow => {
                let mut attack = position.blow(&self.deck, position.turn.weapon)?;
                attack.blows = 1;
                Some(attack)
            }
            Prompt::Defend | Prompt::Roll(Roll::Attack | Roll::Losing) | Prompt::Drop => {
                position.blow(&self.deck, position.turn.weapon)
            }
            _ => None,
        }
    }
}
