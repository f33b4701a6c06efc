//! `--review`, over HTTP and in a browser.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr};

use anyhow::{Context, Result};
use snake_testkit::{Browser, Engine, wait_until};

use super::{grade, marks, read};
use crate::judge::{JUMP, with_files};
use crate::program::Program;

struct Review {
    child: Child,
    /// Kept open, so that the summary has somewhere to go.
    _messages: BufReader<ChildStderr>,
    url: String,
}

impl Review {
    fn start(program: &Program) -> Result<Self> {
        let line =
            format!("grade class --problem jump --out out --review {}", program.sandbox_flag());
        let mut child = program.command(&Vec::from_iter(line.split_whitespace())).spawn()?;
        let mut messages = BufReader::new(child.stderr.take().unwrap());
        let mut lines = messages.by_ref().lines().map_while(Result::ok);
        let url =
            lines.find_map(|line| line.strip_prefix("Review the class at ").map(String::from));
        Ok(Self { url: url.context("it gave no address")?, child, _messages: messages })
    }

    /// `path` follows the token, unless it starts with a slash.
    fn send(&self, method: &str, path: &str, body: &str) -> Result<String> {
        let (address, token) = self.url["http://".len()..].split_once('/').unwrap();
        let path = if path.starts_with('/') { path.into() } else { format!("/{token}{path}") };
        let mut stream = TcpStream::connect(address)?;
        write!(stream, "{method} {path} HTTP/1.0\r\nContent-Length: {}\r\n\r\n{body}", body.len())?;
        let mut reply = String::new();
        stream.read_to_string(&mut reply)?;
        Ok(reply["HTTP/1.0 ".len()..].into())
    }
}

impl Drop for Review {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_decision_needs_the_token_and_is_saved_at_once_beside_the_teachers_edits() -> Result<()> {
    let wrong = JUMP.replace("return jumps", "return jumps + 1");
    let Some(program) = with_files(&[("class/ada.py", &wrong), ("class/bo.py", &wrong)])? else {
        return Ok(());
    };
    let mut review = Review::start(&program)?;
    let decision = r#"{"subject": {"student": "bo"}, "mark": 62.5, "comment": "Close."}"#;
    assert!(review.send("GET", "/", "")?.starts_with("404"));
    assert!(review.send("POST", "/decision", decision)?.starts_with("404"));
    assert!(
        review
            .send("POST", "decision", &decision.replace("62.5", "620"))?
            .contains("from 0 to 100")
    );
    let second = grade(&program, "class --out out");
    assert!(
        second.code == 2 && second.stderr.contains("another snake grade is using out"),
        "{second:?}"
    );

    let edited = read(&program, "out/rubric.toml") + "# Ask Bo about this.\n";
    fs::write(program.folder().join("out/rubric.toml"), edited)?;
    assert!(review.send("POST", "decision", decision)?.contains("1 mark is waiting"));
    assert!(read(&program, "out/marks.csv").contains("wrong_answer,62.5,"));
    assert!(read(&program, "out/rubric.toml").contains("# Ask Bo about this.\n"));
    review.send("POST", "finish", "")?;
    assert!(review.child.wait()?.success());

    assert_eq!(marks(&grade(&program, "class --out out --json")), "ada 75?, bo 62.5");
    fs::write(program.folder().join("class/bo.py"), wrong.replace("+ 1\n", "+ 2\n"))?;
    assert!(marks(&grade(&program, "class --out out --json")).ends_with('?'));
    Ok(())
}

#[test]
fn a_class_of_forty_is_confirmed_in_thirty_keys() -> Result<()> {
    let ways = [
        JUMP.replace("return jumps", "return jumps + 1"),
        JUMP.replace(" - 1", ""),
        JUMP.replace("max(far, i + nums[i])", "i + nums[i]"),
        JUMP.replace("i + nums[i]", "nums[i]"),
        JUMP.replace("return jumps", "return jumsp"),
        JUMP.replace("return jumps", "print(jumps)"),
        JUMP.replace("nums):", "nums)"),
        "def jump(nums):\n    return 0 if len(nums) == 1 else 1\n".into(),
    ];
    let mut files = Vec::new();
    for number in 0..40 {
        let text = if number < 15 { &ways[number % ways.len()] } else { JUMP };
        files.push((format!("class/student-{number:02}.py"), format!("{text}seat = {number}\n")));
    }
    let files = Vec::from_iter(files.iter().map(|(name, text)| (&**name, &**text)));
    let (Some(program), Some(browser)) = (with_files(&files)?, Browser::start(Engine::Chromium)?)
    else {
        return Ok(());
    };
    let mut review = Review::start(&program)?;
    browser.open(&review.url)?.wait_for("15 marks are waiting")?;
    assert_eq!(browser.evaluate("document.querySelectorAll('[data-kind=group]').length")?, 8);
    browser
        .press("7.5⏎")?
        .wait_for("13 marks")?
        .reload()?
        .press("u")?
        .wait_for("15 marks")?
        .reload()?;

    // Each suggestion is taken. Code that does not compile has none, and is given 20.
    let boxes = "[...document.querySelectorAll('[data-kind=group] input')]";
    let keys =
        browser.evaluate(&format!("{boxes}.map((box) => (box.value ? '⏎' : '20⏎')).join('')"))?;
    let keys = keys.as_str().unwrap();
    browser
        .press(keys)?
        .wait_for("Every mark is confirmed.")?
        .press("⏎")?
        .wait_for("The review has ended")?;
    assert_eq!(keys.chars().count() + 1, 11);
    browser.check_for_faults()?;
    wait_until("it ends", || Ok(review.child.try_wait()?.is_some()))?;
    let marks = marks(&grade(&program, "class --out out --json"));
    assert!(marks.contains("student-06 20, ") && !marks.contains(['?', '!']), "{marks}");
    Ok(())
}
