//! Following a plan, for as long as there is nothing to decide.

use super::{Aim, Heading, Means, Venture};
use crate::crawl::map::Space;
use crate::crawl::state::{Crawl, Position, Prompt, Sight, Step};
use crate::crawl::tables::{Ability, Magic, Weapon};
use crate::{Game, Seat};

/// A plan that a seat has chosen, with how things stood at the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quest {
    /// Where it leads.
    pub heading: Heading,
    /// It rests there until it holds so many supplies.
    supplies: u8,
    round: u16,
    facts: Facts,
    /// All the gold that lay face up.
    dropped: u32,
}

/// What a plan rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Facts {
    cards: Sight,
    loose_prizes: usize,
    /// The seats that hold their targets.
    runners: usize,
}

impl Facts {
    fn of(game: &Crawl, position: &Position, goal: Space) -> Self {
        Self {
            cards: position.sight(goal, None),
            loose_prizes: position.lying_at(goal).count(),
            runners: game.seats().filter(|&seat| game.has_target(position, seat)).count(),
        }
    }
}

impl Crawl {
    /// Sets the acting seat on the plan, or the walk of its own, that it picked in an earlier
    /// position. There is none if the pawn has been moved, or what the pick rested on has changed.
    pub fn quest_from(&self, then: &Position, now: &Position, heading: Heading) -> Option<Quest> {
        let (seat, goal) = (now.acting_seat(), heading.goal);
        let basis = |it: &Position| (it.player(seat).at, Facts::of(self, it, goal));
        if basis(then) != basis(now) {
            return None;
        }
        let plan =
            |it| self.plans(it, seat, Some(goal)).into_iter().find(|it| it.heading == heading);
        if let Some(plan) = plan(now) {
            return Some(plan.begin(self, now, seat));
        }
        // A plan that is no longer offered has lost its point, as when its quarry has moved on.
        let is_own_walk = heading.means == Means::Foot && plan(then).is_none();
        (is_own_walk && heading.way(self, now, seat).is_some())
            .then(|| Quest::new(self, now, heading))
    }
}

impl Venture {
    /// Sets a seat on this plan.
    pub fn begin(&self, game: &Crawl, position: &Position, seat: Seat) -> Quest {
        let mut quest = Quest::new(game, position, self.heading);
        if let Aim::Refill(rests) = self.aim {
            quest.supplies = position.player(seat).supply_count() + rests;
            quest.supplies -= self.way.jumps.len() as u8;
        }
        quest
    }
}

impl Quest {
    /// Going somewhere, for whatever is there.
    pub fn new(game: &Crawl, position: &Position, heading: Heading) -> Self {
        let (facts, dropped) = (Facts::of(game, position, heading.goal), game.gold(position).lying);
        Self { heading, supplies: 0, round: position.round(), facts, dropped }
    }

    /// Whether it is resting at its goal.
    pub fn is_resting(&self, position: &Position, seat: Seat) -> bool {
        let player = position.player(seat);
        player.at == self.heading.goal && player.supply_count() < self.supplies
    }

    /// The acting seat's sensible steps, in a move or on meeting a monster: one if there is nothing
    /// to decide, and several if there is a blow to choose. There are none once the plan is done, or
    /// should be thought over.
    pub fn steps(&self, game: &Crawl, position: &Position) -> Vec<Step> {
        let (seat, goal) = (position.acting_seat(), self.heading.goal);
        let is_new_turn = position.round() != self.round && !position.has_acted();
        if is_new_turn && self.has_news(game, position) {
            return Vec::new();
        }
        let way = self.heading.way(game, position, seat).unwrap_or_default();
        match way.next {
            Some(jump @ Step::Teleport(_)) => vec![jump],
            _ if position.prompt() == Prompt::Engage => game.sensible_steps(position),
            Some(step) if position.prompt() == Prompt::Bonus => vec![step],
            Some(Step::Go(lair)) if position.has_monster(lair) && !way.jumps_from(lair) => {
                approach(game, position, lair)
            }
            Some(step) => vec![look(game, position, way.spaces[0]).unwrap_or(step)],
            None if position.acting().at == goal && position.has_monster(goal) => {
                fight_on(game, position)
            }
            // A pawn is in the way.
            None if is_new_turn && !way.spaces.is_empty() => Vec::new(),
            // To wait here is to fight, which was no part of the plan.
            None if position.has_monster(position.acting().at) => {
                game.sensible_steps(position).into_iter().chain(game.step_out(position)).collect()
            }
            None => vec![Step::Stay],
        }
    }

    fn has_news(&self, game: &Crawl, position: &Position) -> bool {
        let (seat, player, goal) = (position.acting_seat(), position.acting(), self.heading.goal);
        let usual = game.likely_gold(position, goal, None).max(game.prowess(seat).pace as u32);
        player.at == goal && !self.is_resting(position, seat)
            || Facts::of(game, position, goal) != self.facts
            || game.gold(position).lying > self.dropped + 2 * usual
            || game.is_pursuer_near(position)
    }
}

/// A look costs nothing, so it is always taken.
fn look(game: &Crawl, position: &Position, at: Space) -> Option<Step> {
    game.other_steps(position).into_iter().find(|&step| step == Step::Look(at))
}

/// The steps toward a monster that is in reach.
fn approach(game: &Crawl, position: &Position, lair: Space) -> Vec<Step> {
    let player = position.acting();
    if let Some(look) = look(game, position, lair) {
        return vec![look];
    }
    let may_look = player.has(Magic::Medallion) && position.card_is_news(lair, position.turn.seat);
    if let Some(doorway) = game.doorway(position, lair)
        && (may_look || has_a_shot(game, position, lair))
    {
        return vec![Step::Go(doorway)];
    }
    let mut steps = game.ways_in(position, lair);
    if lacks_stealth(position, lair) && !position.has_monster(player.at) {
        steps.push(Step::Stay);
    }
    steps
}

/// The steps of one whose move begins with the monster.
fn fight_on(game: &Crawl, position: &Position) -> Vec<Step> {
    let (lair, out) = (position.acting().at, game.step_out(position));
    match out {
        Some(out) if position.movement_left() > 1 && has_a_shot(game, position, lair) => vec![out],
        _ => {
            let out = out.filter(|_| lacks_stealth(position, lair));
            game.sensible_steps(position).into_iter().chain(out).collect()
        }
    }
}

fn has_a_shot(game: &Crawl, position: &Position, lair: Space) -> bool {
    let mut weapons = Weapon::ALL.into_iter().filter(|it| it.is_ranged());
    weapons.any(|weapon| {
        position.acting().can_use(weapon)
            && game.chance_to_hit(position, weapon, lair, None).is_some_and(|chance| chance > 0)
    })
}

/// Whether a Thief would have his stealth here after a turn's wait.
fn lacks_stealth(position: &Position, lair: Space) -> bool {
    let player = position.acting();
    player.traits().has(Ability::Thieving) && !player.is_stealthy_at(lair)
}
