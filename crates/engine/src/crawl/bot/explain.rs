//! Finding the reason for a walk or a blow.

use super::decision::Decision;
use super::reason::{Blow, Reason};
use super::survey::Survey;
use crate::crawl::map::{START, Space};
use crate::crawl::state::Step;
use crate::crawl::tables::Weapon;

impl Decision<'_> {
    /// Why this step is taken on the way to a goal.
    pub fn why_toward(&self, survey: &Survey, goal: Space, step: Step) -> Reason {
        let (here, stays) = (self.player.at, step == Step::Stay);
        let has_treasure = survey.prospect(goal).is_some() || self.game.map().kind(goal).is_slab();
        if has_treasure && stays && goal != here {
            Reason::Stuck { goal }
        } else if has_treasure {
            // One who walks in on a monster has given up striking from outside.
            let weapon = self.opening(survey, goal, step != Step::Go(goal)).weapon;
            let gold = self.game.likely_gold(self.view, goal, Some(self.seat));
            Reason::Treasure { goal, gold, blow: self.blow(weapon, goal) }
        } else if survey.fighter.need == 0. {
            let turns = ((survey.journeys.turns(START) + 0.5) as u8).max(1);
            if stays { Reason::Stuck { goal: START } } else { Reason::Home { turns } }
        } else if self.player.supply_count() == self.player.limit {
            Reason::Idle
        } else if !stays {
            Reason::Refill
        } else if self.view.has_acted() && here != START {
            Reason::Stuck { goal: START }
        } else {
            Reason::Rest
        }
    }

    /// Why this weapon is used, of those on offer. There is no reason if the card is a trap.
    pub fn why_strike(&self, weapon: Weapon, at: Space) -> Option<Reason> {
        let blow = self.blow(weapon, at)?;
        let is_open = |weapon: Weapon| match weapon.is_ranged() {
            true => self.offered.contains(&Step::Cast(weapon, at)),
            false if at == self.player.at => self.offered.contains(&Step::Attack(weapon)),
            false => self.player.can_use(weapon),
        };
        let others = Weapon::ALL.into_iter().filter(|&it| it != weapon && is_open(it));
        let likeliest = others.filter_map(|it| self.blow(it, at)).max_by_key(|other| other.1);
        Some(match likeliest.filter(|other| other.1 > blow.1) {
            None => Reason::Likeliest(blow),
            Some(risky) if weapon.is_ranged() && !self.player.traits().misses_safely(risky.0) => {
                Reason::Safety { blow, risky }
            }
            Some(kept) if kept.0.supply().is_some() => Reason::Thrift { blow, kept },
            Some(_) => Reason::Stamina(blow),
        })
    }

    /// A blow at the monster of a space or, in an ambush, at the rival.
    pub fn blow(&self, weapon: Weapon, at: Space) -> Option<Blow> {
        let percent = match self.view.duel() {
            Some(_) => self.game.attack(self.view, Step::Attack(weapon))?.percent(),
            None => self.game.chance_to_hit(self.view, weapon, at, Some(self.seat))?,
        };
        Some((weapon, percent))
    }
}
