//! Choosing the solution, the cases and the groups.

use anyhow::Result;
use snake_judge::{Case, Input, Limits, Verdict, find};

use crate::{has, runner, solution_in, solutions};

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
    let found = find(&Input { contents: Some(TWO.into()), ..Input::file("two.py".as_ref()) })?;
    let runner = runner(Limits::default());
    let cases = [Case::Jump(vec![2, 1, 0]), Case::Jump(vec![1, 0])];
    let practice = runner.practise(&found.pick("jump_by_ones")?, &cases)?;
    let runs: Vec<_> =
        practice.runs.iter().map(|run| (run.verdict, &*run.got, &*run.output)).collect();
    assert_eq!(
        runs,
        [(Verdict::WrongAnswer, "2", "cells: 3\n"), (Verdict::Accepted, "1", "cells: 2\n")]
    );
    assert_eq!(practice.trial.report.verdict, Verdict::WrongAnswer);

    let refusal = found.pick("leap").err().unwrap().to_string();
    assert!(refusal.contains("leap") && refusal.contains("jump_by_ones"), "{refusal}");
    Ok(())
}

#[test]
fn groups_after_a_failure_still_earn_credit() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let solution = find(&Input::file(&solutions().join("wrong_answer/one_cell.py")))?.usual();
    let groups = runner(Limits::default()).check(&solution, 0, &[], &|_, _| {})?.groups()?;
    let passes: Vec<bool> = snake_judge::Group::NAMES.iter().map(|name| groups[name]).collect();
    assert_eq!(passes, [true, false, true, true]);
    Ok(())
}

#[test]
fn growth_is_measured_as_far_as_the_solution_goes() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    // It fails past LeetCode's limits, where only the timing goes.
    let text = std::fs::read_to_string(solutions().join("accepted/plain_jump.py"))?
        .replace("jumps = end", "assert len(nums) <= 10000\n        jumps = end");
    let growth = runner(Limits::default()).time(&solution_in("jump.py", &text)?)?;
    let sizes: Vec<u64> = growth[0].timings[..5].iter().map(|point| point.size).collect();
    assert_eq!(sizes, [625, 1250, 2500, 5000, 10_000]);
    assert!(growth[0].timings.iter().all(|point| point.size <= 10_000));
    Ok(())
}
