//! A point in a game's history, in eight bytes.

use serde::{Deserialize, Serialize};

use crate::Cause;

/// Far more steps than any real game takes.
const MAX_STEPS: u32 = 10_000_000;

/// How many steps led to a point, and a hash of them and of the changes of seat among them. Two
/// copies that share a mark agree up to it.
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
    pub fn after_step(self, step: &str) -> Self {
        Self { steps: self.steps + 1, hash: fnv(fnv(self.hash, step.as_bytes()), b" ") }
    }

    /// The mark after a change of seat, given its bytes.
    pub fn after_change(self, change: &[u8]) -> Self {
        Self { hash: fnv(self.hash, change), ..self }
    }

    pub fn check(self) -> Result<Self, Cause> {
        Cause::TooManySteps.unless(self.steps <= MAX_STEPS)?;
        Ok(self)
    }
}

const FNV_BASIS: u32 = 0x811c_9dc5;

/// Catches accidents only: a link relies on trust.
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    fnv(FNV_BASIS, bytes)
}

/// FNV-1a, written out: stored marks and sent links hold its results, so it can never change.
fn fnv(hash: u32, bytes: &[u8]) -> u32 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// A value in the compact form that links hold. It has no names, so stored links rely on the order
/// of the fields and variants of every type in them.
pub(crate) fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value)
        .unwrap_or_else(|_| unreachable!("every list in a link has a known length"))
}
