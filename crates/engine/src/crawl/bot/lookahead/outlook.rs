//! The way to each goal, and the adventurer who would arrive there.

use super::deadline::Deadline;
use super::field::Study;
use crate::crawl::bot::estimate::{Curve, Ground, Hunter};
use crate::crawl::bot::journey::Traveller;
use crate::crawl::bot::survey::Survey;
use crate::crawl::map::{START, Space};
use crate::crawl::state::{Crawl, Position};
use crate::{Game, Seat, Skill};

pub(super) struct Outlook<'a> {
    pub survey: Survey<'a>,
    pub study: &'a Study,
    traveller: Traveller,
}

impl<'a> Outlook<'a> {
    pub fn new(game: &'a Crawl, view: &'a Position, study: &'a Study) -> Self {
        let survey = Survey::of_ways(game, view, view.acting_seat(), Skill::Hard);
        Self { traveller: Traveller::new(game, view, &survey.fighter), survey, study }
    }

    pub fn ground(&self) -> &Ground {
        &self.study.hunt.grounds[self.survey.seat.index()]
    }

    /// When a hunter would be home, counting from the end of so many turns of travel.
    pub fn curve(&self, hunter: &Hunter, ground: &Ground, travel: f32) -> Curve {
        self.study.hunt.curve(self.survey.game, hunter, ground, travel)
    }

    /// The rivals' deadline, once the ground that each of them sees has been changed.
    pub fn deadline(&self, change: &dyn Fn(&mut Ground)) -> Deadline {
        let (Survey { game, view, seat, .. }, hunt) = (&self.survey, &self.study.hunt);
        let curve = |rival: Seat| {
            let mut ground = hunt.grounds[rival.index()];
            change(&mut ground);
            hunt.finish(game, &hunt.hunters[rival.index()], &ground)
        };
        let curves: Vec<_> = game.seats().filter(|rival| rival != seat).map(curve).collect();
        Deadline::new(game, view, &curves)
    }

    /// The hunter on a space, having opened the doors and spent the spells on the way to a goal.
    pub fn arrived(&self, goal: Space, at: Space) -> Hunter {
        let Survey { game, seat, journeys, .. } = &self.survey;
        let mut hunter = self.study.hunt.hunters[seat.index()];
        let teleport = hunter.kit.player.teleport();
        hunter.kit = hunter.kit.plus(teleport, -(journeys.teleports(goal) as i8));
        (hunter.kit.player.at, hunter.kit.player.mark) = (at, START);
        hunter.set_out(game, &self.traveller.after(journeys, goal));
        hunter
    }
}
