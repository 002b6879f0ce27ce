//! The goals that the planner of tours finds worth a closer look.

use super::deadline::Deadline;
use crate::Skill;
use crate::crawl::bot::estimate::Hunt;
use crate::crawl::bot::fight::Arms;
use crate::crawl::bot::planner::Planner;
use crate::crawl::bot::rivals::Rivals;
use crate::crawl::bot::sheet::{least, most, richest};
use crate::crawl::bot::survey::Survey;
use crate::crawl::limits::SITES;
use crate::crawl::map::Space;
use crate::crawl::state::{Crawl, Position};
use crate::crawl::tables::Weapon;

/// How many rooms of each level are tried as the first stop of a tour, and as its second.
const SEARCH_WIDTHS: [u8; 2] = [3, 1];
/// How many rooms in reach are weighed, besides those that the planner likes.
const IN_REACH: usize = 5;
/// Only so many of the best goals are looked into, and none whose tour is worse by this much.
const MOST_GOALS: usize = 12;
const HOPELESS: f32 = 0.14;
/// A journey of fewer turns than this ends in the present one, whatever the dice do.
pub(super) const THIS_TURN: f32 = 1.05;

/// Somewhere to fight or, if it is Start, to refill.
pub(super) struct Goal {
    pub site: Space,
    pub weapon: Weapon,
    /// How much less its tour promises than the best tour does.
    pub doubt: f32,
}

/// There is none for a seat that holds its target.
pub(super) fn goals(
    game: &Crawl,
    view: &Position,
    hunt: &Hunt,
    rivals: &Rivals,
    deadline: &Deadline,
) -> Vec<Goal> {
    let mut survey = Survey::new(game, view, view.acting_seat(), Skill::Hard);
    rivals.stake_claims(&mut survey);
    let (fighter, ground) = (&survey.fighter, &hunt.grounds[survey.seat.index()]);
    if fighter.need == 0. {
        return Vec::new();
    }
    let mut appeals = [0.; SITES];
    for prospect in survey.prospects.iter().filter(|prospect| prospect.away < THIS_TURN) {
        let (site, hits) = (prospect.site.index(), &ground.hits[usize::from(fighter.shots() > 0.)]);
        appeals[site] =
            hits[site] * least(ground.gold[site], fighter.need + 1_000. * fighter.wealth);
    }
    let next = || {
        let site = richest(&appeals)?;
        appeals[site] = 0.;
        Some(Space(site as u16))
    };
    let in_reach: Vec<_> = std::iter::from_fn(next).take(IN_REACH).collect();
    let tours = Planner::new(&survey, &rivals.finishes).openings(&SEARCH_WIDTHS, &in_reach);
    let best = tours.iter().fold(f32::MIN, |best, &(_, value)| most(best, value));
    // With no rival, a tour's value is counted in turns.
    let unit = if rivals.finishes.is_empty() { deadline.slope(-best) } else { 1. };
    let arms = Arms::those(|weapon| fighter.player.can_use(weapon));
    let goal = |&(site, value): &(Space, f32)| {
        let better = tours.iter().filter(|other| other.1 > value).count();
        let doubt = unit * (best - value);
        (better < MOST_GOALS && doubt < HOPELESS).then(|| {
            let opening = fighter.best(&survey.cards(site), arms, survey.stakes(site), true);
            Goal { site, weapon: opening.weapon, doubt }
        })
    };
    tours.iter().filter_map(goal).collect()
}
