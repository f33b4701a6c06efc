use snake_core::Random;
use snake_core::jump::{Algorithm, Greedy, min_jumps, solve};

use super::{TINY, cuts};

const MAX_CELLS: u32 = 10_000;
const MAX_JUMP: u32 = 1000;

/// LeetCode's promises.
pub(super) fn is_fair(nums: &[u32]) -> bool {
    nums.len() <= MAX_CELLS as usize
        && nums.iter().all(|&length| length <= MAX_JUMP)
        && min_jumps(nums).is_some()
}

pub(super) fn all(random: &mut Random) -> impl Iterator<Item = Vec<u32>> + use<> {
    let examples = [vec![2, 3, 1, 1, 4], vec![2, 3, 0, 1, 4]];
    let sizes = (0..1200).map(|index| 2 + index / 40).chain((0..60).map(|index| 40 + 5 * index));
    let shaped: Vec<_> = sizes.map(|cells| shaped(cells, random)).collect();
    examples.into_iter().chain(small(TINY)).chain(shaped).chain(large(random))
}

/// Every array of up to `most` cells whose jumps go at most one past the end.
pub(super) fn small(most: usize) -> impl Iterator<Item = Vec<u32>> {
    let of_length = |cells: u32| {
        let digits = move |mut number: u32| {
            let digit = |base| (number % base, number /= base).0;
            (2..=cells + 1).rev().map(digit).collect::<Vec<u32>>()
        };
        (0..(2..=cells + 1).product()).map(digits)
    };
    (1..=most as u32).flat_map(of_length).filter(|nums| is_fair(nums))
}

fn shaped(cells: u32, random: &mut Random) -> Vec<u32> {
    let (shape, longest) = (random.below(6), [2, 3, 5, 9, cells][random.below(5) as usize]);
    let length = |cell: u32| match shape {
        0 => 1 + random.below(longest),
        1 => random.below(longest + 1),
        2 => random.below(2) * random.below(2 * longest),
        // Steps down, where every cell of a window reaches about as far as the others.
        3 => longest - cell % longest + u32::from(random.below(4) == 0),
        4 => [1, 1, 2, 2, 3, 0, MAX_JUMP][random.below(7) as usize],
        _ => 1 + random.below(2) + u32::from(random.below(8) == 0) * longest,
    };
    passable((0..cells).map(length).collect())
}

/// Mends each trap that can't be passed.
fn passable(mut nums: Vec<u32>) -> Vec<u32> {
    loop {
        let mut greedy = Greedy::default();
        greedy.push(&nums);
        match greedy.jumps() {
            Some(Err(stuck)) => nums[stuck.farthest] = 1,
            _ => return nums,
        }
    }
}

/// Few, since each can take a correct but slow solution some seconds.
fn large(random: &mut Random) -> [Vec<u32>; 6] {
    let mut array = |cells: u32, least: u32, most: u32| {
        passable((0..cells).map(|_| least + random.below(most - least + 1)).collect())
    };
    let one_way_out = (1..=MAX_JUMP).rev().chain([1, 0]).collect();
    [
        one_way_out,
        array(2000, 0, 3),
        array(2500, MAX_JUMP, MAX_JUMP),
        array(MAX_CELLS, 1, 1),
        array(MAX_CELLS, 0, 30),
        array(MAX_CELLS, 0, MAX_JUMP),
    ]
}

pub(super) fn variants(nums: &[u32]) -> impl Iterator<Item = Vec<u32>> {
    let without = cuts(nums.len()).flat_map(move |cut| {
        let plain = [&nums[..cut.start], &nums[cut.end..]].concat();
        // The same again, with the jumps over the cut shortened to land where they did.
        let mut closed = plain.clone();
        for (cell, length) in closed[..cut.start].iter_mut().enumerate() {
            *length -=
                (cell + *length as usize + 1).saturating_sub(cut.start).min(cut.len()) as u32;
        }
        [plain, closed]
    });
    let capped =
        [1, 2, 3, 5, 10, 100].map(|most| nums.iter().map(|&length| length.min(most)).collect());
    let lowered = (0..nums.len()).flat_map(move |cell| {
        [0, 1, nums[cell] / 2, nums[cell].saturating_sub(1)]
            .map(|length| [&nums[..cell], &[length], &nums[cell + 1..]].concat())
    });
    let same_answer = min_jumps(nums).map(|jumps| vec![1; jumps + 1]);
    let path = solve(nums, Algorithm::Greedy)
        .ok()
        .and_then(|solution| solution.path.ok())
        .unwrap_or_default();
    let path_alone =
        (0..nums.len()).map(|cell| path.binary_search(&cell).map_or(0, |_| nums[cell])).collect();
    same_answer
        .into_iter()
        .chain([path_alone])
        .chain(capped)
        .chain(without)
        .chain(lowered)
        .filter(|nums| is_fair(nums))
}
