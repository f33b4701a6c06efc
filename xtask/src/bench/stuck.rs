//! How long a solution that never ends waits for its report.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::Value;

use super::grade::solution;
use super::measure::snake;
use super::table::Table;
use super::table::Target::AtMost;

const PYTHON_SEARCH: &str = "\
def jump(nums, at=0):
    if at >= len(nums) - 1:
        return 0
    return 1 + min((jump(nums, at + by) for by in range(1, nums[at] + 1)), default=9999)
";
const JAVA_SEARCH: &str = "\
class Solution {
    public int jump(int[] nums) { return fewest(nums, 0); }
    int fewest(int[] nums, int at) {
        if (at >= nums.length - 1) return 0;
        int best = 9999;
        for (int by = 1; by <= nums[at]; by++) best = Math.min(best, 1 + fewest(nums, at + by));
        return best;
    }
}
";
/// Its memo is passed by value, so it remembers nothing.
const CPP_SEARCH: &str = "\
class Solution {
public:
    int jump(vector<int>& nums) { return fewest(nums, 0, vector<int>(nums.size(), -1)); }
    int fewest(vector<int>& nums, int at, vector<int> memo) {
        if (at >= (int)nums.size() - 1) return 0;
        if (memo[at] >= 0) return memo[at];
        int best = 9999;
        for (int by = 1; by <= nums[at]; by++) best = min(best, 1 + fewest(nums, at + by, memo));
        return memo[at] = best;
    }
};
";

pub(super) fn run(table: &mut Table) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let solutions = [
        ("endless.py", solution("py", "while jumps >= 0: pass\n        return jumps")?),
        ("endless.java", solution("java", "while (jumps >= 0) jumps = nums[0] + 1; return jumps")?),
        (
            "endless.cpp",
            solution("cpp", "while (jumps >= 0) jumps = *(volatile int*)&nums[0]; return jumps")?,
        ),
        ("search.py", PYTHON_SEARCH.into()),
        ("search.java", JAVA_SEARCH.into()),
        ("search.cpp", CPP_SEARCH.into()),
    ];
    for (name, text) in solutions {
        fs::write(folder.join(name), text)?;
        let judging = seconds_to_time_limit("judge --json", name, folder)?;
        table.add(&format!("The report on `{name}`"), judging, " s", AtMost(10.0));
        let grading = seconds_to_time_limit("grade --problem jump --json", name, folder)?;
        table.add(&format!("Grading `{name}`"), grading, " s", AtMost(15.0));
    }
    Ok(())
}

fn seconds_to_time_limit(command: &str, file: &str, folder: &Path) -> Result<f64> {
    let started = Instant::now();
    let output = snake(command).arg(file).current_dir(folder).output()?;
    let seconds = started.elapsed().as_secs_f64();
    let answer: Value = serde_json::from_slice(&output.stdout)?;
    ensure!(answer["verdict"] == "time_limit" && answer["hint"].is_string(), "{file}: {answer}");
    Ok(seconds)
}
