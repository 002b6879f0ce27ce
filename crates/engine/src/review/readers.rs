//! Who a review is about.

use crate::{Game, Player, Record, Seat};

/// A seat that a person played at this device.
#[derive(Clone, Debug, PartialEq)]
pub struct Reader {
    pub seat: Seat,
    /// The last person to play it here.
    pub player: Player,
    /// A bot, or someone elsewhere, played some of it.
    pub is_shared: bool,
}

impl Reader {
    /// All of a game's, in seat order.
    pub fn all<G: Game>(record: &Record<G>) -> Vec<Self> {
        let mut seats = vec![(None, false); record.party().players.len()];
        let mut position = record.position_after(0);
        for index in 0..record.steps().len() {
            if let Some(seat) = record.game_at(index).actor(&position).seat() {
                match record.person_here(index, seat) {
                    Some(player) => seats[seat.index()].0 = Some(player),
                    None => seats[seat.index()].1 = true,
                }
            }
            record.replay_step(index, &mut position, &mut ());
        }
        let reader = |(seat, (player, is_shared)): (u8, (Option<Player>, bool))| {
            Some(Self { seat: Seat(seat), player: player?, is_shared })
        };
        (0..).zip(seats).filter_map(reader).collect()
    }
}
