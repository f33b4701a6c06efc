//! `snake judge` on many files.

use anyhow::Result;
use serde_json::{Value, json};

use crate::judge::{JUMP, with_files};
use crate::program::{Program, Run};

fn judge(program: &Program, flags: &str) -> Run {
    program.run(&format!("judge {flags} {}", program.sandbox_flag()))
}

fn class() -> Result<Option<Program>> {
    let capped = JUMP.replace("return jumps", "return min(jumps, 1000)");
    with_files(&[
        ("work/ada/jump.py", JUMP),
        ("work/capped.py", &capped),
        ("work/empty.py", ""),
        ("work/notes.docx", "?"),
        ("work/.hidden.py", ""),
        ("=1+1;@A1.py", "def jump(nums): return 2"),
    ])
}

#[test]
fn each_file_gets_a_row_whatever_becomes_of_the_others() -> Result<()> {
    let Some(program) = class()? else { return Ok(()) };
    let run = judge(&program, "work gone.py =1+1;@A1.py");
    assert_eq!(run.code, 1);
    insta::assert_snapshot!(run.stderr + &run.stdout);
    assert_eq!(judge(&program, "work/ada").code, 0);
    Ok(())
}

#[test]
fn json_has_one_object_a_file() -> Result<()> {
    let Some(program) = class()? else { return Ok(()) };
    let stdout = judge(&program, "work --json").stdout;
    let rows = stdout.lines().map(serde_json::from_str).collect::<Result<Vec<Value>, _>>()?;
    let column = |name: &str| rows.iter().map(|row| row[name].clone()).collect::<Value>();
    assert_eq!(column("file"), json!(["work/ada/jump.py", "work/capped.py", "work/empty.py"]));
    assert_eq!(column("verdict"), json!(["accepted", "wrong_answer", "error"]));
    let groups = json!({"examples": true, "small": true, "shaped": true, "large": false});
    assert_eq!(rows[1]["groups"], groups);
    Ok(())
}

#[test]
fn csv_is_rectangular_and_holds_no_formula() -> Result<()> {
    let Some(program) = class()? else { return Ok(()) };
    let stdout = judge(&program, "=1+1;@A1.py work/empty.py --csv").stdout;
    let rows: Vec<_> =
        csv::Reader::from_reader(stdout.as_bytes()).records().collect::<Result<_, _>>()?;
    let first: Vec<&str> = rows[0].iter().take(6).collect();
    assert_eq!(first, ["'=1+1;'@A1.py", "wrong_answer", "jump", "python", "pass", "fail"]);
    assert_eq!((rows.len(), &rows[1][1]), (2, "error"));
    Ok(())
}
