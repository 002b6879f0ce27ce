//! Where the pursuer of the chase starts, and the way that it takes.

use super::house::{Pursuer, Solo};
use super::position::Position;
use super::table::Crawl;
use crate::Seat;
use crate::crawl::limits::{LEVELS, PURSUER_MOVES};
use crate::crawl::map::routes::Path;
use crate::crawl::map::{START, Space};

/// No map has more.
const MOST_SPACES: usize = 512;
const FAR: u16 = u16::MAX;

impl Crawl {
    /// The pursuer, if this is a chase.
    pub fn pursuer(&self, position: &Position) -> Option<Pursuer> {
        (self.house_rules().solo == Some(Solo::Chase)).then_some(position.pursuer)
    }

    /// The spaces that the pursuer would walk if the player's turn ended on this space.
    pub(crate) fn pursuit(&self, position: &Position, quarry: Space) -> Path {
        let mut path = Path::EMPTY;
        let Some(Pursuer { mut at, rest: 0, .. }) = self.pursuer(position) else { return path };
        let mut distances = self.steps_from(quarry, |to, secret| !secret && is_open_to_pursuer(to));
        if distances[at.index()] == FAR {
            // It cannot get there, so it waits as near as it can.
            distances = self.steps_from(quarry, |_, _| true);
        }
        let behind_bars = |space| space == quarry && position.player(Seat(0)).caged;
        for _ in 0..PURSUER_MOVES {
            let is_nearer = |to: &Space| distances[to.index()] < distances[at.index()];
            let mut ways = self.map().neighbours(at).iter().copied().filter(is_nearer);
            let Some(next) = ways.find(|&to| is_open_to_pursuer(to) && !behind_bars(to)) else {
                break;
            };
            path.push(next);
            at = next;
        }
        path
    }

    /// How many spaces lie between the pursuer and the player, by open ways if there are any.
    pub fn pursuer_distance(&self, position: &Position) -> u16 {
        let (from, to) = (position.player(Seat(0)).at, position.pursuer.at.index());
        match self.steps_from(from, |_, secret| !secret)[to] {
            FAR => self.steps_from(from, |_, _| true)[to],
            open => open,
        }
    }

    /// Whether a pursuer and the player could meet within a move of each.
    pub fn is_pursuer_near(&self, position: &Position) -> bool {
        let reach = PURSUER_MOVES + position.player(Seat(0)).allowance();
        self.pursuer(position).is_some() && self.pursuer_distance(position) <= reach.into()
    }

    /// The chamber of the deepest level that is farthest from Start.
    pub(crate) fn deepest_chamber(&self) -> Space {
        let distances = self.steps_from(START, |_, secret| !secret);
        let deepest =
            self.map().chambers().filter(|&space| self.map().level(space) == LEVELS as u8);
        deepest.max_by_key(|chamber| distances[chamber.index()]).unwrap_or(START)
    }

    /// Breadth first and on the stack, since a step allocates nothing.
    fn steps_from(&self, from: Space, passes: fn(Space, bool) -> bool) -> [u16; MOST_SPACES] {
        let (mut distances, mut queue) = ([FAR; MOST_SPACES], [from; MOST_SPACES]);
        let (mut next, mut end) = (0, 1);
        distances[from.index()] = 0;
        while next < end {
            let space = queue[next];
            next += 1;
            for way in self.routes.ways(space) {
                if distances[way.to.index()] == FAR && passes(way.to, way.door != 0) {
                    distances[way.to.index()] = distances[space.index()] + 1;
                    queue[end] = way.to;
                    end += 1;
                }
            }
        }
        distances
    }
}

/// The pursuer never enters Start or the Main Gallery.
pub(crate) fn is_open_to_pursuer(space: Space) -> bool {
    space > Space::GALLERY
}
