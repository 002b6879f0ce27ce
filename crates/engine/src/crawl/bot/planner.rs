//! Choosing a tour. Its weights were set by duels and by solo games in the simulator.

use super::fight::Fight;
use super::finish::{self, Finish};
use super::sheet::{PerSite, SiteFigures, least, most};
use super::survey::{Prospect, Survey};
use super::tour::Tour;
use crate::crawl::limits::{LEVELS, SITES};
use crate::crawl::map::{START, Space};
use crate::crawl::tables::Ability;

/// A room is worth trying as the next stop if it yields this share of what the best does.
const PROMISING: f32 = 0.62;
/// The far end of a tour is guesswork, so one that starts poorly is handicapped by up to this.
const POOR_START_TURNS: f32 = 2.5;
/// Rivals sweep the shallow levels first, so a first stop gains this for each level down.
const DEPTH_TURNS: f32 = 0.35;
/// Much may change on the way, so a first stop loses this for each turn of walking.
const DISTANCE_TURNS: f32 = 0.1;
/// Among rivals a tour looks only this many rooms ahead, since they will have changed the rest.
const CONTESTED_STOPS: usize = 5;
/// And what lies beyond takes this much longer than the tour's own pace would say.
const CONTESTED_DELAY: f32 = 1.2;
/// What a turn costs in chance of winning, beyond the race: haste counts when all looks settled.
const HASTE: f32 = 0.002;

/// Finds the tour that is soonest home or, given the rivals, most often first.
pub(super) struct Planner<'a> {
    survey: &'a Survey<'a>,
    rivals: &'a [Finish],
    sheet: SiteFigures,
}

impl<'a> Planner<'a> {
    pub fn new(survey: &'a Survey, rivals: &'a [Finish]) -> Self {
        Self { survey, rivals, sheet: SiteFigures::new(survey) }
    }

    /// The room that yields most for its turns, unless it is better to make for Start.
    pub fn greedy_goal(&self) -> Space {
        if self.might_refill() {
            return self.plan().goal();
        }
        let yields = self.yields(&Tour::new(&self.survey.fighter));
        self.richest(&yields, 0, None).map_or(START, |prospect| prospect.site)
    }

    /// The tour that always takes the room that yields most, after a refill if that is better.
    pub fn plan(&self) -> Tour {
        let mut tour = Tour::new(&self.survey.fighter);
        if self.survey.fighter.need == 0. {
            tour.value = self.worth(self.survey.journeys.turns(START) + self.survey.delay);
            return tour;
        }
        let best = self.finish(tour);
        self.refill(&[]).filter(|refill| refill.value > best.value).unwrap_or(best)
    }

    /// Each first stop with the value of its best tour, trying so many rooms of each level as the
    /// first stop, as the second and so on. These rooms are tried first too.
    pub fn openings(&self, widths: &[u8], rooms: &[Space]) -> Vec<(Space, f32)> {
        let (tour, mut openings) = (Tour::new(&self.survey.fighter), Vec::new());
        self.branch(&tour, widths, rooms, &mut |whole| openings.push((whole.goal(), whole.value)));
        openings.extend(self.refill(widths).map(|refill| (START, refill.value)));
        openings
    }

    /// The best tour that begins with some rest on Start, if supplies are low.
    fn refill(&self, widths: &[u8]) -> Option<Tour> {
        if !self.might_refill() {
            return None;
        }
        let Survey { fighter, journeys, delay, view, .. } = self.survey;
        let (player, mut tour) = (&fighter.player, Tour::new(fighter));
        let is_there = player.at == START && !view.turn.acted;
        tour.arrive(START, if is_there { *delay } else { journeys.turns(START) + delay });
        let missing = player.limit - player.supply_count();
        let [short, full] = [missing.div_ceil(3), missing].map(f32::from).map(|rests| {
            let mut rested = tour;
            (rested.turns, rested.shots) = (tour.turns + rests, tour.shots + rests);
            self.search(&rested, &widths[..widths.len().min(1)])
        });
        Some(if full.value > short.value { full } else { short })
    }

    fn might_refill(&self) -> bool {
        let (fighter, player) = (&self.survey.fighter, &self.survey.fighter.player);
        player.supply_count() < player.limit
            && !player.traits().has(Ability::RestsAnywhere)
            && (player.at == START || fighter.shots() <= f32::from(player.limit / 4))
    }

    fn search(&self, tour: &Tour, widths: &[u8]) -> Tour {
        let mut best: Option<Tour> = None;
        self.branch(tour, widths, &[], &mut |whole| {
            if best.as_ref().is_none_or(|best| whole.value > best.value) {
                best = Some(whole);
            }
        });
        best.unwrap_or_else(|| self.finish(*tour))
    }

    /// Finds the best whole tour by way of each promising next stop, and of each of `rooms`.
    fn branch(&self, tour: &Tour, widths: &[u8], rooms: &[Space], found: &mut dyn FnMut(Tour)) {
        let [width, deeper @ ..] = widths else { return };
        let yields = self.yields(tour);
        let Some(top) = self.richest(&yields, tour.visited, None).filter(|_| tour.goes_on()) else {
            return;
        };
        let promise = |next: &Prospect| yields[next.site.index()] / yields[top.site.index()];
        let mut go_by = |next: &Prospect| {
            let mut longer = *tour;
            longer.turns += POOR_START_TURNS * (1. - promise(next));
            if tour.stops().is_empty() {
                longer.turns += DISTANCE_TURNS * (next.away - top.away)
                    - DEPTH_TURNS * (f32::from(next.level) - f32::from(top.level));
            }
            self.visit(&mut longer, next);
            found(self.search(&longer, deeper));
        };
        let mut tried = tour.visited;
        for level in 1..=LEVELS as u8 {
            for _ in 0..*width {
                let next = self.richest(&yields, tried, Some(level));
                let Some(next) = next.filter(|next| promise(next) >= PROMISING) else { break };
                tried |= 1 << next.site.0;
                go_by(next);
            }
        }
        let untried = rooms.iter().filter(|room| tried >> room.0 & 1 == 0);
        untried.filter_map(|&room| self.survey.prospect(room)).for_each(go_by);
    }

    fn finish(&self, mut tour: Tour) -> Tour {
        let (stops, delay) = if self.rivals.is_empty() {
            (usize::MAX, 1.)
        } else {
            (CONTESTED_STOPS, CONTESTED_DELAY)
        };
        while tour.goes_on()
            && tour.stops().len() < stops
            && let Some(next) = self.richest(&self.yields(&tour), tour.visited, None)
        {
            self.visit(&mut tour, next);
        }
        // What is still missing comes at the tour's own pace or, after a short one, the class's.
        let pace =
            (tour.gold + 4. * self.survey.fighter.pace) / most(tour.turns + tour.setback + 4., 1.);
        tour.value += tour.hunting * self.home_after(&tour, 1.5 + delay * tour.missing / pace);
        tour
    }

    fn visit(&self, tour: &mut Tour, prospect: &Prospect) {
        let (Survey { fighter, purses, .. }, site) = (self.survey, prospect.site);
        tour.arrive(site, self.onward(tour)[site.index()]);
        let there = self.sheet.still_there(site.index(), tour.turns);
        let fight = Fight::NONE.plus(there, tour.equipped_for(prospect, fighter));
        let hunting = tour.hunting;
        tour.fight(fighter, fight, prospect, &purses[prospect.purse]);
        tour.value += (hunting - tour.hunting) * self.home_after(tour, 0.);
    }

    /// What being home with the target in so many turns is worth.
    fn worth(&self, turns: f32) -> f32 {
        if self.rivals.is_empty() {
            -turns
        } else {
            finish::chance_to_lead(self.rivals, turns) - HASTE * turns
        }
    }

    /// The worth of going home so many turns after a tour, with or without a rout on the way.
    fn home_after(&self, tour: &Tour, turns: f32) -> f32 {
        let (turns, routed) =
            (tour.turns + turns + self.survey.homing * self.way_home(tour), 1. - tour.unrouted);
        tour.unrouted * self.worth(turns)
            + routed * self.worth(turns + tour.setback / most(routed, 0.001))
    }

    fn way_home(&self, tour: &Tour) -> f32 {
        match tour.stops().last() {
            Some(&(site, _)) => self.survey.chart.from(site)[START.index()],
            None => self.survey.journeys.turns(START),
        }
    }

    /// The turns from the end of a tour to each site.
    fn onward(&self, tour: &Tour) -> &[f32] {
        tour.stops().last().map_or(&self.sheet.away, |&(site, _)| self.survey.chart.from(site))
    }

    /// The gold that each site yields for the turns that it takes, from the end of a tour.
    fn yields(&self, tour: &Tour) -> PerSite {
        let (fighter, sheet, home) = (&self.survey.fighter, &self.sheet, self.way_home(tour));
        let armed = tour.shots >= 0.7 || fighter.player.traits().has(Ability::RestsAnywhere);
        let [win, turns, routed, dropped] = &sheet.fights[usize::from(armed)];
        let rout = fighter.rout_price(fighter.player.gold() as f32 + tour.gold, home);
        let enough = 1.2 * tour.missing;
        // The nearer the end of the hunt, the more it matters to end it near Start.
        let homeward = self.survey.homing * least(1.5 * fighter.pace / tour.missing, 0.9);
        let (walk, mut yields) = (&self.onward(tour)[..SITES], [0.; SITES]);
        for site in 0..SITES {
            let there = sheet.still_there(site, tour.turns + walk[site]);
            let gain = there * win[site] * (least(sheet.gold[site], enough) + sheet.magic[site]);
            let fight = turns[site] + routed[site] * rout + dropped[site] * tour.drop_price;
            let turns = walk[site] + there * fight + homeward * (sheet.from_home[site] - home);
            yields[site] = gain / most(turns, 0.3);
        }
        yields
    }

    /// The site that yields most, of those on a level or of all.
    fn richest(&self, yields: &PerSite, skipped: u128, level: Option<u8>) -> Option<&'a Prospect> {
        let (mut best, mut most) = (None, 0.);
        for prospect in &self.survey.prospects {
            let yields = yields[prospect.site.index()];
            if yields > most
                && skipped >> prospect.site.0 & 1 == 0
                && level.is_none_or(|level| level == prospect.level)
            {
                (best, most) = (Some(prospect), yields);
            }
        }
        best
    }
}
