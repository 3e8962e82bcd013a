//! Repeatable runs of chance.

use rand::Rng;
use rand_pcg::Pcg64;
use sha2::{Digest, Sha256};

use super::dice::Roller;

/// A repeatable run of chance. Its ranges and shuffles are our own, because `rand` may change its.
#[derive(Debug, Clone)]
pub struct Stream(Pcg64);

impl Stream {
    /// The stream that a text and a path always give.
    pub(crate) fn named(text: &str, path: &str) -> Self {
        let hash: [u8; 32] =
            Sha256::new().chain_update(text).chain_update([0]).chain_update(path).finalize().into();
        let (halves, _) = hash.as_chunks::<16>();
        Self(Pcg64::new(u128::from_le_bytes(halves[0]), u128::from_le_bytes(halves[1])))
    }

    /// The stream for one round of a batch's deck. A character is dealt from thirty, so this hashes by FNV-1a, which is
    /// far quicker, and stirs the result as SplitMix64 does.
    pub(crate) fn of_a_deck(batch: &str, deck: &str, round: u64) -> Self {
        let bytes = batch.bytes().chain([0]).chain(deck.bytes());
        let hash = bytes
            .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        let stirred = |number: u64| {
            let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            number ^ number >> 31
        };
        let high = stirred(stirred(hash) ^ round);
        Self(Pcg64::new(u128::from(high) << 64 | u128::from(stirred(high)), hash.into()))
    }

    /// A stream that differs every time, for making fresh seeds.
    pub(crate) fn unrepeatable() -> Self {
        Self(Pcg64::new(rand::random(), rand::random()))
    }

    /// A number under `bound`, each as likely as the next.
    pub(crate) fn below_u64(&mut self, bound: u64) -> u64 {
        loop {
            let wide = u128::from(self.0.next_u64()) * u128::from(bound);
            let low = wide as u64;
            // The few lowest remainders would favour some results, so they are drawn again.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (wide >> 64) as u64;
            }
        }
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.below_u64(bound as u64) as usize
    }

    /// A number from `low` to `high`, both included.
    pub(crate) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low).max(0) as usize + 1) as i32
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// One of `choices`, which content checks keep from being empty.
    pub(crate) fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    /// `things` in a random order.
    pub fn shuffled<T>(&mut self, things: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut things: Vec<T> = things.into_iter().collect();
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last + 1));
        }
        things
    }
}

impl Roller for Stream {
    fn die(&mut self, sides: u32) -> u32 {
        self.below_u64(sides.into()) as u32 + 1
    }
}
