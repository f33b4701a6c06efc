//! `snake judge` on real toolchains.

use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::Result;
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::Value;
use snake_core::text::{read_array, read_case};
use tempfile::tempdir;

use crate::snake;

fn command(folder: &Path, name: &str, text: &str) -> Result<Command> {
    fs::write(folder.join(name), text)?;
    fs::create_dir_all(folder.join("scratch"))?;
    let mut command = Command::new(xtask::program("snake")?);
    command.args(["judge", name]).current_dir(folder).env("TMPDIR", folder.join("scratch"));
    Ok(command)
}

fn judge(name: &str, text: &str) -> Result<Value> {
    let folder = tempdir()?;
    let Output { status, stdout, stderr } =
        command(folder.path(), name, text)?.arg("--json").output()?;
    assert_eq!(String::from_utf8(stderr)?, "", "{name}");
    let report: Value = serde_json::from_slice(&stdout)?;
    assert_eq!(status.code(), Some(i32::from(report["verdict"] != "accepted")));
    assert_eq!(fs::read_dir(folder.path().join("scratch"))?.count(), 0, "{name} left files");
    Ok(report)
}

/// Each solution gets the verdict in its name; `clues` are what the reports must say.
fn check_language(
    program: &str,
    language: &str,
    extensions: &[&str],
    clues: &[&str],
) -> Result<()> {
    if snake_testkit::tool(&[program], "a test of the judge")?.is_none() {
        return Ok(());
    }
    let mut reports = String::new();
    for (name, text) in
        xtask::solutions().filter(|(name, _)| extensions.iter().any(|end| name.ends_with(end)))
    {
        let report = judge(name, text)?;
        assert_eq!(
            (report["verdict"].as_str(), report["language"].as_str()),
            (name.split(' ').next(), Some(language)),
            "{name}: {report}"
        );
        reports += &format!("{}{}\n", report["output"].as_str().unwrap(), report["notes"]);
    }
    clues.iter().for_each(|clue| assert!(reports.contains(clue), "no `{clue}` in {reports}"));
    for problem in ["jump", "snake"] {
        let folder = tempdir()?;
        let name = snake(folder.path(), &["new", problem, "--lang", language])?
            .lines()
            .next()
            .unwrap()
            .to_owned();
        let report = judge(&name, &fs::read_to_string(folder.path().join(&name))?)?;
        assert_eq!(
            (&report["verdict"], &report["problem"]),
            (&"wrong_answer".into(), &problem.into()),
            "{report}"
        );
        assert!(
            snake(folder.path(), &["new", problem, "--lang", language])?.contains("already exists")
        );
    }
    Ok(())
}

#[test]
fn python() -> Result<()> {
    let clues = [
        "2 solutions; Solution.jump on line 8",
        "Python 2",
        "No solution was found",
        "looking at [0]",
        "raises.py\", line 3",
        "state leaks",
    ];
    check_language("python3", "python", &[".py"], &clues)
}

#[test]
fn cpp() -> Result<()> {
    check_language(
        "c++",
        "cpp",
        &[".cpp", ".cc"],
        &["typo.cpp:3:", "2 solutions; SnakeGame.move on line 11"],
    )
}

#[test]
fn java() -> Result<()> {
    check_language(
        "javac",
        "java",
        &[".java"],
        &["typo.java:2:", "nested.java:4)", "2 solutions; Second.jump"],
    )
}

#[test]
fn javascript() -> Result<()> {
    check_language("node", "javascript", &["js"], &["typo.js:2", "class.js:4:", "going "])
}

#[test]
fn rust() -> Result<()> {
    check_language("rustc", "rust", &[".rs"], &["typo.rs:3:", "private.rs:4:"])
}

fn solution(name: &str) -> &'static str {
    xtask::solutions().find(|(other, _)| other.ends_with(name)).unwrap().1
}

/// Each mistake is a change to the plain solution, with the most cells or moves that may show it.
fn check_mistakes(name: &str, mistakes: &[(&str, &str, usize)]) -> Result<()> {
    if snake_testkit::tool(&["python3"], "a test of the judge")?.is_none() {
        return Ok(());
    }
    for &(right, wrong, most) in mistakes {
        assert!(solution(name).contains(right), "{right}");
        let report = judge(name, &solution(name).replace(right, wrong))?;
        let input = report["counterexample"]["input"]
            .as_str()
            .unwrap_or_else(|| panic!("missed `{wrong}`: {report}"));
        let length = read_array(input)
            .map(|nums| nums.len())
            .or_else(|_| read_case(input).map(|case| case.record.moves.len()))?;
        assert!(length <= most && report["verdict"] != "time_limit", "`{wrong}`: {length} long");
    }
    Ok(())
}

#[test]
fn jump_mistakes_get_tiny_counterexamples() -> Result<()> {
    let hopping = |appeal: &str| {
        let walk = "at = jumps = 0\n        while at < len(nums) - 1 and jumps < 99999:\n            ahead = range(at + 1, min(at + nums[at] + 1, len(nums)))";
        format!(
            "{walk}\n            at = max(ahead, key=lambda to: (to == len(nums) - 1, {appeal}, to))\n            jumps += 1\n        return jumps"
        )
    };
    check_mistakes(
        "plain jump.py",
        &[
            ("len(nums) - 1", "len(nums)", 1),
            ("return jumps", &hopping("0"), 6),
            ("return jumps", &hopping("nums[to]"), 6),
            ("if i == end", "if far > end", 6),
            ("i + nums[i]", "nums[i]", 6),
            ("return jumps", "return min(jumps, 1001)", 1005),
            ("max(far, i + nums[i])", "i + nums[i]", 6),
            ("i + nums[i]", "i + nums[i] % 256", 6),
            ("i + nums[i]", "i + max(1, min(nums[i], 100))", 102),
            ("return jumps", "return max(jumps, 1)", 1),
        ],
    )
}

#[test]
fn snake_mistakes_get_tiny_counterexamples() -> Result<()> {
    let edge = "if row < 0 or";
    check_mistakes(
        "plain snake.py",
        &[
            ("= width, height, food", "= height, width, food", 2),
            ("[row, column] ==", "[column, row] ==", 2),
            ("column >= self.width", "column > self.width", 2),
            ("row < 0", "row < -1", 2),
            ("self.food and ", "", 2),
            (edge, "if head in self.cells or row < 0 or", 4),
            (edge, "if len(self.body) > 1 and head == self.body[1] or row < 0 or", 2),
            (
                "self.food and [row, column] == self.food[0]:\n            self.food.pop(0)",
                "[row, column] in self.food:\n            self.food.remove([row, column])",
                2,
            ),
            ("if head in self.cells", "if False", 3),
            (
                "self.cells.add(head)",
                "self.cells.add(head); self.cells.discard(self.body[-1] if len(self.body) < 9 else 0); self.cells.discard(head if len(self.body) == 3 else 0)",
                6,
            ),
            (
                "self.cells.discard(self.body.pop())\n        if head in self.cells:\n            return -1\n        self.body.appendleft(head)\n        self.cells.add(head)",
                "tail = self.body.pop()\n            if head in self.cells and head != tail:\n                return -1\n            self.body.appendleft(head)\n            self.cells.add(head)\n            self.cells.discard(tail)\n            return self.score\n        self.body.appendleft(head)\n        self.cells.add(head)",
                6,
            ),
            ("if head in self.cells", "if head in list(self.body)[:20]", 46),
            (
                "if head in self.cells",
                "if row * self.height + column in [r * self.height + c for r, c in self.cells]",
                6,
            ),
            ("row >= self.height", "row >= min(self.height, 1000)", 1000),
        ],
    )
}

#[test]
fn a_failure_is_drawn_and_saved() -> Result<()> {
    let Some(_) = snake_testkit::tool(&["python3"], "a test of the judge")? else { return Ok(()) };
    let folder = tempdir()?;
    let text = solution("plain snake.py").replace(
        "if row < 0 or",
        "print('head', head)\n        if head in self.cells or row < 0 or",
    );
    let output = command(folder.path(), "my snake.py", &text.replace('\n', "\r\n"))?
        .args(["--save", "case.json"])
        .output()?;
    insta::assert_snapshot!(
        String::from_utf8(output.stdout)? + &snake(folder.path(), &["run", "--file", "case.json"])?
    );
    Ok(())
}

#[test]
fn a_missing_toolchain_is_named() -> Result<()> {
    let folder = tempdir()?;
    let output = command(folder.path(), "a.java", solution("plain jump.java"))?
        .env("PATH", folder.path())
        .output()?;
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr)?.contains("needs javac"));
    Ok(())
}

#[test]
fn nothing_outlives_an_interrupted_run() -> Result<()> {
    let Some(_) = snake_testkit::tool(&["python3"], "a test of the judge")? else { return Ok(()) };
    let folder = tempdir()?;
    let ids = folder.path().join("ids");
    let text = format!(
        "import os, subprocess, time\ndef jump(nums):\n    child = subprocess.Popen(['sleep', '60'])\n    \
         open({ids:?}, 'w').write(f'{{os.getpid()}} {{child.pid}}')\n    time.sleep(60)\n"
    );
    let mut judge =
        command(folder.path(), "slow.py", &text)?.args(["--time-limit", "60"]).spawn()?;
    let started = Instant::now();
    while fs::read_to_string(&ids).unwrap_or_default().is_empty()
        && started.elapsed().as_secs() < 30
    {
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&judge), Signal::INT)?;
    assert_eq!(judge.wait()?.code(), Some(130));
    for id in fs::read_to_string(&ids)?.split(' ') {
        assert!(test_kill_process(Pid::from_raw(id.parse()?).unwrap()).is_err());
    }
    assert_eq!(fs::read_dir(folder.path().join("scratch"))?.count(), 0);
    Ok(())
}
