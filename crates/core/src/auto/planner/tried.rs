//! The costs of variants that have been seen, since a search meets many of them again.

use crate::auto::lanes::Node;

const SLOTS: usize = 512;

/// A variant's hash. If two clash, a good variant may be passed over, and no harm is done.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Key(u32);

impl Key {
    pub(super) fn new(route: &[Node], is_to_be_filled: bool) -> Self {
        const GOLDEN: u32 = 0x9e37_79b1;
        // A sum, so that the nodes can be taken many at a time.
        let mut sum = u32::from(is_to_be_filled);
        for (&node, time) in route.iter().zip(1u32..) {
            let place = u32::from(node) ^ time << 16;
            sum = sum.wrapping_add(place.wrapping_mul(place.rotate_left(13) | 1));
        }
        Self(sum.wrapping_mul(GOLDEN))
    }

    fn slot(self) -> usize {
        (self.0 >> (u32::BITS - SLOTS.ilog2())) as usize
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    cost: f32,
}

pub(super) struct Tried([Entry; SLOTS]);

impl Tried {
    pub(super) fn new() -> Self {
        Self([Entry::default(); SLOTS])
    }

    /// Its cost, if that is known to be more than `allowed`.
    pub(super) fn above(&self, key: Key, allowed: f32) -> Option<f32> {
        let entry = self.0[key.slot()];
        (entry.key == key && entry.cost > allowed).then_some(entry.cost)
    }

    pub(super) fn note(&mut self, key: Key, cost: f32) {
        self.0[key.slot()] = Entry { key, cost };
    }
}
