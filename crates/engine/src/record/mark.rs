//! A point in a game's history, in eight bytes.

use serde::{Deserialize, Serialize};

use crate::Invalid;

/// Far more steps than any real game takes.
const MAX_STEPS: u32 = 10_000_000;

/// How many steps led to a point, and a hash of them. Two copies that share a mark agree up to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mark {
    pub steps: u32,
    hash: u32,
}

/// The start of a game.
impl Default for Mark {
    fn default() -> Self {
        Self { steps: 0, hash: FNV_BASIS }
    }
}

impl Mark {
    /// The mark one step on, given that step's text.
    fn then(self, step: &str) -> Self {
        Self { steps: self.steps + 1, hash: fnv(fnv(self.hash, step.as_bytes()), b" ") }
    }

    /// This mark, then the mark after each step of a history.
    pub fn along(self, history: &str) -> impl Iterator<Item = Self> {
        let later = history.split_ascii_whitespace().scan(self, |mark, step| {
            *mark = mark.then(step);
            Some(*mark)
        });
        std::iter::once(self).chain(later)
    }

    /// The mark at the end of a history.
    pub fn after(self, history: &str) -> Self {
        self.along(history).last().unwrap_or(self)
    }

    pub fn check(self) -> Result<Self, Invalid> {
        Invalid::unless(self.steps <= MAX_STEPS, "it claims more moves than a game can have")?;
        Ok(self)
    }
}

const FNV_BASIS: u32 = 0x811c_9dc5;

/// Catches accidents only: a link relies on trust.
pub(super) fn checksum(bytes: &[u8]) -> u32 {
    fnv(FNV_BASIS, bytes)
}

fn fnv(hash: u32, bytes: &[u8]) -> u32 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
