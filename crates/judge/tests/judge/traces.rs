//! A solution's own run, step by step.

use std::fs;

use anyhow::Result;
use snake_core::snake::{Board, Direction, Record};
use snake_judge::{Case, Language, Limits, PageHeading, Subject, Trace, TraceStep, Tracer};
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

/// With no case, it is the one that the judge would show.
pub(crate) fn trace(name: &str, text: &str, case: Option<Case>) -> Result<Trace> {
    let solution = solution_in(name, text)?;
    let runner = runner(Limits::default());
    let report = match &case {
        Some(case) => runner.practise(&solution, std::slice::from_ref(case))?.trial.report,
        None => report_on(&solution, Limits::default())?,
    };
    let failing = report.counterexample.map(|(case, got)| case.up_to_first_difference(&got));
    let case = failing.or(case).unwrap();
    let subject = Subject { case, earlier_cases: report.earlier_cases, verdict: report.verdict };
    Ok(Tracer { cache_folder: None, stop: runner.stop }.trace(&solution, subject)?)
}

fn page_of(trace: &Trace) -> String {
    let output = "IndexError: <u>printed</u>";
    trace.page(&PageHeading {
        title: "<i>a.py",
        verdict: "Wrong answer",
        hint: Some("A hint."),
        got: "7",
        output,
    })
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
    let long = "def jump(nums):\n    for at in range(30000):\n        pass\n    return 1";
    assert!(trace("a.py", long, case())?.ending.starts_with("The trace stops after 20,000 steps."));
    let endless = "def jump(nums):\n    at = jumps = 0\n    while at < 1:\n        jumps += 1\n    return jumps";
    let ending = trace("a.py", endless, case())?.ending;
    assert!(
        ending.starts_with("It repeats from line 3 to line 4") && ending.contains("Only jumps"),
        "{ending}"
    );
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
    fs::write(&path, page_of(&trace("a.py", ALIASED, Some(Case::Snake(record)))?))?;
    browser.resize(360, 640)?.open(&format!("file://{}", path.display()))?;
    browser.wait_for("It returns -1, and the right answer is 0.")?.wait_for("head = self.head")?;
    let count = |selector: &str| {
        browser.evaluate(&format!("document.querySelectorAll('{selector}').length"))
    };
    assert_eq!(
        (count(".shared")?, count("#planted, i, u")?, count(".board")?),
        (2.into(), 0.into(), 1.into())
    );
    browser
        .wait_for("IndexError: <u>printed</u>")?
        .wait_for("A hint.")?
        .wait_for("The right game, after move 1")?;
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
fn a_page_reaches_the_end_of_a_long_run_and_forgets_the_run_that_it_replaces() -> Result<()> {
    let Some(browser) = Browser::start(Engine::Chromium)? else { return Ok(()) };
    if !has("python3")? {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("run.html");
    let long = "def jump(nums):\n    wide = [[[at] * 20] * 20 for at in range(5)]\n    for at in range(1500):\n        \
        total = at\n    return total";
    let page = page_of(&trace("a.py", long, Some(Case::Jump(vec![1, 1])))?);
    assert!(page.len() < 5_000_000);
    fs::write(&path, page)?;
    browser.open(&format!("file://{}", path.display()))?.wait_for("It returns 1499,")?;
    browser.press("←")?.wait_for("Line 5 runs next.")?;

    let deep = "def jump(nums, at=0):\n    if nums[at] == 0:\n        return 0\n    return 1 + jump(nums, at + 1)";
    fs::write(&path, page_of(&trace("a.py", deep, Some(Case::Jump(vec![1, 1])))?))?;
    browser.reload()?.wait_for("It fails on this line.")?.wait_for("In jump, 3 calls deep")?;
    browser.press("←←←")?.wait_for("↑at")?;
    browser.check_for_faults()
}

#[test]
fn a_tracer_shows_nothing_that_is_not_so() -> Result<()> {
    let freed = "int jump(int* nums, int size) {\n  int* dp = calloc(2, sizeof(int));\n  free(dp);\n  return 1;\n}";
    let table = "struct Solution { int jump(vector<int>& nums) {\n  vector<int> dp = {5, 1};\n  return dp[1];\n}\n};";
    let early = "struct Solution { int jump(vector<int>& nums) {\n  if (nums[0]) return 1;\n  int later = 5;\n  return later;\n}\n};";
    let long = "struct Solution { int jump(vector<int>& nums) {\n  vector<string> words{\"a\",\n    \"b\"};\n  return 1;\n}\n};";
    let getter = "function jump(nums) {\n  const box = { n: 1, get next() { return ++this.n; } };\n  let k = 0;\n  return box.n;\n}";
    let text = "function jump(nums) {\n  return \"stop here\";\n}";
    let huge = "def jump(nums):\n    best = 10 ** 9000\n    return 1";
    let generator =
        "def jump(nums):\n    def one():\n        yield {7}\n    return len(list(one()))";
    let programs = [
        ("gdb", "a.c", freed, "2: nums=[1, 1] size=2 dp=[0, 0]|3: dp=<freed>|4: return=1"),
        ("gdb", "a.cpp", table, "2: nums=[1, 1] dp=[5, 1]|3: return=1"),
        ("gdb", "a.cpp", early, "2: nums=[1, 1] return=1"),
        ("gdb", "a.cpp", long, r#"2: nums=[1, 1]|3: words=["a", "b"]|4: return=1"#),
        ("node", "a.js", getter, "2: nums=[1, 1] box={n: 1, next: <getter>}|3: k=0|4: return=1"),
        ("node", "a.js", text, "2: nums=[1, 1] return='stop here'"),
        ("python3", "a.py", huge, "1: nums=[1, 1]|2: best=<a number of 29898 bits>|3: return=1"),
        ("python3", "a.py", generator, "1: nums=[1, 1]|2:|3: yield={7} return=None|4: return=1"),
    ];
    for (tool, name, text, expected) in programs {
        if has(tool)? {
            let steps = trace(name, text, Some(Case::Jump(vec![1, 1])))?.steps();
            assert_eq!(steps.iter().map(shown).collect::<Vec<_>>().join("|"), expected);
        }
    }
    Ok(())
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
