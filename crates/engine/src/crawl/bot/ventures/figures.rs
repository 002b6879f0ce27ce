//! What each kind of plan promises.

use super::{Aim, Heading, Means, Peril, Venture};
use crate::Seat;
use crate::crawl::bot::survey::Survey;
use crate::crawl::map::{START, Space};
use crate::crawl::query::{Itinerary, Risk, Through};
use crate::crawl::state::{Prompt, Solo, Step};
use crate::crawl::tables::{Ability, Loss, Weapon, percent};

/// A rest on Start is offered for so many turns at a time.
const LONGEST_REST: u8 = 3;

impl Survey<'_> {
    /// A journey with nothing yet at its end.
    pub(super) fn journey(&self, aim: Aim, goal: Space, means: Means) -> Venture {
        let way = match means {
            Means::Foot => self.game.itinerary(self.view, self.seat, goal),
            Means::Any => self.way(goal),
        };
        let is_blocked = way.as_ref().is_some_and(|way| way.next.is_none());
        let way = way.unwrap_or_default();
        let turns = way.stops.len().max(1) as u8 + u8::from(is_blocked);
        let (heading, peril) = (Heading { goal, means }, self.peril(goal, &way, turns));
        Venture { aim, heading, way, turns, blow: None, risk: Risk::default(), gold: 0, peril }
    }

    /// Going for the gold of a space, if it has any.
    pub(super) fn hunt(&self, goal: Space) -> Option<Venture> {
        let (game, player) = (self.game, &self.fighter.player);
        let gold = Some(game.likely_gold(self.view, goal, None)).filter(|&gold| gold > 0)?;
        let aim = match self.view.has_monster(goal) {
            false => Aim::Loot,
            true if goal == player.at && self.view.prompt() == Prompt::Move => Aim::FightOn,
            true if goal == player.at => return None,
            true if self.view.lying_at(goal).next().is_some() => Aim::Recover,
            true => Aim::Hunt,
        };
        let mut venture = Venture { gold, ..self.journey(aim, goal, Means::Any) };
        let mut then = *self.view;
        if venture.turns > 1 {
            // By then a Thief has his stealth again.
            then.players[self.seat.index()].mark = START;
        }
        let is_open = |weapon: &Weapon| match weapon {
            Weapon::Hand | Weapon::Unarmed | Weapon::CombatSong => true,
            _ if venture.way.jumps.contains(&goal) => false,
            Weapon::Hold => true,
            Weapon::FireBall | Weapon::Lightning | Weapon::Missile => self.has_range(&venture),
        };
        let weapons = Weapon::ALL.into_iter().filter(|&it| player.can_use(it)).filter(is_open);
        let blows = weapons.filter_map(|it| Some((it, game.chance_to_hit(&then, it, goal, None)?)));
        venture.blow = blows.rev().max_by_key(|blow| blow.1);
        if let Some((weapon, _)) = venture.blow {
            venture.risk = game.risk(&then, weapon, goal);
        }
        Some(venture)
    }

    /// Whether there will be somewhere to cast or throw from.
    fn has_range(&self, venture: &Venture) -> bool {
        match venture.way.spaces[..] {
            [] => self.view.movement_left() > 1 && self.game.step_out(self.view).is_some(),
            [_] => true,
            [.., doorway, _] => venture.turns > 1 || self.game.has_room(self.view, doorway),
        }
    }

    /// Resting where supplies come back, if any are missing.
    pub(super) fn refill(&self) -> Option<Venture> {
        let player = &self.fighter.player;
        let missing = Some(player.limit - player.supply_count()).filter(|&missing| missing > 0)?;
        let (goal, rests) = match player.traits().has(Ability::RestsAnywhere) {
            true if self.view.has_monster(player.at) => return None,
            true => (player.at, 1),
            false => (START, missing.min(LONGEST_REST)),
        };
        let mut venture = self.journey(Aim::Refill(rests), goal, Means::Any);
        venture.turns += rests - u8::from(goal == player.at && !self.view.has_acted());
        Some(venture)
    }

    /// Ending this move beside a rival who has something to lose.
    pub(super) fn ambush(&self, rival: Seat) -> Option<Venture> {
        let (game, view, player) = (self.game, self.view, &self.fighter.player);
        let (victim, mut moved) = (view.player(rival), *view);
        let gold = view.prizes(rival).map(|prize| game.deck.gold(prize)).min().unwrap_or(0);
        let mut spaces = game.ways(victim.at).map(|(space, _)| space).chain([victim.at]);
        let in_reach = |&space: &Space| {
            moved.players[self.seat.index()].at = space;
            game.can_come_to_blows(&moved, self.seat, rival)
                && (space == player.at || game.path(view, space).is_some())
        };
        let is_open = victim.safe_turns == 0 && view.prompt() == Prompt::Move;
        let goal = spaces.find(in_reach).filter(|_| is_open)?;
        let weapons = Weapon::ALL.into_iter().filter(|&it| player.can_use(it));
        let attacks = weapons.filter_map(|it| game.attack(view, Step::Ambush(it, rival)));
        let attack = attacks.rev().max_by_key(|attack| attack.percent())?;
        // A blow by hand that misses, or does no harm, is answered.
        let ((hits, all), harms) = (attack.fraction(), victim.losses(None).ways(Loss::drops));
        let answered = u64::from(36 * all - hits * harms) * u64::from(!attack.weapon.is_ranged());
        let (back, all_back) = victim.blow_at(self.seat, player, Weapon::Hand, false).fraction();
        let chance = |ways: u32| {
            const SCALE: u64 = 1_000_000;
            let falls = u64::from(36 * all) * u64::from(36 * all_back);
            percent((SCALE * answered * u64::from(back * ways) / falls) as u32, SCALE as u32)
        };
        let table = player.losses(None);
        let [setback, rout] = [table.ways(Loss::drops), table.ways(|it| it.goes_home)].map(chance);
        let (blow, risk) = (Some((attack.weapon, attack.percent())), Risk { setback, rout });
        let journey = self.journey(Aim::Ambush(rival), goal, Means::Foot);
        (journey.turns == 1).then_some(Venture { blow, risk, gold, ..journey })
    }

    fn peril(&self, goal: Space, way: &Itinerary, turns: u8) -> Option<Peril> {
        let (game, view, player) = (self.game, self.view, &self.fighter.player);
        let rules = game.house_rules();
        match rules.solo? {
            Solo::Chase => {
                let stop = way.stops.first().copied().unwrap_or(player.at);
                (game.pursuit(view, stop).last() == Some(&stop)).then_some(Peril::Caught)
            }
            // A die or a teleport may beat any reckoning.
            Solo::Clock if rules.move_by_die || player.teleport().is_some() => None,
            Solo::Clock => {
                let back = game.distances(view, self.seat, goal, Through::Anything)[START.index()];
                let home =
                    if rules.no_race_home { 0 } else { back / u16::from(player.allowance()) };
                (view.round() + u16::from(turns) + home > game.last_round() + 1)
                    .then_some(Peril::TooLate)
            }
        }
    }
}
