use alloc::vec;
use alloc::vec::Vec;

use super::Cell;

/// The cells that the head entered last, searchable in O(1).
///
/// It is a ring of visits, each stamped with its number and chained to the visit before it in the
/// same hash bucket. A search stops at the first stamp that is too old, so the tail is never
/// removed, and the size of the board plays no part.
#[derive(Clone, Debug)]
pub(super) struct Trail {
    /// Indexed by stamp. The length is a power of two, as is that of `buckets`.
    ring: Vec<Visit>,
    /// The stamp of the newest visit in each bucket.
    buckets: Vec<u64>,
    /// Leaves the top bits of a hash, as many as name a bucket.
    shift: u32,
    newest: u64,
    /// The stamp of the game's first cell.
    first: u64,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    cell: Cell,
    earlier_in_bucket: u64,
}

/// Late enough that the zeros in a new table are older than any snake is long.
const FIRST_STAMP: u64 = 1 << 33;

/// The visits that a new trail has room for. It is small, so that thousands of games fit a cache.
const FIRST_ROOM: usize = 4;
/// More would shorten the chains, but thousands of games then lose more to cache misses.
const BUCKETS_A_VISIT: usize = 2;

impl Trail {
    pub(super) fn new(start: Cell) -> Self {
        let mut trail = Self::empty(FIRST_ROOM, FIRST_STAMP - 1);
        trail.restart(start);
        trail
    }

    /// The old visits stay, since they are older than any part of the new snake.
    #[inline]
    pub(super) fn restart(&mut self, start: Cell) {
        self.push(start);
        self.first = self.newest;
    }

    fn empty(room: usize, newest: u64) -> Self {
        let ring = vec![Visit { cell: Cell::START, earlier_in_bucket: 0 }; room];
        let buckets = vec![0; BUCKETS_A_VISIT * room];
        Self { ring, shift: u64::BITS - buckets.len().ilog2(), buckets, newest, first: newest }
    }

    /// Makes sure that from now on the newest `cells` are kept, and one more.
    pub(super) fn remember(&mut self, cells: usize) {
        if cells >= self.ring.len() {
            let mut larger = Self::empty(2 * self.ring.len(), self.newest - cells as u64);
            for age in (0..cells as u32).rev() {
                larger.push(self.cell(age));
            }
            *self = Self { first: self.first, ..larger };
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: Cell) {
        self.newest += 1;
        let bucket = self.bucket(cell);
        let slot = self.slot(self.newest);
        let earlier_in_bucket = core::mem::replace(&mut self.buckets[bucket], self.newest);
        self.ring[slot] = Visit { cell, earlier_in_bucket };
    }

    /// Whether `cell` is one of the newest `count`.
    #[inline(always)]
    pub(super) fn holds(&self, cell: Cell, count: u64) -> bool {
        self.age(cell, count).is_some()
    }

    /// How many moves ago `cell` was last entered, if it is one of the newest `count`.
    #[inline(always)]
    pub(super) fn age(&self, cell: Cell, count: u64) -> Option<u32> {
        let mut stamp = self.buckets[self.bucket(cell)];
        while self.newest - stamp < count {
            let visit = self.ring[self.slot(stamp)];
            if visit.cell.bits() == cell.bits() {
                return Some((self.newest - stamp) as u32);
            }
            stamp = visit.earlier_in_bucket;
        }
        None
    }

    /// The cell entered `age` moves ago.
    pub(super) fn cell(&self, age: u32) -> Cell {
        self.ring[self.slot(self.newest - u64::from(age))].cell
    }

    pub(super) fn moves(&self) -> u64 {
        self.newest - self.first
    }

    #[inline(always)]
    fn slot(&self, stamp: u64) -> usize {
        stamp as usize & (self.ring.len() - 1)
    }

    #[inline(always)]
    fn bucket(&self, cell: Cell) -> usize {
        // A row adds 0.7549 of the table and a column 0.5698: the R2 sequence, which keeps nearby
        // cells in different buckets.
        const SPREAD: u64 = 0xc13f_91e1_0da5_c79f;
        (u64::from(cell.bits()).wrapping_mul(SPREAD) >> self.shift) as usize
    }
}
