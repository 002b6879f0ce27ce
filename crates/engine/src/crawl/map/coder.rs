//! A binary arithmetic coder that learns its odds as it goes. It is part of the stored format.
//!
//! Writing and reading are the same calls: each takes the value to write and returns the value
//! written or read. So a format is described once, and its two directions cannot drift apart.

/// How many contexts there are, and how many bits a number may have.
const CONTEXTS: usize = 72;
const MOST_BITS: u32 = 6;

pub(super) struct Coder<'a> {
    /// The bytes being read, if this is reading. Past their end lie zeros.
    input: Option<&'a [u8]>,
    output: Vec<u8>,
    low: u32,
    high: u32,
    /// The zeros and ones seen so far, for each context and each run of leading bits.
    seen: Vec<[u16; 2]>,
}

impl<'a> Coder<'a> {
    pub fn new(input: Option<&'a [u8]>) -> Self {
        Self {
            input,
            output: Vec::new(),
            low: 0,
            high: u32::MAX,
            seen: vec![[0; 2]; CONTEXTS << MOST_BITS],
        }
    }

    /// Codes a number of so many bits. Numbers in one context share their odds.
    pub fn number(&mut self, context: u8, bits: u32, value: i32) -> i32 {
        let mut leading = 1;
        for place in (0..bits).rev() {
            let slot = (usize::from(context) << MOST_BITS) + leading;
            leading = leading * 2 + usize::from(self.bit(slot, (value >> place) & 1 == 1));
        }
        leading as i32 - (1 << bits)
    }

    /// The bytes that hold all that was coded, whether it was written or read.
    pub fn finish(mut self) -> Vec<u8> {
        self.output.push((self.low >> 24) as u8 + 1);
        self.output
    }

    fn bit(&mut self, slot: usize, written: bool) -> bool {
        let [zeros, ones] = self.seen[slot].map(|count| 2 * u64::from(count) + 1);
        let split = self.low + (u64::from(self.high - self.low) * zeros / (zeros + ones)) as u32;
        let bit = self.input.map_or(written, |input| {
            let byte = |at: usize| u32::from(*input.get(self.output.len() + at).unwrap_or(&0));
            (0..4).fold(0, |window, at| window << 8 | byte(at)) > split
        });
        if bit {
            self.low = split + 1;
        } else {
            self.high = split;
        }
        self.seen[slot][usize::from(bit)] += 1;
        while self.low >> 24 == self.high >> 24 {
            self.output.push((self.low >> 24) as u8);
            self.low <<= 8;
            self.high = self.high << 8 | 0xff;
        }
        bit
    }
}
