//! `snake grade` beside the languages' own builds and runs of the same files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use xtask::root;

use super::latency::{BASELINES, seconds, shell_seconds};
use super::measure::snake;
use super::table::Table;
use super::table::Target::AtMost;

const STUDENTS: usize = 200;
const LANGUAGES: [&str; 3] = ["py", "java", "cpp"];

pub(super) fn run(table: &mut Table) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    for number in 0..STUDENTS {
        let extension = LANGUAGES[number % LANGUAGES.len()];
        let added = error_of(number);
        let text = solution(extension, &format!("return {added} + jumps + 0 * {number}"))?;
        write(&folder.join(format!("class/{number}.{extension}")), &text)?;
        for own in BASELINES.iter().filter(|baseline| baseline.extension == extension) {
            let whole = format!("{}{text}{}\n", own.before, own.after);
            write(&folder.join(format!("own/{number}/own.{extension}")), &whole)?;
            write(&folder.join(format!("own/{number}/run")), &format!("{}; true", own.script))?;
        }
    }
    let grade = |path: &str| {
        seconds(snake("grade --problem jump --out marked").arg(path).current_dir(folder))
    };
    let ours = grade("class")?;
    check_marks(folder, None)?;
    let cores = std::thread::available_parallelism()?;
    let script = format!("ls | xargs -P {cores} -I DIR sh -c 'cd DIR && . ./run'");
    let own = shell_seconds(&script, &folder.join("own"))?;
    let work =
        format!("Grading {STUDENTS} students, {ours:.0} s, over their own tools, {own:.0} s");
    table.add(&work, ours / own, "×", AtMost(1.5));

    write(&folder.join("marked/rubric.toml"), "[mistakes.counts_cells]\nmark = 50\n")?;
    table.add("Grading them again after an edit to the rubric", grade("class")?, " s", AtMost(2.0));
    check_marks(folder, Some("50"))
}

/// What was added to the right answer. Of every ten students, three are wrong.
fn error_of(student: usize) -> usize {
    if student % 10 < 3 { 1 + student % 10 } else { 0 }
}

/// `ruled` is the rubric's mark for an answer that is one too many.
fn check_marks(folder: &Path, ruled: Option<&str>) -> Result<()> {
    let output =
        snake("grade class --problem jump --out marked --json").current_dir(folder).output()?;
    let rows = String::from_utf8(output.stdout)?;
    ensure!(rows.lines().count() == STUDENTS, "it gave no row to some students");
    for line in rows.lines() {
        let row: serde_json::Value = serde_json::from_str(line)?;
        let error = error_of(row["student"].as_str().context("no name")?.parse()?);
        let expected = match error {
            0 => "100",
            1 => ruled.unwrap_or("null"),
            _ => "null",
        };
        let mark = row["mark"].to_string();
        ensure!(
            mark == expected && row["suggested"].is_null() == (error == 0),
            "wrongly marked: {row}"
        );
    }
    Ok(())
}

pub(super) fn solution(extension: &str, ending: &str) -> Result<String> {
    let plain = format!("crates/judge/tests/solutions/accepted/plain_jump.{extension}");
    Ok(fs::read_to_string(root().join(plain))?.replace("return jumps", ending))
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(fs::write(path, text)?)
}
