//! What making for a goal is worth.

use super::battle::{Battle, Tactic};
use super::goals::{Goal, THIS_TURN};
use super::outlook::Outlook;
use crate::crawl::bot::sheet::most;
use crate::crawl::bot::survey::Survey;
use crate::crawl::map::{START, Space};
use crate::crawl::state::Prompt;
use crate::crawl::tables::{Ability, Weapon};

/// Rivals empty more rooms than can be foreseen, so each further turn of travel costs this much more.
const DEPLETION: f32 = 0.1;

impl Outlook<'_> {
    /// Nearly the chance of winning by it.
    pub fn worth(&self, &Goal { site, weapon, .. }: &Goal) -> f32 {
        let (view, player) = (self.survey.view, &self.survey.fighter.player);
        let (away, has_rivals) = (self.away(site), f32::from(view.seat_count > 1));
        let travel = away + has_rivals * DEPLETION * (away - 1.);
        let mut hunter = self.arrived(site, site);
        let main_supply = player.traits().main_supply();
        if site == START {
            hunter.kit =
                hunter.kit.plus(main_supply, (player.at == START && !view.turn.acted).into());
            return self.study.deadline.worth(&self.curve(&hunter, self.ground(), travel), travel);
        }
        let is_early = weapon == Weapon::Hold || weapon.is_ranged();
        let is_used = is_early && hunter.kit.player.can_use(weapon) && self.has_range(weapon, site);
        let tactic = if is_used { Tactic::Blow(weapon) } else { Tactic::HAND };
        let at_once = Battle::new(self, hunter, travel).worth(tactic);
        // A Bard may add a song, and a Thief regain his stealth, just before a fight.
        let sings = player.traits().has(Ability::RestsAnywhere)
            && self.survey.fighter.shots() < 2.
            && player.supply_count() < player.limit
            && !view.has_monster(player.at);
        let is_idle = view.turn.prompt == Prompt::Move && !view.turn.acted;
        if !(is_idle && travel < THIS_TURN && (sings || site == player.mark)) {
            return at_once;
        }
        hunter.kit = hunter.kit.plus(main_supply, sings.into());
        most(at_once, Battle::new(self, hunter, travel + 1.).worth(tactic))
    }

    /// The turns until the fight at a site is over, the present one included.
    fn away(&self, site: Space) -> f32 {
        let Survey { game, view, fighter, journeys, .. } = &self.survey;
        let is_barred = (site != fighter.player.at && !game.has_room(view, site))
            || (view.turn.prompt == Prompt::Bonus && view.has_monster(site));
        most(journeys.turns(site), if is_barred { 2. } else { 1. })
    }

    fn has_range(&self, weapon: Weapon, goal: Space) -> bool {
        let Survey { game, view, fighter, journeys, .. } = &self.survey;
        let (at, threshold) = (fighter.player.at, journeys.before(goal));
        let has_range = if goal == at {
            // The caster must step out, and have a step left to come back.
            view.movement_left() > 1
        } else {
            threshold == at || game.has_room(view, threshold) || self.away(goal) > THIS_TURN
        };
        has_range || !weapon.is_ranged()
    }
}
