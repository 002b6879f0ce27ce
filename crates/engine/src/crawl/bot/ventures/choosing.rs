//! Which plans are offered. The hard bot's goal is always one, so that no good move is hidden. The
//! others are the best that differ from it, and nothing but their figures tells them apart.

use super::{Aim, Means, Venture};
use crate::crawl::bot::fight::Stakes;
use crate::crawl::bot::survey::Survey;
use crate::crawl::bot::{Reason, Search};
use crate::crawl::map::{START, Space};
use crate::crawl::query::Through;
use crate::crawl::state::{Crawl, Position, Prompt, Turn};
use crate::{Game, Seat, Skill, sort_by_key};

const MOST_PLANS: usize = 3;
/// A third plan must bring this share of the gold for each turn that the best room does.
const WORTH_A_CARD: f32 = 0.25;
/// Two chances in a hundred differ if they are this far apart.
const CLEAR_POINTS: u32 = 8;
/// A fight with a smaller chance than this is offered only if the hard bot would take it.
const HOPELESS: u32 = 10;

impl Crawl {
    /// Two or three plans for a seat's present move or else its next, from west to east. There is
    /// only one if nothing else makes sense. They use what the whole table knows.
    ///
    /// A goal that the seat is `keeping` to stays among them, while it has gold.
    pub fn plans(&self, position: &Position, seat: Seat, keeping: Option<Space>) -> Vec<Venture> {
        let view = self.at_next_move(position, seat);
        let survey = Survey::new(self, &view, seat, Skill::Hard);
        let mut plans = match self.has_target(&view, seat) {
            true => survey.ways_home(),
            false => survey.hunts(keeping),
        };
        survey.tell_apart(&mut plans);
        sort_by_key(&mut plans, |plan| {
            let area = self.map().area(plan.heading.goal);
            (2 * area.x + area.width, area.y, plan.turns)
        });
        plans
    }

    /// What the whole table knows, as if a seat's next move had come. One that is moving goes on.
    pub fn at_next_move(&self, position: &Position, seat: Seat) -> Position {
        let mut view = self.view(position, None);
        if seat != view.acting_seat() || !matches!(view.prompt(), Prompt::Move | Prompt::Bonus) {
            view.turn = Turn::new(seat, Prompt::Move);
            view.turn.left = view.player(seat).allowance();
        }
        view
    }
}

impl Venture {
    /// Whether its card shows it to be clearly better than another in something.
    fn has_an_edge_on(&self, other: &Self) -> bool {
        self.length() < other.length()
            || self.chance() >= other.chance() + CLEAR_POINTS
            || self.risk.setback + CLEAR_POINTS <= other.risk.setback
            || 4 * self.gold >= 5 * other.gold
    }

    fn length(&self) -> usize {
        usize::from(self.turns) + self.hazards()
    }

    /// The secret doors and fights on its way.
    pub fn hazards(&self) -> usize {
        self.way.doors.len() + self.way.fights.len()
    }

    /// In a hundred.
    pub(super) fn chance(&self) -> u32 {
        self.blow.map_or(100, |blow| blow.1)
    }
}

impl Survey<'_> {
    /// The quickest, any slower one with less in its way, and stopping a rival who is running too.
    fn ways_home(&self) -> Vec<Venture> {
        let [quick, wary] = [Means::Any, Means::Foot].map(|it| self.journey(Aim::Home, START, it));
        let is_apart = wary.hazards() != quick.hazards() && wary.turns != quick.turns;
        let mut runners = self.game.seats().filter(|&it| self.game.has_target(self.view, it));
        let ambush = runners.find_map(|rival| self.ambush(rival)).filter(|_| quick.length() > 1);
        [Some(quick), is_apart.then_some(wary), ambush].into_iter().flatten().collect()
    }

    fn hunts(&self, keeping: Option<Space>) -> Vec<Venture> {
        let (game, view, player) = (self.game, self.view, &self.fighter.player);
        let mut search = Search::new(game, view, Skill::Hard);
        let reason = loop {
            if let Some(advice) = search.advance(game) {
                break advice.reason;
            }
        };
        let advised = reason.goal().or(search.goal());
        let is_short = 2. * self.fighter.shots() <= f32::from(player.limit) || player.at == START;
        let refill = self.refill().filter(|_| is_short || advised == Some(START));
        // Any rival with gold is offered, or the offer would itself be advice.
        let victim = match reason {
            Reason::Ambush { rival, .. } => self.ambush(rival),
            _ => {
                let laden = game.seats().filter(|&rival| view.player(rival).gold() > 0);
                laden.filter_map(|rival| self.ambush(rival)).max_by_key(|plan| plan.gold)
            }
        };
        let is_hopeful = |plan: &Venture| plan.chance() >= HOPELESS;
        let first = if advised == Some(START) { refill.clone() } else { self.hunt_if(advised) };
        let here = self.hunt(player.at).filter(is_hopeful);
        let mut plans: Vec<Venture> = Vec::new();
        for plan in [first, self.hunt_if(keeping), here, victim, refill].into_iter().flatten() {
            if plans.len() < MOST_PLANS && !plans.contains(&plan) {
                plans.push(plan);
            }
        }

        let mut spare = Vec::new();
        for (site, promise) in self.ranked() {
            if plans.len() == MOST_PLANS || plans.len() > 1 && promise < WORTH_A_CARD {
                break;
            }
            let Some(plan) = self.hunt(site).filter(|it| !plans.contains(it)) else { continue };
            let is_a_trade = |other: &Venture| {
                matches!(other.aim, Aim::Refill(_) | Aim::Ambush(_))
                    || plan.has_an_edge_on(other) && other.has_an_edge_on(&plan)
            };
            let is_offered = plans.iter().all(is_a_trade) && is_hopeful(&plan);
            if is_offered && (promise >= WORTH_A_CARD || plans.is_empty()) {
                plans.push(plan);
            } else if plans.len() < 2 {
                spare.push((!is_offered, plan));
            }
        }
        if plans.len() < 2 {
            plans.extend(spare.into_iter().min_by_key(|it| it.0).map(|(_, plan)| plan));
        }
        plans
    }

    fn hunt_if(&self, goal: Option<Space>) -> Option<Venture> {
        self.hunt(goal?)
    }

    /// The spaces with gold, by the gold that each turn brings, as a share of what the best does.
    /// Of rooms that look alike and are as far off, only the first is kept.
    fn ranked(&self) -> Vec<(Space, f32)> {
        let (game, view, fighter) = (self.game, self.view, &self.fighter);
        let homeward = self.homing * (1.5 * fighter.pace / fighter.need).min(0.9);
        let nearest_home = self.prospects.iter().fold(f32::MAX, |near, it| near.min(it.from_home));
        let rooms = self.prospects.iter().map(|room| {
            let fight = room.fights[usize::from(fighter.shots() > 0.)];
            let stakes = Stakes { prize: 0., ..self.stakes(room.site) };
            let way_home = homeward * (room.from_home - nearest_home);
            let gold = room.gold.min(1.2 * fighter.need) + room.magic;
            (room.site, fight.win * gold / (room.away + fighter.cost(fight, stakes) + way_home))
        });
        let slabs = view.lying().map(|it| it.0).filter(|&space| game.map().kind(space).is_slab());
        let slabs =
            slabs.map(|it| (it, game.likely_gold(view, it, None) as f32 / self.journeys.turns(it)));
        let mut all: Vec<_> = rooms.chain(slabs).collect();
        sort_by_key(&mut all, |&(_, rate)| u32::MAX - (100. * rate) as u32);
        let (best, mut seen) = (all.first().map_or(1., |first| first.1), Vec::new());
        all.retain_mut(|(site, rate)| {
            let (level, far) = (game.map().level(*site), (self.journeys.turns(*site) + 0.5) as u8);
            let looks = (level, far, view.sight(*site, None), view.lying_at(*site).count());
            let is_new = !seen.contains(&looks);
            seen.push(looks);
            *rate /= best;
            is_new
        });
        all
    }

    /// Gives each plain hunt the aim that its figures earn it, beside the other plans for gold.
    fn tell_apart(&self, plans: &mut [Venture]) {
        let figures = |plan: &Venture| {
            let safety = plan.chance() + 100 - plan.risk.setback;
            [safety, plan.gold, u32::MAX - u32::from(plan.turns)]
        };
        let all: Vec<_> = plans.iter().filter(|plan| plan.gold > 0).map(figures).collect();
        let (mut has_race, least_risk) =
            (false, plans.iter().filter(|it| it.gold > 0).map(|it| it.risk.setback).min());
        for plan in plans.iter_mut().filter(|plan| plan.aim == Aim::Hunt) {
            let own = figures(plan);
            let leads = |kind: usize| {
                all.len() > 1 && all.iter().filter(|other| other[kind] >= own[kind]).count() == 1
            };
            let rival = if has_race { None } else { self.contender(plan) };
            has_race |= rival.is_some();
            plan.aim = match rival {
                Some(rival) => Aim::Race(rival),
                None if leads(1) => Aim::Richer,
                None if leads(0) && Some(plan.risk.setback) == least_risk => Aim::Safer,
                None if leads(2) => Aim::Nearer,
                None => Aim::Hunt,
            };
        }
    }

    /// A rival who has set out, has no nearer prize, and would be there just after the plan is.
    fn contender(&self, plan: &Venture) -> Option<Seat> {
        let (game, view, goal) = (self.game, self.view, plan.heading.goal);
        game.seats().filter(|&seat| seat != self.seat).find(|&seat| {
            let rival = view.player(seat);
            let far = game.distances(view, seat, rival.at, Through::Clear);
            let walk = far[goal.index()].div_ceil(rival.allowance().into());
            let turns = u32::from(walk) + u32::from(rival.lost_turns);
            rival.at != START
                && !game.has_target(view, seat)
                && matches!(turns.checked_sub(plan.turns.into()), Some(0 | 1))
                && self.prospects.iter().all(|it| far[it.site.index()] >= far[goal.index()])
        })
    }
}
