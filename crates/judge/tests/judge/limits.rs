//! A solution is held to its limits, with everything that it starts.

use std::time::Duration;

use anyhow::Result;
use snake_judge::{Case, Limits, Verdict};

use crate::{has, report_on, runner, solution_in};

#[test]
fn a_solution_that_is_slow_on_every_case_meets_the_total_limit() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let text =
        "import time\ndef jump(nums):\n    time.sleep(0.2)\n    return 2 if len(nums) > 1 else 0";
    let limits = Limits { total_time: Some(Duration::from_millis(500)), ..Limits::default() };
    let report = report_on(&solution_in("slow.py", text)?, limits)?;
    assert_eq!((report.verdict, &report.counterexample), (Verdict::TimeLimit, &None));
    assert!(report.notes[0].contains("all the cases together is 0.5 s"), "{:?}", report.notes);
    Ok(())
}

#[test]
fn the_memory_of_children_counts() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let text = "import subprocess, sys\ndef jump(nums):\n    \
        subprocess.run([sys.executable, '-c', 'import time; held = b\"x\" * (200 << 20); time.sleep(20)'])";
    let time_a_case = Some(Duration::from_secs(15));
    let runner = runner(Limits { memory_mib: Some(100), time_a_case, total_time: None });
    let practice = runner.practise(&solution_in("parent.py", text)?, &[Case::Jump(vec![0])])?;
    assert_eq!(practice.runs[0].verdict, Verdict::MemoryLimit);
    Ok(())
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_in_a_session_of_its_own_is_ended() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    // The shell ends at once, so its child has no living parent either.
    let text = "import subprocess\ndef jump(nums):\n    \
        subprocess.run('sleep 60 & echo $!', shell=True, start_new_session=True)\n    return 0";
    let runner = runner(Limits::default());
    let runs = runner.practise(&solution_in("escapes.py", text)?, &[Case::Jump(vec![0])])?.runs;
    let id: u32 = runs[0].output.trim().parse()?;
    assert!(!std::fs::exists(format!("/proc/{id}"))?);
    Ok(())
}

#[test]
fn a_search_that_runs_out_of_time_is_not_said_to_run_out_of_memory() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let text = "from collections import deque\ndef jump(nums):\n    queue = deque([(0, 0)])\n    while True:\n        \
        at, jumps = queue.popleft()\n        if at >= len(nums) - 1:\n            return jumps\n        \
        queue.extend((at + by, jumps + 1) for by in range(1, nums[at] + 1))";
    let report = report_on(&solution_in("search.py", text)?, Limits::default())?;
    assert_eq!(report.verdict, Verdict::TimeLimit, "{report:?}");
    Ok(())
}
