//! The estimator: each seat's chance of winning, for the meter, the review and the hard bot.
//!
//! Each seat is read as a `hunter` with its own odds on the `ground`, less what rivals `contest`.
//! From those `inputs` a small `network` gives the `curve` of when it will be home, and the curves
//! race. In mid-turn that is averaged over the `rest_of_turn`.

mod circuit;
mod contest;
mod curve;
mod ground;
mod hunt;
mod hunter;
mod inputs;
mod network;
mod rest_of_turn;

pub(super) use curve::race;
pub use curve::{Curve, HORIZON, MARKS};
pub(super) use ground::{Ground, is_guarded};
pub(super) use hunt::Hunt;
pub(super) use hunter::{Hunter, Kit};
pub use network::{Inputs, WIDTHS};

use crate::crawl::state::{Crawl, Position, Prompt};
use crate::{Game, Seat};

impl Crawl {
    /// Each seat's chance of winning, by what one seat knows or, without a seat, what everyone does.
    /// Before a die or a card, it is the average over all that may come.
    pub fn chances_seen_by(&self, position: &Position, seat: Option<Seat>) -> Vec<f32> {
        rest_of_turn::chances(self, &self.view(position, seat))
    }

    /// For fitting the network: each seat's inputs, with how many of its turns are over or lost.
    pub fn estimator_inputs(&self, position: &Position) -> Vec<(u16, Inputs)> {
        let view = self.view(position, None);
        let hunters = self.seats().map(|seat| Hunter::new(self, &view, seat)).collect();
        let hunt = Hunt::new(self, &view, hunters, view.turn.seat.index());
        let inputs = |seat: Seat| {
            let lost = view.player(seat).lost_turns;
            let (hunter, ground) = (&hunt.hunters[seat.index()], &hunt.grounds[seat.index()]);
            let inputs = hunt.inputs(self, hunter, ground, lost.into());
            (turns_taken(&view, seat) + u16::from(lost), inputs)
        };
        self.seats().map(inputs).collect()
    }
}

fn turns_taken(view: &Position, seat: Seat) -> u16 {
    let order = |seat: Seat| (seat.0 + view.seat_count - view.first.0) % view.seat_count;
    let present = order(view.turn.seat) + u8::from(view.turn.prompt == Prompt::Over);
    view.round - u16::from(order(seat) >= present)
}
