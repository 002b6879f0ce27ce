//! What the hard bot has made of the table, a seat at a time.

use super::deadline::Deadline;
use crate::Seat;
use crate::crawl::bot::estimate::{Hunt, Hunter};
use crate::crawl::bot::rivals::Rivals;
use crate::crawl::state::{Crawl, Position};

#[derive(Default)]
pub(in crate::crawl::bot) struct Field {
    hunters: Vec<Hunter>,
    pub rivals: Rivals,
    pub(super) study: Option<Study>,
}

/// All that is known once every seat has been read.
pub(super) struct Study {
    pub hunt: Hunt,
    pub deadline: Deadline,
}

impl Field {
    /// Does one more slice of the study for a seat, or answers false if none is left.
    pub fn study_next(&mut self, game: &Crawl, view: &Position, seat: Seat) -> bool {
        let next = Seat(self.hunters.len() as u8);
        if self.study.is_some() {
            return false;
        } else if next.0 < view.seat_count {
            self.hunters.push(Hunter::new(game, view, next));
            if next != seat {
                self.rivals.follow(game, view, next);
            }
            return true;
        }
        let hunt = Hunt::new(game, view, std::mem::take(&mut self.hunters), seat.index());
        let mut curves = hunt.curves(game);
        curves.remove(seat.index());
        self.rivals.foresee(&curves);
        let deadline = Deadline::new(game, view, &curves);
        self.study = Some(Study { hunt, deadline });
        true
    }
}
