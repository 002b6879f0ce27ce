//! The word that a table's next game shall begin.

use serde::{Deserialize, Serialize};

use crate::Spread;

/// The later call stands, so the order of the fields matters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Call {
    pub round: u32,
    pub count: u32,
    pub is_withdrawn: bool,
    /// The classes to draft from. With none there is no draft.
    pub cards: Spread,
    /// The seats that pick first.
    pub order: Vec<u8>,
}
