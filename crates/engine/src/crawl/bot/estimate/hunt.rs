//! The whole table as the estimator reads it.

use super::contest::Contest;
use super::curve::{Curve, HORIZON};
use super::ground::{Decks, Ground, decks};
use super::hunter::Hunter;
use super::network;
use crate::crawl::state::{Crawl, Position};

pub(in crate::crawl::bot) struct Hunt {
    /// By seat.
    pub hunters: Vec<Hunter>,
    pub grounds: Vec<Ground>,
    pub contests: Vec<Contest>,
    pub decks: Decks,
    /// In a chase: 1, the deaths so far, how near the pursuer is, and how long it will rest.
    pub(super) pursuit: [f32; 4],
}

impl Hunt {
    /// With the seat that moves `first`.
    pub fn new(game: &Crawl, view: &Position, hunters: Vec<Hunter>, first: usize) -> Self {
        let (decks, mut all) = (decks(game, view), Contest::NONE);
        let (mut grounds, mut contests) = (Vec::new(), Vec::new());
        for hunter in &hunters {
            let ground = Ground::new(game, view, &decks, hunter);
            let threat = Contest::from(game, hunter, &ground);
            all = all.plus(1., &threat);
            grounds.push(ground);
            contests.push(threat);
        }
        for seat in (first..hunters.len()).chain(0..first) {
            let rivals = all.plus(-1., &contests[seat]);
            all = rivals.plus(1., &contests[seat].sooner());
            contests[seat] = rivals;
        }
        let pursuit = game.pursuer(view).map_or([0.; 4], |pursuer| {
            let nearness = 10. / (5. + f32::from(game.pursuer_distance(view)));
            [1., pursuer.deaths.into(), nearness, f32::from(pursuer.rest) / 2.]
        });
        Self { hunters, grounds, contests, decks, pursuit }
    }

    /// When a hunter would be home, counting from so many turns ahead.
    pub fn curve(&self, game: &Crawl, hunter: &Hunter, ground: &Ground, wait: f32) -> Curve {
        if game.house_rules().no_race_home && hunter.need(game) == 0. {
            return Curve([1.; HORIZON]);
        }
        Curve::through(&network::chances(&self.inputs(game, hunter, ground, wait)))
    }

    /// The same from now, counting lost turns.
    pub fn finish(&self, game: &Crawl, hunter: &Hunter, ground: &Ground) -> Curve {
        let lost = hunter.kit.player.lost_turns;
        self.curve(game, hunter, ground, lost.into()).delayed(lost.into())
    }

    /// Each seat's finish.
    pub fn curves(&self, game: &Crawl) -> Vec<Curve> {
        let seats = self.hunters.iter().zip(&self.grounds);
        seats.map(|(hunter, ground)| self.finish(game, hunter, ground)).collect()
    }
}
