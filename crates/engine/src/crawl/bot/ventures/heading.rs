//! A goal with a way of getting there.

use crate::crawl::bot::survey::Survey;
use crate::crawl::map::Space;
use crate::crawl::query::Itinerary;
use crate::crawl::state::{Crawl, Position};
use crate::{Seat, Skill};

/// How a way is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// As [`Crawl::itinerary`] does: on foot, and round most fights.
    Foot,
    /// As a bot does: by a teleport or through a monster, where that is quicker.
    Any,
}

/// Where a seat is going, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    /// The space at the end.
    pub goal: Space,
    /// How the way to it is chosen.
    pub means: Means,
}

impl Heading {
    /// A seat's way, unless it is there. It uses nothing that is hidden.
    pub fn way(self, game: &Crawl, position: &Position, seat: Seat) -> Option<Itinerary> {
        match self.means {
            Means::Foot => game.itinerary(position, seat, self.goal),
            Means::Any => {
                let view = game.view(position, None);
                Survey::of_ways(game, &view, seat, Skill::Hard).way(self.goal)
            }
        }
    }
}

impl Survey<'_> {
    pub(super) fn way(&self, goal: Space) -> Option<Itinerary> {
        let spaces = self.journeys.path(goal);
        let jumps = spaces.iter().copied().filter(|&it| self.journeys.teleports_to(it)).collect();
        self.game.itinerary_along(self.view, self.seat, spaces, jumps)
    }
}
