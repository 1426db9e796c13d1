//! Random numbers that are the same on every machine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The stream that belongs to these words and this attempt.
    pub fn new(words: &[&str], attempt: u32) -> Self {
        // FNV-1a. No UTF-8 text holds 0xff, so it keeps the words apart.
        let bytes = words.iter().flat_map(|word| word.bytes().chain([0xff]));
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let hash = bytes.chain(attempt.to_le_bytes()).fold(0xcbf2_9ce4_8422_2325, mix);
        Self(Xoshiro256PlusPlus::seed_from_u64(hash))
    }

    /// A number under `bound`. It draws 32 bits, since a `usize` differs between wasm and native.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A seed for the search's own random choices.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    /// One of the items, of which there must be some.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
