//! The pursuer's part, after each turn of a chase.

use super::Play;
use crate::crawl::limits::PURSUER_REST;
use crate::crawl::state::{Event, Prompt, Roll, Turn};

impl Play<'_> {
    /// Lets the pursuer rest or walk. True if it has reached the player, who must now roll.
    pub(super) fn pursue(&mut self) -> bool {
        let Some(mut pursuer) = self.game.pursuer(self.position) else { return false };
        let (seat, quarry) = (self.seat(), self.player().at);
        if pursuer.striking {
            pursuer.striking = false;
        } else if let Some(more) = pursuer.rest.checked_sub(1) {
            pursuer.rest = more;
            self.emit(Event::PursuerRested { more });
        } else {
            let (from, path) = (pursuer.at, self.game.pursuit(self.position, quarry));
            pursuer.at = path.last().copied().unwrap_or(from);
            if !path.is_empty() {
                self.emit(Event::PursuerWalked { from, path });
            }
            if pursuer.at == quarry && !self.player().caged {
                (pursuer.striking, pursuer.rest) = (true, PURSUER_REST);
                self.emit(Event::Caught { seat, at: quarry });
                let mark = self.position.turn.mark;
                self.position.turn = Turn { mark, ..Turn::new(seat, Prompt::Roll(Roll::Losing)) };
            }
        }
        self.position.pursuer = pursuer;
        pursuer.striking
    }
}
