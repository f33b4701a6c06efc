//! A solution is held to its limits, with everything that it starts.

use std::time::Duration;

use anyhow::Result;
use snake_judge::{Case, Options, Verdict};

use crate::{has, judge_text};

#[test]
fn a_solution_that_is_slow_on_every_case_meets_the_total_limit() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let text =
        "import time\ndef jump(nums):\n    time.sleep(0.2)\n    return 2 if len(nums) > 1 else 0";
    let options =
        Options { total_time_limit: Some(Duration::from_millis(500)), ..Options::default() };
    let report = judge_text("slow.py", text, &options)?;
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
    let options = Options {
        memory_limit_mib: Some(100),
        time_limit: Some(Duration::from_secs(15)),
        own_cases: vec![Case::Jump(vec![0])],
        ..Options::default()
    };
    assert_eq!(judge_text("parent.py", text, &options)?.verdict, Verdict::MemoryLimit);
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
    let options = Options { own_cases: vec![Case::Jump(vec![0])], ..Options::default() };
    let report = judge_text("escapes.py", text, &options)?;
    let id: u32 = report.own_cases[0].output.trim().parse()?;
    assert!(!std::fs::exists(format!("/proc/{id}"))?);
    Ok(())
}
