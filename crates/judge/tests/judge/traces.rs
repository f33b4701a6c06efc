//! A solution's own run, step by step.

use std::fs;

use anyhow::Result;
use snake_core::snake::{Board, Direction, Record};
use snake_judge::{Case, Language, Limits, Trace, TraceStep};
use snake_testkit::{Browser, Engine};

use crate::{has, report_on, runner, solution_in};

const ALIASED: &str = r#"class SnakeGame:
    def __init__(self, width, height, food):
        self.head = [0, 0]
        self.body = [self.head]

    def move(self, direction):
        head = self.head  # </script><b id="planted">
        head[1] += 1
        return -1 if head in self.body else 0
"#;

fn trace(name: &str, text: &str, case: Option<Case>) -> Result<Trace> {
    let solution = solution_in(name, text)?;
    let (case, earlier) = match case {
        Some(case) => (case, Vec::new()),
        None => {
            let report = report_on(&solution, Limits::default())?;
            let (case, got) = report.counterexample.unwrap();
            (case.up_to_first_difference(&got), report.earlier_cases)
        }
    };
    Ok(snake_judge::trace(&solution, case, &earlier, None, runner(Limits::default()).stop)?)
}

fn shown(step: &TraceStep) -> String {
    let changes = step.variables.iter().map(|one| format!(" {}={}", one.name, one.value));
    format!("{}:{}", step.line, changes.collect::<String>())
}

#[test]
fn a_trace_has_what_each_line_changed_and_is_cut_in_the_middle() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let text = "def jump(nums):\n    total = 0\n    for length in nums:\n        total += length\n    return total";
    let steps = trace("jump.py", text, Some(Case::Jump(vec![1; 100])))?.steps();
    assert_eq!(
        [1, 2, 3, 4, 59].map(|index| shown(&steps[index])),
        ["2: total=0", "3: length=1", "4: total=1", "3:", "5: return=100"]
    );
    assert_eq!((steps.len(), steps[40].skipped), (60, 144));
    assert_eq!(steps[3].code, "        total += length");
    Ok(())
}

#[test]
fn each_debugger_gives_the_same_steps() -> Result<()> {
    let body = "\n  int total = 0;\n  total += nums[0];\n  nums[1] = 7;\n  return total + 5;\n}";
    let solutions = [
        ("cc", "a.c", format!("int jump(int* nums, int size) {{{body}")),
        ("c++", "a.cpp", format!("struct Solution {{ int jump(vector<int>& nums) {{{body}\n}};")),
        ("javac", "A.java", format!("class Solution {{ int jump(int[] nums) {{{body}\n}}")),
        ("node", "a.js", format!("function jump(nums) {{{}", body.replace("int", "let"))),
    ];
    for (tool, name, text) in solutions {
        if !has(tool)? || tool.starts_with('c') && !has("gdb")? {
            continue;
        }
        let trace = trace(name, &text, Some(Case::Jump(vec![2, 1])))?;
        let steps: Vec<String> = trace.steps().iter().map(shown).collect();
        assert_eq!(
            steps[steps.len() - 3..],
            ["3: total=2", "4: nums=[2, 7]", "5: return=7"],
            "{name}"
        );
        assert_eq!(trace.ending, "It returns 7, and the right answer is 1.");
    }
    Ok(())
}

#[test]
fn a_trace_ends_at_a_crash_or_at_its_limit() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let case = || Some(Case::Jump(vec![1, 1]));
    let crash = trace("a.py", "def jump(nums):\n    at = nums[5]\n    return at", case())?;
    assert_eq!((crash.steps().last().unwrap().line, &*crash.ending), (2, "It fails on this line."));
    let long = "def jump(nums):\n    for at in range(1000):\n        pass\n    return 1";
    assert!(trace("a.py", long, case())?.ending.starts_with("The trace stops after 300 steps."));
    Ok(())
}

#[test]
fn a_leak_is_traced_after_the_cases_that_cause_it() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let text = "memo = {}\ndef jump(nums, at=0):\n    if at >= len(nums) - 1:\n        return 0\n    if at not in memo:\n        \
        memo[at] = 1 + min([jump(nums, at + by) for by in range(1, nums[at] + 1)] + [9999])\n    return memo[at]";
    let trace = trace("a.py", text, None)?;
    assert!(
        shown(&trace.steps()[0]).contains("memo={")
            && !shown(&trace.steps()[0]).contains("memo={}")
    );
    assert!(trace.ending.contains("and the right answer is"), "{}", trace.ending);
    Ok(())
}

#[test]
fn a_notebooks_lines_are_counted_in_their_cells() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let notebook = r#"{"cells": [{"cell_type": "code", "source": "import math\ndef one():\n    return 1"},
        {"cell_type": "code", "source": "def jump(nums):\n    return one()"}]}"#;
    let steps = trace("a.ipynb", notebook, Some(Case::Jump(vec![0])))?.steps();
    let places: Vec<_> = steps.iter().map(|step| (step.cell.unwrap(), step.line)).collect();
    assert_eq!(places, [(2, 1), (1, 2), (1, 3), (2, 2)]);
    Ok(())
}

#[test]
fn the_page_opens_at_the_wrong_step_and_shows_two_names_for_one_list() -> Result<()> {
    let Some(mut browser) = Browser::start(Engine::Chromium)? else { return Ok(()) };
    if !has("python3")? {
        return Ok(());
    }
    let record = Record::new(Board::new(3, 2)?, Vec::new(), vec![Direction::Right]);
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("run.html");
    fs::write(&path, trace("a.py", ALIASED, Some(Case::Snake(record)))?.page("<i>a.py"))?;
    browser.resize(360, 640)?.open(&format!("file://{}", path.display()))?;
    browser.wait_for("It returns -1, and the right answer is 0.")?.wait_for("head = self.head")?;
    let count = |selector: &str| {
        browser.evaluate(&format!("document.querySelectorAll('{selector}').length"))
    };
    assert_eq!(
        (count(".shared")?, count("#planted, i")?, count("svg")?),
        (2.into(), 0.into(), 1.into())
    );
    browser.press("←")?.wait_for("Line 9 runs next.")?;
    assert_eq!(count(".changed")?, 2);
    browser.reload()?.wait_for("Line 9 runs next.")?;
    let page = "document.documentElement";
    assert_eq!(
        browser.evaluate(&format!("{page}.scrollWidth <= 360 && {page}.scrollHeight <= 640"))?,
        true
    );
    browser.check_for_faults()
}

#[test]
fn a_file_in_the_wrong_language_is_told_which_it_is() -> Result<()> {
    if !has("node")? {
        return Ok(());
    }
    let java = "class Solution {\n    public int jump(int[] nums) {\n        return 0;\n    }\n}";
    let report = report_on(&solution_in("a.js", java)?, Limits::default())?;
    assert_eq!(report.looks_like, Some(Language::Java));
    Ok(())
}
