//! What a fight is worth. Gold, spells and risk are all priced in turns, so that they compare.

use crate::Seat;
use crate::crawl::state::{Adventurer, Crawl, Position};
use crate::crawl::tables::{
    Ability, Attack, Card, Deck, Losses, Magic, Monster, Prize, Supply, Trap, Weapon, ways_to_roll,
};

/// What may come of an attempt on one room, on average.
#[derive(Clone, Copy)]
pub(super) struct Fight {
    /// The chance of taking what it holds.
    pub win: f32,
    /// The turns that it takes after the one of arrival.
    pub turns: f32,
    /// The supplies that it uses.
    pub spent: f32,
    /// The chance of being sent to Start with nothing.
    pub routed: f32,
    /// The chance of leaving one prize behind.
    pub dropped: f32,
}

impl Fight {
    pub const NONE: Self = Self { win: 0., turns: 0., spent: 0., routed: 0., dropped: 0. };
    const WALKOVER: Self = Self { win: 1., ..Self::NONE };

    pub fn plus(self, share: f32, other: Self) -> Self {
        Self {
            win: self.win + share * other.win,
            turns: self.turns + share * other.turns,
            spent: self.spent + share * other.spent,
            routed: self.routed + share * other.routed,
            dropped: self.dropped + share * other.dropped,
        }
    }

    /// One roll on the losing table.
    pub fn lost(table: Losses) -> Self {
        let mut fight = Self::NONE;
        for total in 2..=12u8 {
            let (loss, share) = (table.loss(total), ways_to_roll(total) as f32 / 36.);
            if loss.goes_home {
                fight.routed += share;
            } else if loss.retreat > 0 {
                fight.dropped += share;
                fight.turns += if loss.misses_turn { share } else { 0. };
            }
        }
        fight
    }
}

/// What a win gains and a rout costs in one place, in turns.
#[derive(Clone, Copy)]
pub(super) struct Stakes {
    pub prize: f32,
    pub rout: f32,
}

/// A set of weapons.
#[derive(Clone, Copy)]
pub(super) struct Arms(u8);

impl Arms {
    pub fn those(mut chosen: impl FnMut(Weapon) -> bool) -> Self {
        Self(Weapon::ALL.iter().fold(0, |set, &w| set | u8::from(chosen(w)) << w as u8))
    }

    fn iter(self) -> impl Iterator<Item = Weapon> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let weapon = Weapon::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*weapon)
        })
    }
}

/// The supplies in hand that strike a blow.
pub(super) fn shots(player: &Adventurer) -> f32 {
    let spare = [Supply::Teleport, Supply::Transference, Supply::Entrancement];
    f32::from(player.supply_count() - spare.iter().map(|&supply| player.supply(supply)).sum::<u8>())
}

/// One adventurer, with the prices that they put on things now.
pub(super) struct Fighter<'a> {
    pub deck: &'a Deck,
    /// The deck's gold, against the standard cards'.
    pub wealth: f32,
    pub player: Adventurer,
    /// The gold that a turn is worth.
    pub pace: f32,
    /// The gold still to find.
    pub need: f32,
    /// The turns that one spell, missile or song is worth.
    pub supply_price: f32,
    /// The turns that dropping one prize costs.
    pub drop_price: f32,
    /// The weapons that cost nothing to use.
    pub bare: Arms,
    /// A roll on the losing table: as it mostly is, and after a stealthy attack.
    pub losses: [Fight; 2],
}

impl<'a> Fighter<'a> {
    pub fn new(game: &'a Crawl, position: &Position, seat: Seat) -> Self {
        Self::needing(game.target(seat), game, position, seat)
    }

    pub fn needing(target: u32, game: &'a Crawl, position: &Position, seat: Seat) -> Self {
        let player = *position.player(seat);
        let table = player.losses(None);
        let mut fighter = Self {
            deck: &game.deck,
            wealth: game.wealth,
            player,
            pace: game.prowess(seat).pace,
            need: target.saturating_sub(player.gold()) as f32,
            supply_price: 0.,
            drop_price: 0.,
            bare: Arms::those(|weapon| weapon.supply().is_none() && player.can_use(weapon)),
            losses: [table, Losses { stealthy: true, ..table }].map(Fight::lost),
        };
        // Supplies that will outlast the hunt are nearly free.
        let scarcity = 0.5 * fighter.need / fighter.pace / (fighter.shots() + 0.5);
        fighter.supply_price = 0.8 * scarcity.clamp(0.1, 1.);
        if let Some(cheapest) = fighter.cheapest(position, seat) {
            let undoes_target =
                (target..target + game.deck.gold(cheapest)).contains(&player.gold());
            fighter.drop_price =
                fighter.worth(cheapest) / fighter.pace + if undoes_target { 3. } else { 0. };
        }
        fighter
    }

    pub fn shots(&self) -> f32 {
        shots(&self.player)
    }

    /// The gold that a magic prize is worth beyond its price, for the rest of the hunt.
    pub fn magic_worth(&self, prize: Prize) -> f32 {
        let traits = self.player.traits();
        let share = match prize.magic() {
            Some(Magic::Sword)
                if traits.has(Ability::UsesSwords) && !traits.has(Ability::StrikesTwice) =>
            {
                0.35 * f32::from(prize.sword_bonus())
            }
            Some(Magic::Armor) => 0.12,
            Some(Magic::SecretDoorCard | Magic::Boots) => 0.06,
            Some(Magic::Medallion) => 0.03,
            _ => 0.,
        };
        share * self.need
    }

    fn worth(&self, prize: Prize) -> f32 {
        self.deck.gold(prize) as f32 + self.magic_worth(prize)
    }

    /// The prize in a seat's hand that would be missed least.
    pub fn cheapest(&self, position: &Position, seat: Seat) -> Option<Prize> {
        position.prizes(seat).min_by_key(|&prize| self.worth(prize) as u32)
    }

    /// The stakes of a fight for this gold, so many turns from Start.
    pub fn stakes(&self, gold: f32, from_home: f32) -> Stakes {
        let prize = gold.min(self.need + 2. * self.pace) / self.pace;
        Stakes { prize, rout: self.rout_price(self.player.gold() as f32, from_home) }
    }

    /// The turns lost by leaving this gold under a monster: it may be won back, or a rival may.
    pub fn rout_price(&self, gold: f32, from_home: f32) -> f32 {
        let hoard = gold / self.pace;
        1. + from_home + hoard.min(2.5 + 0.35 * hoard)
    }

    /// The turns by which a fight sets the hunt back. One that pays costs less than nothing.
    pub fn cost(&self, fight: Fight, stakes: Stakes) -> f32 {
        fight.turns
            + fight.spent * self.supply_price
            + fight.dropped * self.drop_price
            + fight.routed * stakes.rout
            - fight.win * stakes.prize
    }

    /// One attack, and the losing table if it fails.
    pub fn attempt(&self, monster: Monster, weapon: Weapon, stealthy: bool) -> Fight {
        let (traits, sword) = (self.player.traits(), self.player.sword_bonus());
        let attack = Attack::by(self.deck, traits, monster, weapon, sword, stealthy);
        let (win, spent) = (attack.chance(), f32::from(weapon.supply().is_some()));
        let risk = if attack.is_risky { 1. - win } else { 0. };
        Fight { win, spent, ..Fight::NONE }
            .plus(risk, self.losses[usize::from(attack.is_stealthy())])
    }

    /// The cheapest way to go on after a failed attack, until the monster dies or routs the player.
    fn siege(&self, monster: Monster, arms: Arms, stakes: Stakes) -> (f32, Fight) {
        // A Thief strikes elsewhere, or waits, between two stealthy attacks.
        let between = if self.player.traits().has(Ability::Thieving) { 1.5 } else { 1. };
        let mut best = (f32::MAX, Fight::NONE);
        for weapon in arms.iter() {
            let once = self.attempt(monster, weapon, true);
            if once.win > 0. {
                let once = Fight { turns: once.turns + between, dropped: 0., ..once };
                let siege = Fight::NONE.plus(1. / (once.win + once.routed), once);
                let cost = self.cost(siege, stakes);
                if cost < best.0 {
                    best = (cost, siege);
                }
            }
        }
        best
    }

    pub fn trapped(&self, trap: Trap) -> Fight {
        match trap {
            _ if self.player.traits().ignores(trap) => Fight::WALKOVER,
            Trap::Cage => Fight { turns: 3.5, ..Fight::WALKOVER },
            Trap::Slide => Fight { turns: 1.5, routed: 0.04, win: 0.96, ..Fight::NONE },
            Trap::Fireball => {
                let touched = if self.player.traits().wards_off_trap() { 15. / 36. } else { 1. };
                let routed = touched * self.losses[0].routed;
                Fight { turns: touched, routed, win: 1. - routed, ..Fight::NONE }
            }
            Trap::AntiMagic => Fight {
                spent: self.shots() - f32::from(self.player.supply(Supply::Missile)),
                ..Fight::WALKOVER
            },
        }
    }

    /// The best weapon to open with against one of these cards, each as likely as the next, and
    /// what comes of it if the player then fights on only while that pays.
    pub fn best(&self, cards: &[Card], arms: Arms, stakes: Stakes, stealthy: bool) -> FirstBlow {
        let mut fights = [Fight::NONE; Weapon::ALL.len()];
        for copies in cards.chunk_by(|one, other| one == other) {
            let share = copies.len() as f32 / cards.len() as f32;
            let siege = copies[0].monster().map(|foe| (foe, self.siege(foe, arms, stakes)));
            let mut by_hand = (f32::MAX, Fight::NONE);
            for weapon in arms.iter() {
                let fight = match (copies[0], siege) {
                    (Card::Trap(trap), _) => {
                        let spent = f32::from(weapon.supply().is_some());
                        self.trapped(trap).plus(spent, Fight { spent, ..Fight::NONE })
                    }
                    (_, Some((monster, (cost, siege)))) => {
                        let first = self.attempt(monster, weapon, stealthy);
                        let failed = 1. - first.win - first.routed;
                        if failed * cost < first.dropped * self.drop_price {
                            Fight { dropped: 0., ..first }.plus(failed, siege)
                        } else {
                            first
                        }
                    }
                    _ => Fight::NONE,
                };
                // Fists and songs are chosen once the card is seen.
                let late = matches!(weapon, Weapon::Unarmed | Weapon::CombatSong);
                let cost = self.cost(fight, stakes);
                if weapon == Weapon::Hand || (late && cards.len() > 1 && cost < by_hand.0) {
                    by_hand = (cost, fight);
                }
                if weapon != Weapon::Hand {
                    fights[weapon as usize] = fights[weapon as usize].plus(share, fight);
                }
            }
            fights[Weapon::Hand as usize] = fights[Weapon::Hand as usize].plus(share, by_hand.1);
        }
        if cards.is_empty() {
            fights[Weapon::Hand as usize] = Fight::WALKOVER;
        }
        let mut best = FirstBlow { weapon: Weapon::Hand, fight: Fight::NONE, cost: f32::MAX };
        for weapon in arms.iter() {
            let fight = fights[weapon as usize];
            let cost = self.cost(fight, stakes);
            if cost < best.cost {
                best = FirstBlow { weapon, fight, cost };
            }
        }
        best
    }

    /// The turns that getting past one of these cards costs, beyond the end of the move.
    pub fn toll(&self, cards: &[Card], from_home: f32) -> f32 {
        let weapon = self.bare.iter().last().unwrap_or_default();
        let once = cards.iter().fold(Fight::NONE, |sum, &card| {
            let fight = match card {
                Card::Monster(monster) => self.attempt(monster, weapon, true),
                Card::Trap(trap) => Fight { spent: 0., ..self.trapped(trap) },
            };
            sum.plus(1. / cards.len() as f32, fight)
        });
        (self.cost(once, self.stakes(0., from_home)) + once.dropped) / (1. - once.dropped)
    }
}

/// A way to begin a fight, and what comes of it.
#[derive(Clone, Copy)]
pub(super) struct FirstBlow {
    pub weapon: Weapon,
    pub fight: Fight,
    pub cost: f32,
}
