//! From a goal to the next step: walking, doors, teleports, looks and the first blow.

use super::Reason;
use super::decision::{Choice, Decision, WORTH_AN_AMBUSH};
use super::fight::{Arms, FirstBlow};
use super::survey::Survey;
use crate::crawl::map::{START, Space};
use crate::crawl::state::{Prompt, Step};
use crate::crawl::tables::{Ability, Magic, Weapon};
use crate::{Game, Skill};

/// The turns that killing a monster saves one who only wants to get past it.
const PASSAGE: f32 = 0.7;

impl Decision<'_> {
    /// The next step on the way to a goal, or none if it is best to end the move here.
    pub fn toward(&self, survey: &Survey, goal: Space) -> Option<Choice> {
        if self.view.turn.prompt == Prompt::Move
            && let Some(choice) = self.prepare(survey, goal)
        {
            return Some(choice);
        }
        let stay = self.legal(Step::Stay);
        let explained = |step| Choice { step, reason: self.why_toward(survey, goal, step) };
        if goal == self.player.at {
            return stay.map(explained).or_else(|| self.step_out(survey, goal));
        }
        let path = survey.journeys.path(goal);
        let &next = path.first()?;
        let short_cut = Reason::ShortCut { goal };
        if survey.journeys.teleports_to(next) {
            return self.offer(Step::Teleport(next), short_cut);
        }
        if let Some(door) = self.offer(Step::Door(next), short_cut) {
            return Some(door);
        }
        let mut farthest = None;
        for (walked, &space) in path.iter().enumerate() {
            if survey.journeys.teleports_to(space) {
                break;
            }
            let is_lair = self.view.has_monster(space);
            let jumps_on = path.get(walked + 1).is_some_and(|&to| survey.journeys.teleports_to(to));
            if is_lair && !jumps_on {
                // A look or a cast is made from the threshold.
                let weapon = self.opening(survey, space, true).weapon;
                let looks =
                    self.player.has(Magic::Medallion) && self.view.card_is_news(space, self.seat);
                if walked == 0 {
                    let look = self.offer(Step::Look(space), Reason::Look);
                    if let Some(choice) = look.or_else(|| self.cast(weapon, space)) {
                        return Some(choice);
                    }
                } else if farthest.is_some() && (weapon.is_ranged() || looks) {
                    break;
                }
            }
            farthest = self.legal(Step::Go(space)).or(farthest);
            if is_lair {
                break;
            }
        }
        farthest.or(stay).map(explained)
    }

    /// How to begin at a site with what is in hand, from inside it or also from `outside`.
    pub fn opening(&self, survey: &Survey, site: Space, outside: bool) -> FirstBlow {
        let arms =
            Arms::those(|weapon| self.player.can_use(weapon) && (outside || !weapon.is_ranged()));
        let mut stakes = survey.stakes(site);
        if survey.prospect(site).is_none() {
            stakes.prize = PASSAGE;
        }
        let stealthy = site != self.player.mark;
        survey.fighter.best(&survey.cards(site), arms, stakes, stealthy)
    }

    /// A turn better spent before a fight: a Bard's rest, a Thief's wait, or the Crystal Ball.
    fn prepare(&self, survey: &Survey, goal: Space) -> Option<Choice> {
        let (prospect, fighter) = (survey.prospect(goal)?, &survey.fighter);
        let (stakes, traits) = (survey.stakes(goal), self.player.traits());
        let [bare, armed] = prospect.fights.map(|fight| fighter.cost(fight, stakes));
        let may_rest =
            traits.has(Ability::RestsAnywhere) && self.player.supply_count() < self.player.limit;
        if may_rest && fighter.shots() == 0. && armed < bare && !self.view.turn.acted {
            return self.offer(Step::Stay, Reason::Rest);
        }
        let waits = goal == self.player.mark && survey.opening(goal, fighter.bare, stakes).1;
        if waits && self.skill != Skill::Easy {
            let gaze = self.offered.iter().find(|&&step| step == Step::Gaze(goal));
            let pass = self.offer(*gaze.unwrap_or(&Step::Stay), Reason::Stealth);
            return pass.or_else(|| self.beside(goal, Reason::Stealth));
        }
        let gaze = self.offer(Step::Gaze(goal), Reason::Look)?;
        // The easy bot is curious, and does not count the turn that a gaze takes.
        (self.skill == Skill::Easy || self.worth_of_knowing(survey, goal) > 1.).then_some(gaze)
    }

    /// The turns saved, on average, by seeing a room's cards and going elsewhere if they are bad.
    fn worth_of_knowing(&self, survey: &Survey, room: Space) -> f32 {
        let Some(prospect) = survey.prospect(room) else { return 0. };
        let (fighter, cards) = (&survey.fighter, survey.cards(room));
        let (usual, arms) =
            (self.opening(survey, room, true).cost, Arms::those(|w| self.player.can_use(w)));
        let mut saved = 0.;
        for &(gold, share) in &survey.purses[prospect.purse].amounts {
            let stakes = fighter.stakes(gold + prospect.lying, prospect.from_home);
            for card in cards.chunks(1) {
                saved += share * (fighter.best(card, arms, stakes, true).cost - usual).max(0.);
            }
        }
        saved / cards.len().max(1) as f32
    }

    /// Leaves a monster's space, to cast back into it.
    fn step_out(&self, survey: &Survey, lair: Space) -> Option<Choice> {
        let weapon = self.opening(survey, lair, true).weapon;
        if !weapon.is_ranged() || self.view.movement_left() <= 1 {
            return None;
        }
        self.beside(lair, self.blow(weapon, lair).map_or(Reason::Idle, Reason::StepOut))
    }

    pub fn beside(&self, lair: Space, reason: Reason) -> Option<Choice> {
        let mut safe = self.game.ways(lair).filter(|&(to, _)| !self.view.has_monster(to));
        safe.find_map(|(to, _)| self.offer(Step::Go(to), reason))
    }

    pub fn after_look(&self, survey: &Survey) -> Option<Choice> {
        let lair = self.view.turn.focus;
        let opening = self.opening(survey, lair, true);
        // Turning away wastes the turn, and a monster in the way must be passed in any case.
        if opening.cost > 0. && survey.prospect(lair).is_some() {
            return self.offer(Step::Stay, Reason::TooRisky);
        }
        self.cast(opening.weapon, lair).or_else(|| {
            let step = self.legal(Step::Go(lair))?;
            let blow = self.why_strike(self.opening(survey, lair, false).weapon, lair);
            Some(Choice {
                step,
                reason: blow.unwrap_or_else(|| self.why_toward(survey, lair, step)),
            })
        })
    }

    /// The best answer to the monster in the pawn's own space, if there is one.
    pub fn fight_here(&self, survey: &Survey) -> Option<Choice> {
        let opening = self.opening(survey, self.player.at, false);
        let charm = self
            .offer(Step::Entrance, Reason::TooRisky)
            .filter(|_| opening.cost > survey.fighter.supply_price / 2.);
        charm.or_else(|| self.strike(opening.weapon)).or_else(|| self.strike(Weapon::Hand))
    }

    pub fn strike(&self, weapon: Weapon) -> Option<Choice> {
        let step = self.legal(Step::Attack(weapon))?;
        Some(Choice {
            step,
            reason: self.why_strike(weapon, self.player.at).unwrap_or(Reason::Idle),
        })
    }

    fn cast(&self, weapon: Weapon, lair: Space) -> Option<Choice> {
        let step = self.legal(Step::Cast(weapon, lair))?;
        Some(Choice { step, reason: self.why_strike(weapon, lair).unwrap_or(Reason::Idle) })
    }

    /// A move that ends beside a rival, if ambushing them gains more than the detour loses.
    pub fn waylay(&self, survey: &Survey, goal: Space, onward: Option<Choice>) -> Option<Choice> {
        let (game, view, at) = (self.game, self.view, self.player.at);
        let may = game.options().ambush
            && game.seat_count() > 1
            && self.player.traits().has(Ability::Ambushes);
        if !may || self.skill == Skill::Easy || view.turn.prompt != Prompt::Move {
            return None;
        }
        // A plan may lead to gold in a corridor, and the chart has no journeys from there.
        if game.map().kind(goal).is_slab() {
            return None;
        }
        let (to_goal, planned) = (survey.chart.from(goal), survey.journeys.turns(goal));
        let wins_now = survey.fighter.need == 0.
            && onward.is_some_and(|choice| choice.step == Step::Go(START));
        let (mut best, mut most, mut moved) = (None, WORTH_AN_AMBUSH, *view);
        for rival in game.seats().filter(|&rival| rival != self.seat && !wins_now) {
            let there = view.player(rival).at;
            if view.player(rival).safe_turns > 0 || survey.journeys.turns(there) > 2.5 {
                continue;
            }
            let (worth, weapon) = self.duel(rival).best_ambush(true);
            for space in game.ways(there).map(|(space, _)| space).chain([there]) {
                moved.players[self.seat.index()].at = space;
                let gain = worth - (1. + to_goal[space.index()] - planned).max(0.);
                if gain > most && game.can_come_to_blows(&moved, self.seat, rival) {
                    let blow = (weapon, game.attack(view, Step::Ambush(weapon, rival))?.percent());
                    let step = if space == at { Step::Stay } else { Step::Go(space) };
                    if let Some(choice) = self.offer(step, Reason::Ambush { rival, blow }) {
                        (best, most) = (Some(choice), gain);
                    }
                }
            }
        }
        best
    }
}
