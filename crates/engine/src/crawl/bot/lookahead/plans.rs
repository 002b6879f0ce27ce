//! The plans that are worth weighing, each with its worth.

use super::battle::{Battle, Stroke};
use super::circuit::richest;
use super::kit::Kit;
use super::outlook::Outlook;
use super::sequel::Sequel;
use crate::Skill;
use crate::crawl::bot::fight::Arms;
use crate::crawl::bot::planner::Planner;
use crate::crawl::bot::sheet::{least, most};
use crate::crawl::bot::survey::Survey;
use crate::crawl::limits::SITES;
use crate::crawl::map::Space;
use crate::crawl::state::Prompt;
use crate::crawl::tables::{Ability, Weapon};

/// How many rooms of each level are tried as the first stop of a tour, and as its second.
const SEARCH_WIDTHS: [u8; 2] = [3, 1];
/// How many rooms in reach are weighed, besides those that the planner of tours likes.
const IN_REACH: usize = 5;
/// A goal whose tour is worse than the best by this much is not looked into.
const HOPELESS: f32 = 0.08;
/// A journey of fewer turns than this ends in the present one, whatever the dice do.
const THIS_TURN: f32 = 1.05;
/// The worth of stepping home with the target.
pub(super) const WON: f32 = 1.;

/// Going somewhere to fight or, if that is Start, to win or to refill.
#[derive(Clone, Copy)]
pub(super) struct Intent {
    pub goal: Space,
    pub stroke: Stroke,
    /// The turns spent idle: before a fight, for a song or for stealth, or on Start.
    pub rests: u8,
    /// The chance of winning by it, looking one fight ahead.
    pub worth: f32,
    /// How much less its tour promises than the best tour does.
    pub doubt: f32,
}

/// A site that is worth weighing.
struct Goal {
    site: Space,
    weapon: Weapon,
    doubt: f32,
}

impl Intent {
    /// The planner's opinion counts as much as the look ahead, since they err in different ways.
    fn merit(&self) -> f32 {
        self.worth - self.doubt
    }
}

pub(super) fn best(plans: &[Intent]) -> Option<Intent> {
    plans.iter().copied().reduce(|best, plan| if plan.merit() > best.merit() { plan } else { best })
}

impl<'a> Outlook<'a> {
    /// There is always at least one.
    pub fn plans(&'a self) -> Vec<Intent> {
        let (view, fighter) = (self.survey.view, &self.survey.fighter);
        let (player, mut plans) = (&fighter.player, Vec::with_capacity(48));
        for Goal { site, weapon, doubt } in
            if fighter.need > 0. { self.goals() } else { Vec::new() }
        {
            if site == Space::START {
                let missing = player.limit - player.supply_count();
                plans.extend([missing.div_ceil(3), missing].map(|rests| self.go_to_start(rests)));
            } else if self.has_gold(site) {
                for rests in 0..=u8::from(self.gains_by_resting(site)) {
                    plans.push(Intent { doubt, ..self.fight(site, weapon, rests) });
                }
            }
        }
        if plans.is_empty() {
            let mut home = self.go_to_start(0);
            let moves = view.acting_seat() == self.seat && view.movement_left() > 0;
            if fighter.need == 0. && moves && self.survey.game.path(view, Space::START).is_some() {
                home.worth = WON;
            }
            plans.push(home);
        }
        plans
    }

    /// The goals that the planner of tours finds good enough. Supplies are left to its judgement,
    /// which is the sounder: so is the weapon for each room, and whether to go and refill.
    fn goals(&self) -> Vec<Goal> {
        let (Survey { game, view, .. }, rivals) = (&self.survey, &self.field.rivals);
        let mut survey = Survey::new(game, view, self.seat, Skill::Hard);
        rivals.stake_claims(&mut survey);
        let planner = Planner::new(&survey, &rivals.finishes);
        let mut tours = planner.openings(&SEARCH_WIDTHS, &self.rooms_in_reach());
        let best = tours.iter().fold(f32::MIN, |best, &(_, value)| most(best, value));
        if tours.contains(&(Space::START, best)) {
            return vec![Goal { site: Space::START, weapon: Weapon::Hand, doubt: 0. }];
        }
        tours.retain(|&(site, _)| site != Space::START);
        // With no rival, a tour's value is counted in turns.
        let unit = if self.field.count == 0 { self.field.deadline.slope(-best) } else { 1. };
        let arms = Arms::those(|weapon| survey.fighter.player.can_use(weapon));
        let goal = |(site, value): (Space, f32)| {
            let doubt = Some(unit * (best - value)).filter(|&doubt| doubt < HOPELESS)?;
            let opening = survey.fighter.best(&survey.cards(site), arms, survey.stakes(site), true);
            Some(Goal { site, weapon: opening.weapon, doubt })
        };
        tours.into_iter().filter_map(goal).collect()
    }

    pub fn has_gold(&self, site: Space) -> bool {
        self.ground.gold.get(site.index()).is_some_and(|&gold| gold > 0.)
    }

    /// The richest of the rooms that can be fought for in this turn.
    fn rooms_in_reach(&self) -> Vec<Space> {
        let (ground, fighter) = (&self.ground, &self.survey.fighter);
        let hits = if fighter.shots() > 0. { &ground.armed } else { &ground.bare };
        let mut appeals = [0.; SITES];
        for site in (0..SITES).filter(|&site| self.away[site] < THIS_TURN) {
            appeals[site] = hits[site] * least(ground.gold[site], fighter.need + 1_000.);
        }
        let next = || {
            let site = richest(&appeals)?;
            appeals[site] = 0.;
            Some(Space(site as u16))
        };
        std::iter::from_fn(next).take(IN_REACH).collect()
    }

    /// Whether a Bard could add a song, or a Thief regain his stealth, just before this fight.
    fn gains_by_resting(&self, goal: Space) -> bool {
        let (view, player) = (self.survey.view, &self.survey.fighter.player);
        let sings = player.traits().has(Ability::RestsAnywhere)
            && self.kit.shots() < 2.
            && player.supply_count() < player.limit
            && !view.has_monster(player.at);
        let is_idle =
            view.turn.seat != self.seat || (view.turn.prompt == Prompt::Move && !view.turn.acted);
        is_idle && self.away[goal.index()] < THIS_TURN && (sings || goal == player.mark)
    }

    /// The fight at a site, begun with this weapon if it can be, and otherwise by hand.
    fn fight(&'a self, goal: Space, weapon: Weapon, rests: u8) -> Intent {
        let early = weapon == Weapon::Hold || weapon.is_ranged();
        let is_used = early && self.can_begin_with(weapon, goal);
        let stroke = if is_used { Stroke::Blow(weapon) } else { Stroke::HAND };
        Intent { goal, stroke, rests, worth: self.battle(goal, rests).worth(stroke), doubt: 0. }
    }

    /// The best way to begin the fight at a site, if it holds any gold.
    pub fn best_fight(&'a self, site: Space) -> Option<Intent> {
        let player = &self.survey.fighter.player;
        let weapons =
            Weapon::ALL.into_iter().filter(|&it| self.has_gold(site) && player.can_use(it));
        best(&weapons.map(|weapon| self.fight(site, weapon, 0)).collect::<Vec<_>>())
    }

    fn can_begin_with(&self, weapon: Weapon, goal: Space) -> bool {
        let (game, view, at) = (self.survey.game, self.survey.view, self.survey.fighter.player.at);
        let (mine, threshold) = (view.turn.seat == self.seat, self.survey.journeys.before(goal));
        let has_range = if goal == at {
            // The caster must step out, and have a step left to come back.
            !mine || view.movement_left() > 1
        } else {
            threshold == at || game.has_room(view, threshold) || self.away[goal.index()] > THIS_TURN
        };
        self.kit.affords(weapon)
            && !(mine && view.turn.prompt == Prompt::Weapon)
            && (has_range || !weapon.is_ranged())
    }

    pub fn battle(&'a self, goal: Space, rests: u8) -> Battle<'a> {
        let place = self.place(goal, self.away[goal.index()] + f32::from(rests));
        Battle::new(self, place, self.kit_at(goal, rests))
    }

    /// The kit after the teleports on the way to a goal, and so many rests.
    pub fn kit_at(&self, goal: Space, rests: u8) -> Kit {
        let player = &self.survey.fighter.player;
        let main = player.traits().main_supply();
        let to_come = if player.is_equipped() { 0 } else { player.traits().supply_limit };
        let teleports = f32::from(self.survey.journeys.teleports(goal));
        self.kit.plus(player.teleport(), -teleports).plus(main, f32::from(rests + to_come))
    }

    /// The turns to Start and of so many rests there.
    pub fn turns_to_refill(&self, rests: u8) -> f32 {
        let view = self.survey.view;
        let is_there = self.survey.fighter.player.at == Space::START
            && !(view.turn.seat == self.seat && view.turn.acted);
        f32::from(rests) + if is_there && rests > 0 { self.survey.delay } else { self.away[0] }
    }

    fn go_to_start(&self, rests: u8) -> Intent {
        let place = self.place(Space::START, self.turns_to_refill(rests));
        let worth = self.judge(&place, &Sequel::plain(self.kit_at(Space::START, rests)));
        Intent { goal: Space::START, stroke: Stroke::HAND, rests, worth, doubt: 0. }
    }
}
