//! Cells that run in IPython also run in the judge.

use anyhow::Result;
use serde_json::json;
use snake_judge::{Limits, Verdict};

use crate::{has, report_on, solution_in};

/// In IPython, each of these leaves `zero` at 0.
const CELLS: &[&str] = &[
    "%time zero = 0",
    "zero = %time 1 - 1",
    "%time zero = 1 \\\n  - 1",
    "if True:\n    %time zero = 0",
    "\n%%time\nzero = 0",
    "!echo \"(\"\nzero = 0",
    "!echo a \\\n  b\nzero = 0",
    "for _ in range(1):\n    !echo hi\nzero = 0",
    "files = ! cd .; ls\nzero = 0",
    "found = {}\nfound['a'] = !./list\nzero = 0",
    "zero = 0\nstr.*find*?",
    "zero = 0\n??len",
    "zero = 0\n/print 1",
    "zero = 0  # why?",
    "zero = (4\n% 2)",
    "two = 2\nzero = 4 \\\n%two",
    "one = 1\ntext = '%d' %one\nzero = len(text) - 1",
    "text = '''\n%time\n!ls\n'''\nzero = len(text) - 11",
    "    zero = 1\n    zero -= 1",
    ">>> zero = 1\n>>> for _ in range(1):\n...     zero -= 1",
    "In [3]: for _ in range(1):\n   ...:     zero = 0",
    "import asyncio\nzero = await asyncio.sleep(0, 0)",
    "display(3)\nzero = 0",
];

const SOLUTION: &str = "\
def jump(nums):
    jumps = end = far = zero
    for i in range(len(nums) - 1):
        far = max(far, i + nums[i])
        if i == end:
            jumps, end = jumps + 1, far
    return jumps
";

#[test]
fn a_cell_does_what_it_does_in_ipython() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    for cell in CELLS {
        let cells = [cell, SOLUTION].map(|code| json!({"cell_type": "code", "source": code}));
        let solution = solution_in("a.ipynb", &json!({"cells": cells}).to_string())?;
        let report = report_on(&solution, Limits::default())?;
        assert_eq!(report.verdict, Verdict::Accepted, "{cell}");
    }
    Ok(())
}
