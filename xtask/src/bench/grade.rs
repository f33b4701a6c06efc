//! `snake grade` beside the languages' own builds and runs of the same files.

use std::fs;
use std::path::Path;

use anyhow::Result;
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
        // Of every ten, three are wrong.
        let added = if number % 10 < 3 { 1 + number % 10 } else { 0 };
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
    let cores = std::thread::available_parallelism()?;
    let script = format!("ls | xargs -P {cores} -I DIR sh -c 'cd DIR && . ./run'");
    let own = shell_seconds(&script, &folder.join("own"))?;
    let work =
        format!("Grading {STUDENTS} students, {ours:.0} s, over their own tools, {own:.0} s");
    table.add(&work, ours / own, "×", AtMost(1.5));

    write(&folder.join("marked/rubric.toml"), "[mistakes.counts_cells]\nmark = 50\n")?;
    table.add("Grading them again after an edit to the rubric", grade("class")?, " s", AtMost(2.0));
    for extension in LANGUAGES {
        let endless = match extension {
            "py" => "while jumps >= 0: pass\n        return jumps",
            "java" => "while (jumps >= 0) jumps = nums[0] + 1; return jumps",
            _ => "while (jumps >= 0) jumps = *(volatile int*)&nums[0]; return jumps",
        };
        let name = format!("endless.{extension}");
        write(&folder.join(&name), &solution(extension, endless)?)?;
        println!("`{name}` costs {:.0} s of one core.", grade(&name)?);
    }
    Ok(())
}

fn solution(extension: &str, ending: &str) -> Result<String> {
    let plain = format!("crates/judge/tests/solutions/accepted/plain_jump.{extension}");
    Ok(fs::read_to_string(root().join(plain))?.replace("return jumps", ending))
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(fs::write(path, text)?)
}
