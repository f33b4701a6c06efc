use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A seeded generator whose output is the same on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// Starts the sequence that `seed` names.
    pub fn new(seed: u32) -> Self {
        // PCG's reference stream. Changing it would change every seed's food.
        const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;
        Self(Pcg32::new(seed.into(), STREAM))
    }

    /// A uniform number under `bound`; 0 when `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method, kept here because a library's range sampling may change between versions.
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }
}
