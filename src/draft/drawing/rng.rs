//! Randomness that a seed reproduces on every platform and in every release.
//!
//! rand's own ranges and shuffles change between versions, so only ChaCha8's raw output is used.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Each has its own stream, so pinning one leaves the others as the seed drew them.
#[derive(Clone, Copy)]
pub enum Purpose {
    Tiles = 1,
    Order = 2,
    Factions = 3,
    Fixed = 4,
    Schedule = 5,
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = purpose as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Uniform in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let unbiased = u32::MAX - u32::MAX % bound;
        loop {
            let raw = self.0.next_u32();
            if raw < unbiased {
                return (raw % bound) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_for_the_draft_form() {
        let vector = |(seed, players): (u64, usize)| {
            let mut order: Vec<usize> = (0..players).collect();
            Dice::new(seed, Purpose::Order).shuffle(&mut order);
            serde_json::json!({"seed": seed, "order": order})
        };
        let seeds = (0..12).map(|step| step * 90_909_090);
        crate::testing::assert_vectors("level-players", seeds.zip((3..=8).cycle()).map(vector));
    }
}
