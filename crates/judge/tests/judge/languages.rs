//! Each sample solution and each starter, in each language.

use std::fs;

use anyhow::Result;
use snake_judge::{Input, JudgeError, Language, Limits, Problem, Verdict, find};

use crate::{Diagnosed, has, judge_file, judge_text, solutions};

/// `clues` are what the reports must say between them.
fn check(language: Language, program: &str, clues: &[&str]) -> Result<()> {
    if !has(program)? {
        return Ok(());
    }
    if [Language::C, Language::Cpp].contains(&language) && !has_sanitizers(language)? {
        return Ok(());
    }
    let mut said = String::new();
    for &verdict in Verdict::ALL {
        for entry in fs::read_dir(solutions().join(verdict.name()))? {
            let file = entry?.path();
            if Language::of_file(&file) != Some(language) {
                continue;
            }
            // A slow machine would run out of time before it filled the usual limit.
            let memory_mib = (verdict == Verdict::MemoryLimit).then_some(256);
            let report = Diagnosed::of(
                &find(&Input::file(&file))?.usual(),
                Limits { memory_mib, ..Limits::default() },
            )?;
            let words =
                format!("{}\n{:?}\n{}\n", report.output, report.hint(), report.notes.join("\n"));
            assert!(verdict != Verdict::Accepted || report.hint().is_none(), "{words}");
            assert_eq!(report.verdict, verdict, "{}: {words}", file.display());
            let is_typo = file.file_stem() == Some("typo".as_ref());
            assert!(!is_typo || !report.output.contains("warning"), "{words}");
            said += &words;
        }
    }
    for clue in clues {
        assert!(said.contains(clue), "no `{clue}` in {said}");
    }
    for &problem in Problem::ALL {
        let (name, text) = language.starter(problem);
        let report = judge_text(name, &text)?;
        assert_eq!(report.verdict, Verdict::WrongAnswer, "{name}: {}", report.output);
        assert_eq!((report.problem, report.language), (problem, language));
        assert_eq!((report.notes.len(), report.mistakes()), (0, vec!["constant_answer"]), "{name}");
    }
    Ok(())
}

/// Without them the judge must still accept a plain solution, and say what it may have missed.
fn has_sanitizers(language: Language) -> Result<bool> {
    let report = judge_file(&solutions().join(format!("accepted/plain_jump.{language}")))?;
    assert_eq!(report.verdict, Verdict::Accepted);
    let are_missing = report.notes.iter().any(|note| note.contains("sanitizers don't work"));
    if are_missing {
        snake_testkit::skip("a test of the judge", "the C compiler's sanitizers")?;
    }
    Ok(!are_missing)
}

#[test]
fn python() -> Result<()> {
    let clues = [
        "2 solutions; Solution.jump on line 8",
        "This looks like Python 2",
        "Is there a division with `/`?",
        "No solution was found. It needs `class Solution: def jump(",
        "looking at [0]",
        "raises.py\", line 3",
        "RecursionError",
        "state leaks",
    ];
    check(Language::Python, "python3", &clues)
}

#[test]
fn cpp() -> Result<()> {
    let clues = [
        "typo.cpp:3:",
        "no_jump.cpp:",
        "No solution was found. It needs `class Solution",
        "raw_array.cpp:5: heap-buffer-overflow",
        "signed_overflow.cpp:5: signed integer overflow",
        "2 solutions; SnakeGame.move on line 13",
    ];
    check(Language::Cpp, "c++", &clues)
}

#[test]
fn c() -> Result<()> {
    check(Language::C, "cc", &["typo.c:2:", "past_the_end.c:2: heap-buffer-overflow"])
}

#[test]
fn java() -> Result<()> {
    let clues = ["typo.java:2:", "nested.java:4)", "2 solutions; Second.jump", "left out `main`"];
    check(Language::Java, "javac", &clues)
}

#[test]
fn csharp() -> Result<()> {
    check(Language::CSharp, "dotnet", &["typo.cs(2,", "past_the_end.cs:3"])
}

#[test]
fn javascript() -> Result<()> {
    check(Language::JavaScript, "node", &["typo.js:2", "class.js:4:", "going "])
}

#[test]
fn typescript() -> Result<()> {
    check(Language::TypeScript, "tsc", &["typo.ts(2,", "throws.ts:6"])
}

#[test]
fn rust() -> Result<()> {
    let clues = ["typo.rs:3:", "private.rs:4:", "left out `use my_helpers::*;`"];
    check(Language::Rust, "rustc", &clues)
}

#[test]
fn go() -> Result<()> {
    check(Language::Go, "go", &["typo.go:2:", "past_the_end.go:4", "imported `container/list`"])
}

#[test]
fn a_library_that_is_missing_gets_advice_and_no_verdict() -> Result<()> {
    let rust = "use itertools::Itertools;\nfn jump(nums: Vec<i32>) -> i32 { nums.iter().unique().count() as i32 }";
    // `None` in its place makes the import fail even where the library is installed.
    let python = "import sys\nsys.modules['numba'] = None\nimport numba\ndef jump(nums):\n    return numba.best(nums)";
    let go = "func jump(nums []int) int { return arraystack.New().Size() }";
    let samples = [
        ("rustc", "jump.rs", rust, "cargo add itertools"),
        ("python3", "jump.py", python, "pip install numba"),
        ("go", "jump.go", go, "the gods package"),
    ];
    for (program, name, text, advice) in samples {
        if has(program)? {
            let judged = judge_text(name, text);
            assert!(
                matches!(&judged, Err(JudgeError::Setup(why)) if why.contains(advice)),
                "{judged:?}"
            );
        }
    }
    Ok(())
}

#[test]
fn a_comment_in_an_east_asian_encoding_swallows_no_code() -> Result<()> {
    if !has("cc")? {
        return Ok(());
    }
    // In each, the last byte of the comment is a backslash.
    let comments = [
        (encoding_rs::BIG5, "這一步跳躍已經到達邊界，所以跳躍成功"),
        (encoding_rs::SHIFT_JIS, "ここでジャンプの回数を増やすことが可能"),
        (encoding_rs::SHIFT_JIS, "可能"),
        (encoding_rs::BIG5, "功"),
        (encoding_rs::GBK, "这一步跳跃已经到达边界，所以次数加一乗"),
    ];
    let plain = fs::read_to_string(solutions().join("accepted/plain_jump.c"))?;
    for (encoding, comment) in comments {
        let text = plain.replace("(i == end) {", &format!("(i == end) {{ // {comment}"));
        let (bytes, ..) = encoding.encode(&text);
        assert!(bytes.windows(2).any(|pair| pair == b"\\\n"), "{comment}");
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("jump.c");
        fs::write(&file, bytes)?;
        assert_eq!(judge_file(&file)?.verdict, Verdict::Accepted, "{comment}");
    }
    Ok(())
}
