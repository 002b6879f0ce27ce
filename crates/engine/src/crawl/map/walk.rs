//! Walking distances on a plan.

use super::plan::FloorPlan;
use super::space::{Space, SpaceKind};

/// The distance to a space that cannot be reached.
pub(super) const FAR: u16 = u16::MAX;

/// Which ways a walk may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Passable {
    /// Open ways, ending at the first room entered.
    PastNoRoom,
    /// Any way, secret doors included.
    Anywhere,
}

/// The distances from one space. The search goes only as far as the questions need, since the
/// generator asks hundreds of times and mostly about somewhere near.
pub(super) struct LazyDistances<'a> {
    plan: &'a FloorPlan,
    walk: Passable,
    known: Vec<u16>,
    queue: Vec<Space>,
    done: usize,
}

impl<'a> LazyDistances<'a> {
    pub fn new(plan: &'a FloorPlan, from: Space, walk: Passable) -> Self {
        let mut known = vec![FAR; plan.areas.len()];
        known[from.index()] = 0;
        let mut queue = Vec::with_capacity(known.len());
        queue.push(from);
        Self { plan, walk, known, queue, done: 0 }
    }

    /// The fewest steps to a space, or [`FAR`].
    pub fn to(&mut self, goal: Space) -> u16 {
        let plan = self.plan;
        while self.known[goal.index()] == FAR
            && let Some(&space) = self.queue.get(self.done)
        {
            self.done += 1;
            let distance = self.known[space.index()];
            let secret: &[Space] = match self.walk {
                Passable::Anywhere => &plan.secret[space.index()],
                _ if distance > 0 && plan.area(space).kind == SpaceKind::Room => continue,
                Passable::PastNoRoom => &[],
            };
            for &next in plan.open[space.index()].iter().chain(secret) {
                if self.known[next.index()] == FAR {
                    self.known[next.index()] = distance + 1;
                    self.queue.push(next);
                }
            }
        }
        self.known[goal.index()]
    }
}
