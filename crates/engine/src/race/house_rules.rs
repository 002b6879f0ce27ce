//! Two options for young players: head starts, and playing on until everyone is out.

use super::MAX_SEATS;
use crate::{Cause, Terms};

/// What a table changes in the published rules. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    /// Each seat's head start, in spaces.
    pub ahead: [u8; MAX_SEATS as usize],
    /// The game ends when the last token is out, not the first.
    pub until_all_out: bool,
}

impl HouseRules {
    pub(super) fn to_terms(self) -> Terms {
        let mut terms = Terms::default();
        if let Some(last) = self.ahead.iter().rposition(|&spaces| spaces > 0) {
            terms.set_list("ahead", &self.ahead[..=last]);
        }
        if self.until_all_out {
            terms.set("all", "");
        }
        terms
    }

    pub(super) fn from_terms(terms: &mut Terms) -> Result<Self, Cause> {
        let (listed, mut ahead) = (terms.take_list("ahead")?, [0; MAX_SEATS as usize]);
        ahead.get_mut(..listed.len()).ok_or(Cause::HeadStartOfEmptySeat)?.copy_from_slice(&listed);
        Ok(Self { ahead, until_all_out: terms.remove("all").is_some() })
    }

    /// Whether only the first so many seats have a head start.
    pub(super) fn suit(self, seats: u8) -> bool {
        self.ahead.iter().skip(seats.into()).all(|&spaces| spaces == 0)
    }
}
