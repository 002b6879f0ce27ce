//! The steps on offer. Listing, picking and checking a step all read this one account of them.

use crate::Seat;
use crate::crawl::map::Space;
use crate::crawl::map::routes::{Obstacles, Walk};
use crate::crawl::state::{Adventurer, Crawl, Position, Prompt, Step};
use crate::crawl::tables::{Ability, Magic, Supply, Weapon};

const RANGED: [Weapon; 3] = [Weapon::FireBall, Weapon::Lightning, Weapon::Missile];

/// The walks that the acting seat may take.
pub(crate) struct Walks<'a, 'p> {
    game: &'a Crawl,
    position: &'p Position,
    obstacles: Obstacles,
    /// Those that are short enough, whether or not they are clear.
    pub routes: &'a [Walk],
}

impl<'a> Walks<'a, '_> {
    /// Whether this route is the one that a legal step takes.
    #[inline(always)]
    pub fn offers(&self, route: &Walk) -> bool {
        self.obstacles.choose(route, self.routes) && self.may_end_on(route.to)
    }

    #[inline]
    pub fn to(&self, space: Space) -> Option<&'a Walk> {
        let ends = [self.position.acting().at, space];
        let route = self.game.routes.find(self.routes, ends, self.obstacles)?;
        self.may_end_on(space).then_some(route)
    }

    pub fn iter(&self) -> impl Iterator<Item = &'a Walk> {
        self.routes.iter().filter(|route| self.offers(route))
    }

    #[inline(always)]
    fn may_end_on(&self, space: Space) -> bool {
        let fits = match self.position.turn.prompt {
            Prompt::Looked => space == self.position.turn.focus,
            Prompt::Bonus => !self.position.has_monster(space),
            _ => true,
        };
        fits && self.game.has_room(self.position, space)
    }
}

impl Crawl {
    #[inline(always)]
    pub(crate) fn walks<'p>(&self, position: &'p Position) -> Walks<'_, 'p> {
        let (player, turn) = (position.acting(), &position.turn);
        let moves = match turn.prompt {
            Prompt::Move | Prompt::Bonus => turn.left,
            Prompt::Looked => turn.left.min(1),
            _ => 0,
        };
        Walks {
            game: self,
            position,
            obstacles: Obstacles::new(position.lairs.0, player.shut_doors()),
            routes: self.routes.within(player.at, moves),
        }
    }

    /// Whether any walk is on offer. One step along the first way nearly always settles it.
    #[inline(always)]
    pub(super) fn can_walk(&self, position: &Position) -> bool {
        let turn = &position.turn;
        match turn.prompt {
            Prompt::Move | Prompt::Bonus | Prompt::Looked if turn.left > 0 => {
                let next = self.routes.next(position.acting().at);
                (turn.prompt == Prompt::Move && next.is_some_and(|to| self.has_room(position, to)))
                    || self.finds_walk(position)
            }
            _ => false,
        }
    }

    #[inline(never)]
    fn finds_walk(&self, position: &Position) -> bool {
        self.walks(position).iter().next().is_some()
    }

    /// Offers, once each, the steps that a seat may take other than walks.
    pub(crate) fn choices(&self, position: &Position, mut offer: &mut dyn FnMut(Step)) {
        self.each_choice(position, &mut offer);
    }

    /// The same, compiled anew for each caller. That is worth its size only in counting and checking.
    #[inline(always)]
    pub(super) fn each_choice(&self, position: &Position, offer: &mut impl FnMut(Step)) {
        let (player, turn) = (position.acting(), &position.turn);
        match turn.prompt {
            Prompt::Move => {
                self.ways_to_end_move(position, offer);
                if self.may_do_more_than_walk(position, player) {
                    self.ways_to_reach_out(position, offer);
                    self.teleports(position, offer);
                    self.gazes(position, offer);
                }
            }
            Prompt::Looked => {
                self.ways_to_end_move(position, offer);
                self.casts(position, turn.focus, offer);
            }
            Prompt::Engage => {
                self.ways_to_end_move(position, offer);
                if !turn.halted {
                    self.teleports(position, offer);
                }
            }
            Prompt::Weapon => {
                let hold = turn.duel().is_some_and(|(_, victim)| {
                    !position.player(victim).traits().has(Ability::ResistsHold)
                });
                blows(position, hold, true, offer);
            }
            Prompt::Equip => mixes(player.traits().supply_kinds(), player.limit, offer),
            Prompt::Drop => {
                let mut offered = 0u32;
                for prize in position.prizes(turn.acting()) {
                    if offered >> prize.number() & 1 == 0 {
                        offered |= 1 << prize.number();
                        offer(Step::Drop(prize));
                    }
                }
            }
            Prompt::Slide => self.chambers_below(player.at).for_each(|to| offer(Step::Slide(to))),
            Prompt::Bonus => offer(Step::Stay),
            Prompt::Regain => player.supplies().for_each(|(supply, _)| offer(Step::Regain(supply))),
            Prompt::Ambush => {
                offer(Step::Stay);
                self.ambushes(position, offer);
            }
            Prompt::Defend => {
                offer(Step::Stay);
                if player.supply(Supply::Entrancement) > 0 {
                    offer(Step::Entrance);
                }
            }
            Prompt::Roll(_) | Prompt::DrawMonster | Prompt::DrawPrize | Prompt::Over => {}
        }
    }

    /// How many steps other than walks are on offer, and the one at this place among them.
    #[inline(always)]
    pub(crate) fn nth_choice(&self, position: &Position, place: u32) -> (u32, Option<Step>) {
        let player = position.acting();
        if position.turn.prompt == Prompt::Move
            && !(position.has_monster(player.at) | self.may_do_more_than_walk(position, player))
        {
            return (1, Some(Step::Stay).filter(|_| place == 0));
        }
        self.count_choices(position, place)
    }

    /// Kept apart, so that the usual turn does not pay for the call.
    #[inline(never)]
    fn count_choices(&self, position: &Position, place: u32) -> (u32, Option<Step>) {
        let (mut count, mut found) = (0, None);
        self.each_choice(position, &mut |step| {
            if count == place {
                found = Some(step);
            }
            count += 1;
        });
        (count, found)
    }

    /// The step on offer other than walks, if there is just one.
    #[inline]
    pub(crate) fn only_choice(&self, position: &Position) -> Option<Step> {
        let (count, first) = self.nth_choice(position, 0);
        first.filter(|_| count == 1)
    }

    /// False if a player can only walk or stop, as most can on most turns.
    /// It has no branches, since which way they would go cannot be foreseen.
    #[inline(always)]
    fn may_do_more_than_walk(&self, position: &Position, player: &Adventurer) -> bool {
        let (is_supplied, sees) = (player.supply_count() > 0, player.has(Magic::Medallion));
        let is_beside_monster = self.routes.sites_beside(player.at) & position.lairs.0 != 0;
        let can_move = position.turn.left > 0;
        (is_supplied & self.is_chamber(player.at))
            | (((is_supplied & can_move) | sees) & is_beside_monster)
            | player.has(Magic::CrystalBall)
            | (can_move & (self.routes.doors(player.at) & player.shut_doors() != 0))
    }

    fn ways_to_end_move(&self, position: &Position, offer: &mut impl FnMut(Step)) {
        let at = position.acting().at;
        if position.has_monster(at) {
            blows(position, true, position.pile(at).is_face_up(), offer);
        } else {
            offer(Step::Stay);
        }
    }

    /// Secret doors, spells, missiles and the ESP Medallion: all that acts on the next space.
    fn ways_to_reach_out(&self, position: &Position, offer: &mut impl FnMut(Step)) {
        let (player, turn) = (position.acting(), &position.turn);
        for way in self.routes.ways(player.at) {
            if way.door & player.shut_doors() != 0 {
                if turn.left > 0 {
                    offer(Step::Door(way.to));
                }
            } else if position.has_monster(way.to) {
                self.casts(position, way.to, offer);
                if player.has(Magic::Medallion) && position.card_is_news(way.to, turn.seat) {
                    offer(Step::Look(way.to));
                }
            }
        }
    }

    fn casts(&self, position: &Position, at: Space, offer: &mut impl FnMut(Step)) {
        let player = position.acting();
        if player.supply_count() > 0 && position.turn.left > 0 && self.has_room(position, at) {
            for weapon in RANGED.into_iter().filter(|&weapon| player.can_use(weapon)) {
                offer(Step::Cast(weapon, at));
            }
        }
    }

    fn teleports(&self, position: &Position, offer: &mut impl FnMut(Step)) {
        let (player, map) = (position.acting(), self.map());
        if self.is_chamber(player.at) && player.teleport().is_some() {
            for &to in &self.chambers {
                if to != player.at && map.level(to).abs_diff(map.level(player.at)) <= 1 {
                    offer(Step::Teleport(to));
                }
            }
        }
    }

    fn gazes(&self, position: &Position, offer: &mut impl FnMut(Step)) {
        let (player, turn) = (position.acting(), &position.turn);
        if player.has(Magic::CrystalBall) && !turn.acted && !position.has_monster(player.at) {
            for room in position.unseen_prizes(turn.seat).iter() {
                offer(Step::Gaze(room));
            }
        }
    }

    fn ambushes(&self, position: &Position, offer: &mut impl FnMut(Step)) {
        let (player, turn) = (position.acting(), &position.turn);
        for (seat, rival) in (0..).map(Seat).zip(position.players()) {
            if rival.safe_turns == 0 && self.can_come_to_blows(position, turn.seat, seat) {
                for weapon in Weapon::ALL {
                    if player.can_use(weapon) && !(turn.spell_cast && weapon.is_ranged()) {
                        offer(Step::Ambush(weapon, seat));
                    }
                }
            }
        }
    }
}

/// The ways to fight by hand. Hold comes before the foe is `known`; songs and fists come after.
fn blows(position: &Position, hold: bool, known: bool, offer: &mut impl FnMut(Step)) {
    let player = position.acting();
    offer(Step::Attack(Weapon::Hand));
    for (weapon, allowed) in
        [(Weapon::Hold, hold), (Weapon::Unarmed, known), (Weapon::CombatSong, known)]
    {
        if allowed && player.can_use(weapon) {
            offer(Step::Attack(weapon));
        }
    }
    if known && position.turn.rival.is_none() && player.supply(Supply::Entrancement) > 0 {
        offer(Step::Entrance);
    }
}

/// Every way to share `limit` among so many kinds.
fn mixes(kinds: usize, limit: u8, offer: &mut impl FnMut(Step)) {
    for third in 0..=if kinds > 2 { limit } else { 0 } {
        for second in 0..=if kinds > 1 { limit - third } else { 0 } {
            offer(Step::Equip([limit - second - third, second, third]));
        }
    }
}
