//! The steps that are worth asking about: those that no other beats in every way.

use crate::crawl::map::Space;
use crate::crawl::state::{Crawl, Position, Prompt, Step};
use crate::crawl::tables::Weapon;

impl Crawl {
    /// The sensible answers to a question that is not where to go. In a move they are the ways to
    /// end it. They use what the whole table knows.
    pub fn sensible_steps(&self, position: &Position) -> Vec<Step> {
        let mut steps = self.other_steps(position);
        match position.prompt() {
            Prompt::Move | Prompt::Engage | Prompt::Weapon => {
                steps.retain(|it| matches!(it, Step::Attack(_) | Step::Entrance | Step::Stay));
                self.without_wasted_blows(position, position.acting().at, steps)
            }
            // Only the player knows the card, so nothing can be ruled out for them.
            Prompt::Looked => {
                let lair = position.turn.focus;
                let walk = self.path(position, lair).map(|_| Step::Go(lair));
                walk.into_iter().chain(steps).collect()
            }
            Prompt::Drop => {
                // A plain prize is only gold, so no dearer one would be dropped before it.
                let plain =
                    position.prizes(position.acting_seat()).filter(|it| it.magic().is_none());
                let least = plain.min_by_key(|&prize| self.deck.gold(prize));
                steps.retain(|&step| match (step, least) {
                    (Step::Drop(prize), Some(least)) => {
                        prize == least || self.deck.gold(prize) < self.deck.gold(least)
                    }
                    _ => true,
                });
                steps
            }
            _ => steps,
        }
    }

    /// The space before a lair that is in reach, if the acting seat can stop there.
    pub fn doorway(&self, position: &Position, lair: Space) -> Option<Space> {
        let &[.., before, _] = &self.path(position, lair)?[..] else { return None };
        self.path(position, before).map(|_| before)
    }

    /// Walking in on a monster that is in reach, and each sensible cast or throw at it.
    pub(crate) fn ways_in(&self, position: &Position, lair: Space) -> Vec<Step> {
        let mut steps = self.other_steps(position);
        steps.retain(|&step| matches!(step, Step::Cast(_, at) if at == lair));
        steps.insert(0, Step::Go(lair));
        self.without_wasted_blows(position, lair, steps)
    }

    /// A walk to a next space that has no monster.
    pub(crate) fn step_out(&self, position: &Position) -> Option<Step> {
        let mut spaces = self.ways(position.acting().at).map(|(space, _)| space);
        let is_free = |&to: &Space| self.path(position, to).is_some_and(|path| path.len() == 1);
        spaces.find(|to| !position.has_monster(*to) && is_free(to)).map(Step::Go)
    }

    /// The legal steps other than walks.
    pub(crate) fn other_steps(&self, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        self.choices(position, &mut |step| steps.push(step));
        steps
    }

    /// Keeps the likeliest free blow, and each that spends a supply to be likelier or safer.
    fn without_wasted_blows(&self, position: &Position, at: Space, steps: Vec<Step>) -> Vec<Step> {
        let blow = |step: Step| {
            let weapon = match step {
                Step::Attack(weapon) | Step::Cast(weapon, _) => weapon,
                Step::Go(_) => Weapon::Hand,
                _ => return None,
            };
            let chance = match position.duel() {
                Some(_) => self.attack(position, step).map(|attack| attack.percent()),
                None => self.chance_to_hit(position, weapon, at, None),
            };
            Some((weapon, chance.unwrap_or(0)))
        };
        let free = steps.iter().filter_map(|&step| blow(step)).filter(|it| it.0.supply().is_none());
        let Some((plain, to_beat)) = free.max_by_key(|blow| blow.1) else { return steps };
        let is_safer =
            |weapon| position.duel().is_none() && position.acting().traits().misses_safely(weapon);
        let is_sensible = |&step: &Step| {
            blow(step).is_none_or(|(weapon, chance)| {
                // Hold is worth casting for its shelter alone.
                let shelters = is_safer(weapon) && (chance > 0 || !weapon.is_ranged());
                weapon == plain || chance > to_beat || shelters
            })
        };
        steps.iter().copied().filter(is_sensible).collect()
    }
}
