//! Choosing the solution, the cases and the groups.

use anyhow::Result;
use snake_judge::{Case, Options, Verdict};

use crate::{has, judge_file, judge_text, solutions};

const TWO: &str = "\
class Solution:
    def jump(self, nums):
        return 7
    def jump_by_ones(self, nums):
        print('cells:', len(nums))
        return len(nums) - 1
";

#[test]
fn a_named_solution_is_run_on_every_case_of_the_users() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let mut options = Options {
        solution: Some("jump_by_ones".into()),
        own_cases: vec![Case::Jump(vec![2, 1, 0]), Case::Jump(vec![1, 0])],
        ..Options::default()
    };
    let report = judge_text("two.py", TWO, &options)?;
    let runs: Vec<_> =
        report.own_cases.iter().map(|run| (run.verdict, &*run.got, &*run.output)).collect();
    assert_eq!(
        runs,
        [(Verdict::WrongAnswer, "2", "cells: 3\n"), (Verdict::Accepted, "1", "cells: 2\n")]
    );
    assert_eq!(report.verdict, Verdict::WrongAnswer);

    options.solution = Some("leap".into());
    let refusal = judge_text("two.py", TWO, &options).unwrap_err().to_string();
    assert!(refusal.contains("leap") && refusal.contains("jump_by_ones"), "{refusal}");
    Ok(())
}

#[test]
fn groups_after_a_failure_still_earn_credit() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let options = Options { every_group: true, ..Options::default() };
    let report = judge_file(&solutions().join("wrong_answer/one_cell.py"), &options)?;
    let passes: Vec<bool> =
        snake_judge::Group::NAMES.iter().map(|name| report.groups[name]).collect();
    assert_eq!(passes, [true, false, true, true]);
    Ok(())
}

#[test]
fn growth_is_measured_without_changing_the_verdict() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    // It fails past LeetCode's limits, where only the timing goes.
    let options = Options { growth: true, ..Options::default() };
    let text = std::fs::read_to_string(solutions().join("accepted/plain_jump.py"))?
        .replace("jumps = end", "assert len(nums) <= 10000\n        jumps = end");
    let report = judge_text("jump.py", &text, &options)?;
    assert_eq!(report.verdict, Verdict::Accepted);
    let sizes: Vec<u64> = report.growth[0].timings[..5].iter().map(|point| point.size).collect();
    assert_eq!(sizes, [625, 1250, 2500, 5000, 10_000]);
    assert!(report.growth[0].timings.iter().all(|point| point.size <= 10_000));
    Ok(())
}
