//! The fight that a step would bring, by the same figures that then decide it.

use super::map::Space;
use super::{
    Attack, Crawl, LosingTable, Magic, Monster, Player, Position, Prompt, Roll, Step, Weapon,
};
use crate::Seat;

impl Player {
    /// Their attack on a monster in a space, with the sword and the stealth that they have now.
    pub fn attack(&self, monster: Monster, at: Space, weapon: Weapon) -> Attack {
        Attack::on_monster(self.class, monster, weapon, self.sword_bonus(), self.is_stealthy_at(at))
    }

    /// The losing table as it would apply to them after this attack of theirs or, without one,
    /// after a trap or a rival's blow.
    pub fn losing_table(&self, attack: Option<Attack>) -> LosingTable {
        LosingTable {
            class: self.class,
            armor: self.has(Magic::Armor),
            stealthy: attack.is_some_and(|attack| attack.is_stealthy()),
        }
    }
}

impl Crawl {
    /// The attack that a legal step makes, if the acting seat knows the foe. For a walk or a jump
    /// into a monster's space, it is the plain attack by hand.
    pub fn attack(&self, position: &Position, step: Step) -> Option<Attack> {
        let (seat, player) = (position.turn.acting(), position.acting());
        let (weapon, at) = match step {
            Step::Ambush(weapon, rival) => {
                let class = position.players().get(rival.index())?.class;
                return Some(Attack::on_rival(player, rival, class, weapon, true));
            }
            Step::Attack(weapon) if position.turn.rival.is_some() => return position.blow(weapon),
            Step::Attack(weapon) => (weapon, player.at),
            Step::Cast(weapon, at) => (weapon, at),
            Step::Go(at) | Step::Teleport(at) | Step::Slide(at) => (Weapon::Hand, at),
            _ => return None,
        };
        let monster = position.sight(at, Some(seat)).card()?.monster()?;
        Some(player.attack(monster, at, weapon))
    }

    /// The attack that is being defended against, rolled for, or paid for on the losing table.
    pub fn attack_in_hand(&self, position: &Position) -> Option<Attack> {
        match position.turn.prompt {
            Prompt::Defend | Prompt::Roll(Roll::Attack | Roll::Losing) | Prompt::Drop => {
                position.blow(position.turn.weapon)
            }
            _ => None,
        }
    }

    /// The losing table as it applies to a seat now: in the fight that it is in, or else against
    /// the monster in its space.
    pub fn losing_table(&self, position: &Position, seat: Seat) -> LosingTable {
        let player = position.player(seat);
        let monster = position.pile(player.at).monster();
        player.losing_table(monster.map(|monster| player.attack(monster, player.at, Weapon::Hand)))
    }
}

impl Position {
    /// The blow of the fight in hand. There is none after a trap.
    pub(super) fn blow(&self, weapon: Weapon) -> Option<Attack> {
        let turn = &self.turn;
        Some(match turn.duel() {
            Some((striker, victim)) => Attack::on_rival(
                self.player(striker),
                victim,
                self.player(victim).class,
                weapon,
                !turn.striking_back,
            ),
            None => {
                self.player(turn.seat).attack(self.pile(turn.focus).monster()?, turn.focus, weapon)
            }
        })
    }
}
