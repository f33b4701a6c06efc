//! `snake judge` on one file.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use anyhow::Result;
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::Value;
use snake_testkit::{tool, wait_until};

use crate::program::{Program, Run};

pub(crate) const JUMP: &str = "\
def jump(nums):
    jumps = end = far = 0
    for i in range(len(nums) - 1):
        far = max(far, i + nums[i])
        if i == end:
            jumps, end = jumps + 1, far
    return jumps
";

/// It takes the cell that its tail is leaving for a crash.
const TIMID_SNAKE: &str = "\
class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height, self.food, self.body = width, height, food, [[0, 0]]

    def move(self, way):
        row, column = self.body[0]
        head = [row + (way == 'D') - (way == 'U'), column + (way == 'R') - (way == 'L')]
        print('head', head)
        if head in self.body or not (0 <= head[0] < self.height and 0 <= head[1] < self.width):
            return -1
        self.body.insert(0, head)
        self.food.pop(0) if self.food[:1] == [head] else self.body.pop()
        return len(self.body) - 1
";

/// `None` without Python.
pub(crate) fn with_files(files: &[(&str, &str)]) -> Result<Option<Program>> {
    if tool(&["python3"], "a test of the judge")?.is_none() {
        return Ok(None);
    }
    let program = Program::new();
    for (name, text) in files {
        let path = program.folder().join(name);
        fs::create_dir_all(path.parent().unwrap())?;
        fs::write(path, text)?;
    }
    Ok(Some(program))
}

#[test]
fn a_failure_is_drawn_and_saved_and_can_be_run_again() -> Result<()> {
    let text = TIMID_SNAKE.replace('\n', "\r\n");
    let Some(program) = with_files(&[("my snake.py", &text)])? else { return Ok(()) };
    let run = program.feed(&["judge", "my snake.py", "--save", "case.json"], b"");
    assert_eq!(run.code, 1);
    insta::assert_snapshot!(run.stdout);

    assert_eq!(program.run("run --file case.json").stdout, "[null,1,1]\n");
    let again = program.feed(&["judge", "my snake.py", "--cases", "case.json", "--json"], b"");
    let report: Value = serde_json::from_str(&again.stdout)?;
    assert_eq!(report["own_cases"][0]["got"], "[null,1,-1]");
    Ok(())
}

#[test]
fn a_report_fits_a_screen_and_shows_our_code_only_when_asked() -> Result<()> {
    let text = JUMP.replace("len(nums) - 1", "len(nums)");
    let Some(program) = with_files(&[("jump.py", &text), ("snake.py", TIMID_SNAKE)])? else {
        return Ok(());
    };
    for (file, our_code) in [("jump.py", "farthest = max("), ("snake.py", "self.cells.add(")] {
        let report = program.run(&format!("judge {file}")).stdout;
        assert!(report.lines().count() <= 24 && !report.contains(our_code), "{report}");
        assert!(program.run(&format!("judge {file} --explain")).stdout.contains(our_code));
    }
    insta::assert_snapshot!(program.run("judge snake.py --trace").stdout);
    Ok(())
}

#[test]
fn debugging_stops_at_a_breakpoint_or_prints_a_command_that_runs() -> Result<()> {
    let text = "def jump(nums):\n    breakpoint()\n    return 41\n";
    let c = "int jump(int* nums, int count) { return 40 + count; }";
    let Some(program) = with_files(&[("jump.py", text), ("jump.c", c)])? else { return Ok(()) };
    let run =
        program.feed(&["judge", "jump.py", "--case", "[7,0]", "--debug"], b"p nums[0] * 111\nc\n");
    assert!(run.stdout.contains("777") && run.stdout.ends_with("It returned 41\n"), "{run:?}");

    let mut command = program.command(&["judge", "jump.c", "--case", "[7,0]", "--debug"]);
    let stdout = Run::of(command.env("TMPDIR", program.folder()).output()?).stdout;
    let line = stdout.lines().find(|line| line.starts_with("cd ")).unwrap();
    let output = std::process::Command::new("sh").args(["-c", line]).output()?;
    assert_eq!(Run::of(output).stdout, "ready\n= 42\n");

    let log = program.folder().join("log");
    fs::write(&log, "earlier\n")?;
    let mut command = program.command(&["judge", "jump.py", "--case", "[7,0]", "--debug"]);
    command.stdout(fs::File::options().append(true).open(&log)?).output()?;
    assert!(fs::read_to_string(&log)?.starts_with("earlier\nWrong answer"));
    Ok(())
}

#[test]
fn long_answers_are_shown_where_they_differ() -> Result<()> {
    let Some(program) = with_files(&[("snake.py", TIMID_SNAKE)])? else { return Ok(()) };
    let case = format!("width=999 height=1 food=[[0,1]] moves={}L", "R".repeat(500));
    let stdout = program.feed(&["judge", "snake.py", "--case", &case], b"").stdout;
    assert!(stdout.contains("Move 501, L, should return 1, but yours returned -1."), "{stdout}");
    assert!(stdout.contains("1,1,1]\nGot       […,1,1,1,1,1,1,1,1,1,1,1,1,-1]\n"), "{stdout}");
    Ok(())
}

#[test]
fn own_cases_show_the_input_the_prints_and_both_answers() -> Result<()> {
    let text = "def jump(nums):\n    print('\\x1b[2J', nums)\n    return len(nums) - 1\n";
    let files = [("jump.py", text), ("cases.txt", "\u{feff}nums = [1,1]\r\nnums = [0,1]\r\n")];
    let Some(program) = with_files(&files)? else { return Ok(()) };
    let run = program.run("judge jump.py --case [2,3,1,1,4] --case 0 --cases cases.txt");
    assert_eq!(run.code, 1);
    insta::assert_snapshot!(run.stdout);
    let bad = program.run("judge jump.py --case [2,x]");
    assert!(bad.code == 2 && bad.stderr.contains("--case, line 1, column 4"), "{bad:?}");
    Ok(())
}

#[test]
fn the_note_on_leaking_state_comes_first() -> Result<()> {
    let text = "seen = []\ndef jump(nums):\n    seen.append(0)\n    return 1 + len(seen)\n";
    let Some(program) = with_files(&[("jump.py", text)])? else { return Ok(()) };
    let stdout = program.run("judge jump.py").stdout;
    assert!(stdout.lines().nth(1).unwrap().contains("state leaks"), "{stdout}");
    Ok(())
}

/// Neither name depends on the clock. The benchmarks check those that do.
#[test]
fn growth_is_drawn_and_named() -> Result<()> {
    let few_sizes =
        JUMP.replace("    jumps = end", "    assert len(nums) <= 1250\n    jumps = end");
    let grid = TIMID_SNAKE
        .replace("        print('head', head)\n", "")
        .replace("food):\n", "food):\n        self.grid = bytearray(width * height)\n")
        .replace("way):\n", "way):\n        assert len(self.body) < 9\n");
    let files = [("jump.py", &*few_sizes), ("snake.py", &grid)];
    let Some(program) = with_files(&files)? else { return Ok(()) };
    let stdout = program.run("judge jump.py --case 0 --growth").stdout;
    assert!(stdout.contains("Growth of time: unclear."), "{stdout}");
    assert!(stdout.contains("optimal (linear)") && stdout.contains("  1250  |#"), "{stdout}");
    if cfg!(target_os = "linux") {
        let stdout =
            program.run("judge snake.py --case [[2,1,[[0,1]]],[R]] --growth --json").stdout;
        let report: Value = serde_json::from_str(&stdout)?;
        assert_eq!(report["growth"], serde_json::json!({"move": "unclear", "start": "area"}));
    }
    Ok(())
}

#[test]
fn watching_judges_each_save_and_outlasts_a_missing_file() -> Result<()> {
    let Some(program) = with_files(&[("jump.py", "def jump(nums): return 0")])? else {
        return Ok(());
    };
    let mut child = program.command(&["judge", "jump.py", "--watch", "--json"]).spawn()?;
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let errors = BufReader::new(child.stderr.take().unwrap());
    assert!(reports.next().unwrap()?.contains("wrong_answer"));

    let file = program.folder().join("jump.py");
    fs::remove_file(&file)?;
    assert!(errors.lines().any(|line| line.unwrap().starts_with("error")));
    fs::write(&file, JUMP)?;
    assert!(reports.next().unwrap()?.contains("accepted"));
    kill_process(Pid::from_child(&child), Signal::INT)?;
    assert_eq!(child.wait()?.code(), Some(130));
    Ok(())
}

#[test]
fn a_missing_toolchain_is_named() -> Result<()> {
    let program = Program::new();
    assert_eq!(program.run("new jump Solution.java").code, 0);
    assert!(program.run("new jump Solution.java").stderr.contains("already exists"));
    let output =
        program.command(&["judge", "Solution.java"]).env("PATH", program.folder()).output()?;
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr)?.contains("needs javac"));
    Ok(())
}

#[test]
fn a_paste_is_judged_and_a_number_picks_a_block_of_notes() -> Result<()> {
    let notes = format!("```python\n{JUMP}```\n\n```python\ndef jump(nums): return 9\n```\n");
    let Some(program) = with_files(&[("notes.md", &notes)])? else { return Ok(()) };
    assert_eq!(
        program.feed(&["judge", "-", "--lang", "py", "--case", "1 1"], JUMP.as_bytes()).code,
        0
    );
    let last = program.run("judge notes.md --case 0");
    assert!(
        last.code == 1 && last.stdout.contains("jump on line 12 was judged, which is number 2"),
        "{last:?}"
    );
    assert_eq!(program.run("judge notes.md --case 0 --solution 1").code, 0);
    assert!(program.run("judge .").stderr.contains("there is no solution in ."));
    Ok(())
}

#[test]
fn a_broken_toolchain_gets_no_verdict() -> Result<()> {
    let program = Program::new();
    let path = format!("{}:{}", program.folder().display(), std::env::var("PATH")?);
    let stubs = [
        ("javac", "echo 'Kein Java gefunden' >&2; exit 1"),
        ("java", "exit 0"),
        ("rustc", "exit 1"),
    ];
    for (name, script) in stubs {
        fs::write(program.folder().join(name), format!("#!/bin/sh\n{script}\n"))?;
        fs::set_permissions(program.folder().join(name), fs::Permissions::from_mode(0o755))?;
    }
    for (file, clue) in [("Solution.java", "Kein Java gefunden"), ("jump.rs", "rustc does not run")]
    {
        assert_eq!(program.run(&format!("new jump {file}")).code, 0);
        let run = Run::of(program.command(&["judge", file]).env("PATH", &path).output()?);
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains(clue), "{run:?}");
    }
    Ok(())
}

#[test]
fn the_cache_may_be_damaged_or_unwritable() -> Result<()> {
    check_cache("javac", "A.java", "snakejudge/JudgeHarness.class")?;
    check_cache("dotnet", "A.cs", "JudgeHarness.dll")
}

fn check_cache(compiler: &str, file: &str, harness: &str) -> Result<()> {
    if tool(&[compiler], "a test of the cache")?.is_none() {
        return Ok(());
    }
    let program = Program::new();
    fs::write(program.folder().join(file), "class A { int jump(int[] nums) { return 0; } }")?;
    let judge = |cache: &str| -> Result<()> {
        let mut command = program.command(&["judge", file, "--case", "0"]);
        let run = Run::of(command.env("SNAKE_CACHE_DIR", cache).output()?);
        assert_eq!(run.code, 0, "{run:?}");
        Ok(())
    };
    judge(&format!("{file}/cache"))?;
    judge("cache")?;
    let entry = fs::read_dir(program.folder().join("cache"))?.next().unwrap()?.path();
    wait_until("it is filled", || Ok(entry.join("ready").exists()))?;
    judge("cache")?;
    assert!(entry.join(harness).exists());
    fs::write(entry.join(harness), "damaged")?;
    judge("cache")?;
    assert!(!entry.exists());
    Ok(())
}

#[test]
fn a_header_that_clang_has_compiled_is_kept_and_used() -> Result<()> {
    let Some(clang) = tool(&["clang++"], "a test of the cache")? else { return Ok(()) };
    let program = Program::new();
    let (bin, cache) = (program.folder().join("bin"), program.folder().join("cache"));
    fs::create_dir(&bin)?;
    let script =
        format!("#!/bin/sh\necho \"$*\" >>{}/log\nexec {} \"$@\"", bin.display(), clang.display());
    fs::write(bin.join("c++"), script)?;
    fs::set_permissions(bin.join("c++"), std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    fs::write(
        program.folder().join("a.cpp"),
        "struct Solution { int jump(vector<int>&) { return 0; } };",
    )?;
    let judge = || -> Result<()> {
        let mut command = program.command(&["judge", "a.cpp", "--case", "0"]);
        command.env("PATH", format!("{}:{}", bin.display(), std::env::var("PATH")?));
        assert_eq!(Run::of(command.env("SNAKE_CACHE_DIR", &cache).output()?).code, 0);
        Ok(())
    };
    judge()?;
    let is_ready = |entry: fs::DirEntry| entry.path().join("ready").exists();
    wait_until("it is filled", || Ok(fs::read_dir(&cache)?.flatten().all(is_ready)))?;
    fs::remove_file(bin.join("log"))?;
    judge()?;
    let log = fs::read_to_string(bin.join("log"))?;
    let builds: Vec<&str> = log.lines().filter(|line| line.contains("harness.cpp")).collect();
    assert!(builds.len() == 1 && builds[0].contains("-include"), "{log}");
    Ok(())
}

#[test]
fn a_trace_names_a_missing_debugger_and_never_replaces_the_solution() -> Result<()> {
    let c = "int jump(int* nums, int count) { return 40; }";
    let Some(program) = with_files(&[("jump.c", c)])? else { return Ok(()) };
    let run = program.run("judge jump.c --html jump.c");
    assert!(run.code == 2 && run.stderr.contains("--html would overwrite"), "{run:?}");
    let bin = program.folder().join("bin");
    fs::create_dir(&bin)?;
    for name in ["cc", "as", "ld"] {
        let mut paths = std::env::split_paths(&std::env::var("PATH")?)
            .map(|folder| folder.join(name))
            .collect::<Vec<_>>();
        paths.retain(|path| path.exists());
        std::os::unix::fs::symlink(&paths[0], bin.join(name))?;
    }
    let mut command = program.command(&["judge", "jump.c", "--case", "0", "--trace"]);
    let run = Run::of(command.env("PATH", &bin).output()?);
    assert!(run.code == 2 && run.stderr.contains("install the package gdb"), "{run:?}");
    Ok(())
}

#[test]
fn nothing_outlives_an_interrupted_run() -> Result<()> {
    let Some(program) = with_files(&[])? else { return Ok(()) };
    let (ids, scratch) = (program.folder().join("ids"), program.folder().join("scratch"));
    let text = format!(
        "import os, subprocess, time\ndef jump(nums):\n    child = subprocess.Popen(['sleep', '60'])\n    \
         open({ids:?}, 'w').write(f'{{os.getpid()}} {{child.pid}}')\n    time.sleep(60)\n"
    );
    fs::write(program.folder().join("slow.py"), text)?;
    fs::create_dir(&scratch)?;
    let mut command = program.command(&["judge", "slow.py", "--time-limit", "60"]);
    let mut judge = command.env("TMPDIR", &scratch).spawn()?;
    wait_until("it starts", || Ok(!fs::read_to_string(&ids).unwrap_or_default().is_empty()))?;
    kill_process(Pid::from_child(&judge), Signal::INT)?;
    assert_eq!(judge.wait()?.code(), Some(130));
    for id in fs::read_to_string(&ids)?.split(' ') {
        assert!(test_kill_process(Pid::from_raw(id.parse()?).unwrap()).is_err());
    }
    assert_eq!(fs::read_dir(scratch)?.count(), 0);
    Ok(())
}

/// Judges `jump.py` with `python` behind a shim that, like pyenv's, works only in the user's folder.
fn judge_with(program: &Program, python: PathBuf) -> Result<Run> {
    let shim = program.folder().join("python3");
    fs::write(&shim, format!("#!/bin/sh\n[ -f jump.py ] && exec {python:?} \"$@\"\n"))?;
    fs::set_permissions(&shim, fs::Permissions::from_mode(0o755))?;
    let path = format!("{}:{}", program.folder().display(), std::env::var("PATH")?);
    Ok(Run::of(program.command(&["judge", "jump.py"]).env("PATH", path).output()?))
}

#[test]
fn deep_recursion_through_a_cache_works_on_every_python_from_3_9() -> Result<()> {
    let text = "def jump(nums):\n    @cache\n    def rest(start, end):\n        \
        if end >= len(nums) - 1:\n            return 0\n        \
        return 1 + rest(end + 1, max(i + nums[i] for i in range(start, end + 1)))\n    \
        return rest(0, 0)\n";
    let Some(program) = with_files(&[("jump.py", text)])? else { return Ok(()) };
    for minor in [8, 9, 12, 13, 14] {
        let name = format!("python3.{minor}");
        let Some(python) = tool(&[&name], "judging with that Python")? else { continue };
        let run = judge_with(&program, python)?;
        if minor == 8 {
            assert!(run.code == 2 && run.stderr.contains("3.8"), "{run:?}");
        } else {
            assert_eq!(run.code, 0, "{name}: {run:?}");
        }
    }
    Ok(())
}

#[test]
fn every_solution_in_an_article_is_judged_and_a_number_picks_one() -> Result<()> {
    let wrong = JUMP.replace(" - 1", "");
    let article = format!(
        "Erst ein Versuch, der zu weit springt.\n\n{wrong}\nUnd so geht es richtig.\n\n{JUMP}"
    );
    let Some(program) = with_files(&[("artikel.txt", &article)])? else { return Ok(()) };
    let table = program.run("judge artikel.txt --all");
    let lines: Vec<&str> = table.stdout.lines().collect();
    assert_eq!(
        lines[..2],
        ["#  line  language  name  verdict       time", "1     3  python    jump  wrong answer"]
    );
    assert!(lines[2].starts_with("2    13  python    jump  accepted      0."), "{table:?}");
    assert_eq!(
        (lines[5], table.code),
        ("To see why one fails: snake judge artikel.txt --solution 1", 1)
    );

    let piped = program.feed(&["judge", "-", "--all", "--json"], article.as_bytes());
    let place = |line| {
        let answer: Value = serde_json::from_str(line).unwrap();
        format!("{} {} {}", answer["solution"], answer["line"], answer["verdict"])
    };
    assert_eq!(
        Vec::from_iter(piped.stdout.lines().map(place)),
        [r#"1 3 "wrong_answer""#, r#"2 13 "accepted""#]
    );
    assert_eq!(program.feed(&["judge", "-", "--solution", "1"], article.as_bytes()).code, 1);
    let usual = program.run("judge artikel.txt");
    assert!(usual.code == 0 && usual.stdout.contains("--all judges them all"), "{usual:?}");
    Ok(())
}
