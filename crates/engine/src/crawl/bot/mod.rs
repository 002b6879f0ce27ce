//! The Crawl's bots.

mod reason;

pub use reason::Reason;

use super::{Crawl, Position, START, Step, Through};
use crate::{Advice, Advisor, Game, Skill};

/// A decision in progress.
pub struct Search(Position);

impl Advisor for Crawl {
    type Search = Search;
    type Reason = Reason;

    fn search(&self, position: &Position, _: Skill, _: u64) -> Search {
        Search(self.view(position, Some(position.acting_seat())))
    }

    fn advance(&self, Search(view): &mut Search) -> Option<Advice<Step, Reason>> {
        let (seat, player) = (view.acting_seat(), view.acting());
        let distances = self.distances(view, seat, player.at, Through::Monsters);
        let deepest = *player.class.advised_levels().end();
        let goal = (self.rooms.iter().copied())
            .filter(|&room| view.unopened.contains(room) || view.lying_at(room).next().is_some())
            .filter(|_| !self.has_target(view, seat))
            .min_by_key(|&room| (self.map().level(room) > deepest, distances[room.index()]))
            .unwrap_or(START);
        let mut steps = Vec::new();
        self.legal_steps(view, &mut steps);
        let step = self.toward(view, goal).or(steps.first().copied()).unwrap_or(Step::Stay);
        Some(Advice { step, reason: Reason::ShortCut { goal } })
    }

    fn win_chances(&self, position: &Position) -> Vec<f32> {
        let weight = |seat| (self.progress(position, seat) + 100) as f32;
        let total: f32 = self.seats().map(weight).sum();
        self.seats().map(|seat| weight(seat) / total).collect()
    }
}
