//! `snake grade`.

mod layouts;
mod marks;
mod review;
mod sandbox;

use std::fs;
use std::io::Write;

use serde_json::Value;

use crate::program::{Program, Run};

const HELPER: &str = "def count(nums):
    jumps = end = far = 0
    for i in range(len(nums) - 1):
        far = max(far, i + nums[i])
        if i == end:
            jumps, end = jumps + 1, far
    return jumps
";
const MAIN: &str = "from helper import count\ndef jump(nums): return count(nums)\n";

/// The names are stored as they are, with the flag for UTF-8 if they are in it.
fn zipped<N: AsRef<[u8]>, B: AsRef<[u8]>>(files: &[(N, B)]) -> Vec<u8> {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let name = match str::from_utf8(name.as_ref()) {
            Ok(name) if !name.is_ascii() => rawzip::path::EntryPath::conformant(name),
            _ => rawzip::path::EntryPath::verbatim(name.as_ref()),
        };
        let (mut entry, config) = zip.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes.as_ref()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

fn grade(program: &Program, flags: &str) -> Run {
    program.run(&format!("grade {flags} --problem jump {}", program.sandbox_flag()))
}

fn grade_zip(program: &Program, zip: &[u8]) -> Run {
    fs::write(program.folder().join("class.zip"), zip).unwrap();
    grade(program, "class.zip --json")
}

fn read(program: &Program, name: &str) -> String {
    fs::read_to_string(program.folder().join(name)).unwrap()
}

fn rows(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// As in `ada 100, bo 75?, cy null!`, where `?` is a suggestion and `!` is for review.
fn marks(run: &Run) -> String {
    assert_eq!(run.code, 0, "{run:?}");
    let cell = |row: &Value| {
        if row["mark"].is_null() && !row["suggested"].is_null() {
            return format!("{} {}?", row["student"].as_str().unwrap(), row["suggested"]);
        }
        let flag = if row["review"].is_null() { "" } else { "!" };
        format!("{} {}{flag}", row["student"].as_str().unwrap(), row["mark"])
    };
    rows(run).iter().map(cell).collect::<Vec<_>>().join(", ")
}
