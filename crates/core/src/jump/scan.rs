//! The textbook greedy loop, which the vector kernels speed up.

/// The loop's variables.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scan {
    /// The index of the next cell to read.
    pub(super) next: u64,
    /// The last cell that `jumps` jumps reach.
    pub(super) end: u64,
    /// The last cell that one more jump reaches, from the cells read.
    pub(super) farthest: u64,
    pub(super) jumps: u64,
}

impl Scan {
    /// Window ends come too irregularly to predict, so this selects rather than branches.
    #[inline]
    pub(super) fn one_by_one(&mut self, nums: &[u32]) {
        let Self { mut next, mut end, mut farthest, mut jumps } = *self;
        for &length in nums {
            farthest = farthest.max(next + u64::from(length));
            jumps += u64::from(next == end);
            end = core::hint::select_unpredictable(next == end, farthest, end);
            next += 1;
        }
        *self = Self { next, end, farthest, jumps };
    }

    /// Once true it stays true, and `end` stays put, since `next` never meets `end` again.
    pub(super) fn is_stuck(&self) -> bool {
        self.end < self.next
    }
}
