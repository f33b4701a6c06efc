//! The stretches to try leaving out of a list.

use std::ops::Range;

/// Past this many places for a cut of one size, smaller cuts are the better use of time.
const MOST_OF_A_SIZE: usize = 64;

/// For a list of `length` items, the longest first: endings, and then from anywhere.
pub(super) fn cuts(length: usize) -> Vec<Range<usize>> {
    let sizes: Vec<usize> =
        (0..length.next_power_of_two().ilog2()).rev().map(|power| 1 << power).collect();
    let mut cuts: Vec<Range<usize>> = sizes.iter().map(|size| length - size..length).collect();
    for size in sizes {
        let stride = if size > 2 { size } else { 1 };
        for end in (size..=length).step_by(stride).take(MOST_OF_A_SIZE) {
            cuts.push(end - size..end);
        }
    }
    cuts
}

pub(super) fn without<T: Clone>(items: &[T], cut: &Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}
