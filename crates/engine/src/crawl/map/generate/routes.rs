//! Finds the routes that a corridor could take through the rock, and carves one.

use std::cmp::Ordering;

use super::super::plan::{CELLS, Cell, SIDE, STEPS, cells, slab_at};
use super::Site;
use crate::crawl::map::area::Area;
use crate::crawl::map::space::{Space, SpaceKind};

// What each new slab costs. Corridors keep to their own level's walls, and bend only for a reason.
const BESIDE_OWN_LEVEL: i32 = 2;
const BESIDE_TWO_LEVELS: i32 = 3;
const BESIDE_LEVELS_ABOVE: i32 = 4;
const AWAY_FROM_OWN_LEVEL: i32 = 7;
const ALONGSIDE_A_CORRIDOR: i32 = 3;
const BEND: i32 = 2;

/// The most doors that a hall is given.
const MOST_DOORS: usize = 5;

/// The end of a route, whole or in the making.
#[derive(Clone, Copy, Default)]
pub(super) struct Tunnel {
    cell: Cell,
    /// The step that led to that cell.
    step: Cell,
    cost: i32,
    /// How many new slabs lie before that cell.
    pub slabs: i32,
    /// Whether it runs straight through one of them after the first, as stairs must.
    pub has_straight: bool,
}

/// Rules out a route to a space, or gives a penalty of 0 or more to add to its cost.
pub(super) type Penalty<'a> = &'a mut dyn FnMut(Space, &Area, &Tunnel) -> Option<i32>;

/// A route that was found, ready to carve.
pub(super) struct Passage {
    level: u8,
    /// The cell that it leaves from, each new slab, and the cell that it reaches.
    cells: Vec<Cell>,
}

/// Dijkstra's search through the rock.
struct Digger<'a> {
    site: &'a Site,
    from: Space,
    budget: i32,
    penalty: Penalty<'a>,
    frontier: Vec<Tunnel>,
    /// The best whole route so far, and its cost with its penalty.
    best: (i32, Option<Tunnel>),
}

impl Digger<'_> {
    fn reach(&mut self, route: Tunnel) {
        let plan = &self.site.plan;
        let Some(space) = plan.owner(route.cell) else {
            let cost = route.cost + self.site.cost(route.cell, plan.area(self.from).level);
            if cost <= self.budget {
                self.frontier.push(Tunnel { cost, ..route });
            }
            return;
        };
        let area = plan.area(space);
        if space != self.from
            && !matches!(area.kind, SpaceKind::Start | SpaceKind::Stairs)
            && let Some(penalty) = (self.penalty)(space, area, &route)
            && route.cost + penalty < self.best.0
            && plan.takes_door(route.cell)
            && plan.open[space.index()].len() + plan.secret[space.index()].len() < MOST_DOORS
        {
            self.best = (route.cost + penalty, Some(route));
        }
    }

    fn cheapest(&mut self) -> Option<Tunnel> {
        let at = (0..self.frontier.len()).min_by_key(|&at| self.frontier[at].cost)?;
        Some(self.frontier.swap_remove(at)).filter(|route| route.cost < self.best.0)
    }
}

impl Site {
    /// The best route from a space whose slabs cost no more than the budget.
    pub(super) fn find(&self, from: Space, budget: i32, penalty: Penalty) -> Option<Passage> {
        let plan = &self.plan;
        let level = plan.area(from).level;
        let mut search = Digger {
            site: self,
            from,
            budget,
            penalty,
            frontier: Vec::new(),
            best: (i32::MAX, None),
        };
        for cell in cells(plan.area(from)).into_iter().filter(|&cell| plan.takes_door(cell)) {
            for step in STEPS {
                // A door looks best away from the corners of a hall.
                let inside = |across: Cell| plan.owner(cell + across) == Some(from);
                let across = SIDE + 1 - step.abs();
                let cost = i32::from(inside(across) != inside(-across));
                search.reach(Tunnel { cell: cell + step, step, cost, ..Tunnel::default() });
            }
        }
        // The step that led to each cell of rock, or 0.
        let mut steps = vec![0_i8; CELLS];
        while let Some(route) = search.cheapest() {
            if steps[route.cell as usize] != 0 {
                continue;
            }
            steps[route.cell as usize] = route.step as i8;
            let onward = [route.step, SIDE / route.step, -SIDE / route.step];
            let (mut meets_own, mut alongside) = (false, 0);
            for step in onward {
                if let Some(slab) =
                    plan.area_at(route.cell + step).filter(|area| area.kind.is_slab())
                {
                    meets_own |= slab.level == level;
                    alongside += ALONGSIDE_A_CORRIDOR;
                }
            }
            for step in onward {
                let (cell, straight) = (route.cell + step, step == route.step);
                let mut cost = route.cost + if straight { 0 } else { BEND };
                if plan.owner(cell).is_none() {
                    // A corridor that meets another of its level ends there.
                    if meets_own || steps[cell as usize] != 0 {
                        continue;
                    }
                    cost += alongside;
                }
                let has_straight = route.has_straight || (straight && route.slabs > 0);
                search.reach(Tunnel { cell, step, cost, slabs: route.slabs + 1, has_straight });
            }
        }
        let Tunnel { mut cell, step, slabs, .. } = search.best.1?;
        let mut cells = vec![cell];
        cell -= step;
        for _ in 0..=slabs {
            cells.push(cell);
            cell -= Cell::from(steps[cell as usize]);
        }
        cells.reverse();
        Some(Passage { level, cells })
    }

    fn cost(&self, cell: Cell, level: u8) -> i32 {
        match self.beside[cell as usize] {
            0 => i32::from(u8::MAX),
            levels if levels == 1 << level => BESIDE_OWN_LEVEL,
            levels if levels & (1 << level) != 0 => BESIDE_TWO_LEVELS,
            levels if levels & (0b11 << level >> 2) != 0 => BESIDE_LEVELS_ABOVE,
            _ => AWAY_FROM_OWN_LEVEL,
        }
    }

    /// Carves a passage. It begins with a secret door, or else has stairs if it changes level.
    pub(super) fn carve(&mut self, Passage { level, cells }: Passage, secret: bool) -> Option<()> {
        let last = cells.len() - 1;
        let far_level = self.plan.area_at(cells[last])?.level;
        let mut stairs = 0;
        if !secret && far_level != level {
            // The stairs leave as many slabs as they can beside halls of the slabs' own level.
            let strays = |part: &[Cell], level: u8| {
                part.iter().filter(|&&cell| self.beside[cell as usize] & (1 << level) == 0).count()
            };
            let straight = (2..last).filter(|&at| cells[at - 1] + cells[at + 1] == 2 * cells[at]);
            stairs = straight.min_by_key(|&at| {
                4 * (strays(&cells[..at], level) + strays(&cells[at + 1..], far_level)) + last - at
            })?;
        }
        for at in 1..=last {
            let (kind, level) = match at.cmp(&stairs) {
                Ordering::Less => (SpaceKind::Corridor, level),
                Ordering::Equal => (SpaceKind::Stairs, level.max(far_level)),
                Ordering::Greater => (SpaceKind::Corridor, far_level),
            };
            let cell = cells[at];
            if at < last {
                self.plan.add(Area { kind, level, ..slab_at(cell) })?;
            }
            self.plan.join(cells[at - 1], cell, secret && at == 1);
        }
        Some(())
    }
}
