//! The attack and the losing table that apply to a player as they stand.

use super::player::Adventurer;
use super::position::Position;
use super::table::Crawl;
use crate::Seat;
use crate::crawl::map::Space;
use crate::crawl::tables::{Attack, Deck, Losses, Magic, Monster, Weapon};

impl Adventurer {
    /// Their attack on a monster in a space, with the sword and the stealth that they have now.
    pub fn attack(&self, deck: &Deck, monster: Monster, at: Space, weapon: Weapon) -> Attack {
        Attack::by(
            deck,
            self.traits(),
            monster,
            weapon,
            self.sword_bonus(),
            self.is_stealthy_at(at),
        )
    }

    /// The losing table as it would apply to them after this attack of theirs or, without one,
    /// after a trap or a rival's blow.
    pub fn losses(&self, attack: Option<Attack>) -> Losses {
        Losses {
            traits: self.traits(),
            armor: self.has(Magic::Armor),
            stealthy: attack.is_some_and(|attack| attack.is_stealthy()),
        }
    }

    /// Their blow at a rival: the ambusher's, with `surprise`, or the blow back.
    pub(crate) fn blow_at(
        &self,
        seat: Seat,
        rival: &Self,
        weapon: Weapon,
        surprise: bool,
    ) -> Attack {
        Attack::in_ambush(self.traits(), self.sword_bonus(), seat, rival.traits(), weapon, surprise)
    }
}

impl Crawl {
    /// The losing table as it applies to a seat now: in the fight that it is in, or else against
    /// the monster in its space.
    pub fn losses(&self, position: &Position, seat: Seat) -> Losses {
        let player = position.player(seat);
        let monster = position.pile(player.at).monster().filter(|_| !position.pursuer.striking);
        player.losses(
            monster.map(|monster| player.attack(&self.deck, monster, player.at, Weapon::Hand)),
        )
    }
}

impl Position {
    /// The blow of the fight in hand. There is none after a trap.
    pub(crate) fn blow(&self, deck: &Deck, weapon: Weapon) -> Option<Attack> {
        let turn = &self.turn;
        Some(match turn.duel() {
            Some((striker, victim)) => self.player(striker).blow_at(
                victim,
                self.player(victim),
                weapon,
                !turn.striking_back,
            ),
            None => self.player(turn.seat).attack(
                deck,
                self.pile(turn.focus).monster()?,
                turn.focus,
                weapon,
            ),
        })
    }
}
