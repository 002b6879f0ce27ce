//! Seeded chance that is the same natively and in the browser.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A named, portable generator. It offers no `usize` range, since those differ between targets.
/// `below` and `shuffle` are ours because seeds and board numbers that players hold must give the
/// same games for good, and rand may change how it samples.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many independent generators that share a seed.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(Self::new(seed).seed().wrapping_add(stream))
    }

    /// A number from 0 up to, but not including, `bound`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // The bias is under one part in a billion for a die, and there is no loop to mispredict.
        (((self.0.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// A seed for another generator.
    #[inline]
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// One of the items, each as likely as the next.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
