//! Greedy's two vector kernels. They are always inlined so that they compile for the caller's
//! instruction set.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x8};

use super::scan::Scan;

/// The most cells that [`farthest_reach`] takes at once.
pub(super) const MOST_CELLS: u64 = 1 << 30;

/// The largest `i + nums[i]`; `None` if there are too few cells or the sum may not fit.
#[inline(always)]
pub(super) fn farthest_reach<S: Simd>(simd: S, nums: &[u32]) -> Option<u32> {
    let lanes = S::u32s::LEN;
    let last_start = nums.len().checked_sub(lanes)?;
    let mut indices = S::u32s::from_fn(simd, |lane| lane as u32);
    // The last vector overlaps the one before, which a maximum does not mind.
    let mut every_bit = S::u32s::from_slice(simd, &nums[last_start..]);
    let mut best = every_bit + indices + last_start as u32;
    let mut other_best = best;
    let mut pairs = nums.chunks_exact(2 * lanes);
    // Two running maxima, so that one does not wait for the other.
    for pair in &mut pairs {
        let low = S::u32s::from_slice(simd, &pair[..lanes]);
        let high = S::u32s::from_slice(simd, &pair[lanes..]);
        every_bit |= low | high;
        best = best.max(low + indices);
        other_best = other_best.max(high + indices + lanes as u32);
        indices += 2 * lanes as u32;
    }
    if let Some(rest) = pairs.remainder().get(..lanes) {
        let rest = S::u32s::from_slice(simd, rest);
        every_bit |= rest;
        best = best.max(rest + indices);
    }
    // Indices are under `MOST_CELLS`, so only a length with its top bit set can overflow.
    if !every_bit.simd_lt(1 << 31).all_true() {
        return None;
    }
    Some(best.max(other_best).reduce_max())
}

/// Byte shuffles are one instruction up to this width on every processor, and several past it.
pub(super) const BLOCK: usize = 16;
/// Longer jumps make windows wide enough for [`farthest_reach`] to be faster.
const SHORT: u8 = 40;

/// Crosses whole blocks of cells, a byte each, for as long as their jumps are short.
/// Returns the number of cells read.
///
/// The running maximum of the reaches maps each window end to the next one. Composing that map
/// with itself doubles the jumps it stands for, so a few shuffles follow every jump in a block.
#[inline(always)]
pub(super) fn cross_short_jumps<S: Simd>(simd: S, scan: &mut Scan, nums: &[u32]) -> usize {
    let ahead = scan.farthest.saturating_sub(scan.next);
    // Without a byte shuffle in hardware, the scalar loop is faster.
    if ahead > SHORT.into() || !has_byte_shuffle(simd) {
        return 0;
    }
    let indices = u8x16::from_fn(simd, |lane| lane as u8);
    // Both are relative to the block's first cell, and the same in every lane.
    let mut farthest = u8x16::splat(simd, ahead as u8);
    let mut end = u8x16::splat(simd, (scan.end - scan.next) as u8);
    let mut taken = 0;
    let mut jumps = 0;
    for block in nums.as_chunks::<BLOCK>().0 {
        let lengths = to_bytes(simd, block);
        if lengths.simd_gt(SHORT).any_true() {
            break;
        }
        let mut next_end = running_maximum(lengths + indices).max(farthest);
        let block_farthest = next_end.swizzle_dyn(u8x16::splat(simd, BLOCK as u8 - 1));
        let mut counts = u8x16::splat(simd, 1);
        for _ in 0..BLOCK.ilog2() {
            // An index past the block shuffles in 0, which leaves both of these unchanged.
            counts += counts.swizzle_dyn_precise(next_end);
            next_end = next_end.max(next_end.swizzle_dyn_precise(next_end));
        }
        let end_after = end.max(next_end.swizzle_dyn_precise(end));
        if usize::from(end_after[0]) < BLOCK {
            break; // Stuck in this block; the scalar loop finds where.
        }
        jumps += u64::from(counts.swizzle_dyn_precise(end)[0]);
        end = end_after - BLOCK as u8;
        farthest = block_farthest - BLOCK as u8;
        taken += BLOCK;
    }
    scan.next += taken as u64;
    scan.end = scan.next + u64::from(end[0]);
    scan.farthest = scan.next + u64::from(farthest[0]);
    scan.jumps += jumps;
    taken
}

#[inline(always)]
fn has_byte_shuffle<S: Simd>(simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return simd.level().as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return !simd.level().is_fallback();
}

/// The block as bytes, with anything larger stopping at 255.
#[inline(always)]
fn to_bytes<S: Simd>(simd: S, block: &[u32; BLOCK]) -> u8x16<S> {
    let (low, high) = (u32x8::from_slice(simd, &block[..8]), u32x8::from_slice(simd, &block[8..]));
    let (low, high) = low.saturating_narrow(high).split();
    low.saturating_narrow(high)
}

#[inline(always)]
fn running_maximum<S: Simd>(mut values: u8x16<S>) -> u8x16<S> {
    values = values.max(values.shift_elements_right::<1>(0));
    values = values.max(values.shift_elements_right::<2>(0));
    values = values.max(values.shift_elements_right::<4>(0));
    values.max(values.shift_elements_right::<8>(0))
}
