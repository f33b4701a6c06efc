use proptest::prelude::*;
use snake_core::jump::{Algorithm, MAX_CELLS, SolveError, Trace, min_jumps, solve};

/// The fewest jumps, or the farthest index.
fn naive(nums: &[u32]) -> Result<usize, usize> {
    let mut fewest = vec![0];
    for to in 1..nums.len() {
        let sources = (0..to).filter(|&from| nums[from] as usize >= to - from);
        fewest.push(sources.map(|from| fewest[from] + 1).min().ok_or(to - 1)?);
    }
    Ok(fewest[nums.len() - 1])
}

fn arrays() -> impl Strategy<Value = Vec<u32>> {
    prop::collection::vec(prop_oneof![40 => 0..5u32, 4 => 0..40u32, 1 => Just(u32::MAX)], 1..60)
}

proptest! {
    #![proptest_config(super::seeded(1000))]

    #[test]
    fn every_algorithm_finds_a_shortest_legal_path(nums in arrays()) {
        prop_assert_eq!(min_jumps(&nums), naive(&nums).ok());
        for &algorithm in Algorithm::ALL {
            let solution = solve(&nums, algorithm)?;
            prop_assert_eq!(solution.jumps().map_err(|stuck| stuck.farthest), naive(&nums));
            prop_assert!(solution.work <= algorithm.work_bound(&nums));
            if let Ok(path) = solution.path {
                prop_assert_eq!((path[0], path[path.len() - 1]), (0, nums.len() - 1));
                prop_assert!(path.windows(2).all(|hop| (1..=nums[hop[0]] as usize).contains(&(hop[1] - hop[0]))));
            }
        }
    }

    #[test]
    fn seeking_a_trace_matches_stepping_it(nums in arrays(), at: prop::sample::Index) {
        for &algorithm in Algorithm::ALL {
            let mut trace = Trace::new(&nums, algorithm)?;
            let steps: Vec<_> = trace.by_ref().collect();
            let last = &steps[steps.len() - 1];
            prop_assert!(last.is_last());
            prop_assert_eq!(last.work, solve(&nums, algorithm)?.work);
            let index = at.index(steps.len());
            trace.seek(index + 1);
            prop_assert_eq!(trace.current(), Some(&steps[index]));
        }
    }
}

#[test]
fn a_jump_too_long_to_add_to_its_index_counts_wherever_it_is_in_a_wide_window() {
    for width in 200..232 {
        for cell in 1..=width {
            for pair in [0, 8] {
                let mut nums = vec![1; 600];
                nums[0] = width as u32;
                nums[cell] = u32::MAX;
                nums[cell + pair] = u32::MAX;
                assert_eq!(min_jumps(&nums), Some(2), "at {cell} of {width}");
            }
        }
    }
}

#[test]
fn dfs_goes_a_million_calls_deep() {
    assert_eq!(solve(&vec![1; 1_000_000], Algorithm::Dfs).unwrap().jumps(), Ok(999_999));
}

#[test]
fn limits_are_enforced_before_any_work() {
    assert_eq!(solve(&[], Algorithm::Greedy), Err(SolveError::Empty));
    assert!(Trace::new(vec![0; MAX_CELLS], Algorithm::Greedy).is_ok());
    assert_eq!(solve(&vec![0; MAX_CELLS + 1], Algorithm::Greedy), Err(SolveError::TooManyCells));
    assert!(Trace::new(vec![u32::MAX; 20_000], Algorithm::Bfs).is_ok());
    assert!(matches!(solve(&[u32::MAX; 20_001], Algorithm::Bfs), Err(SolveError::TooMuchWork(..))));
}
