//! The marks, the rubric, and what goes back to the course site.

use std::fs;

use anyhow::Result;
use serde_json::{Value, json};
use snake_testkit::tool;

use super::{grade, marks, read, rows};
use crate::judge::{JUMP, with_files};
use crate::program::{Program, Run};

const GUESS: &str = "def jump(nums): return len(nums) // 3  # <script>alert(1)</script>\n";

fn class(names: [&str; 5]) -> Result<Option<Program>> {
    let texts = [JUMP, &JUMP.replace(" - 1", ""), GUESS, &GUESS.replace("//", " //"), "def jump(:"];
    let names = names.map(|name| format!("class/{name}"));
    with_files(&Vec::from_iter(names.iter().map(|name| &**name).zip(texts)))
}

fn canvas() -> Result<Option<Program>> {
    class([
        "ada_11_91_a.py",
        "bo_LATE_12_92_a.py",
        "cy_13_93_a.py",
        "di_14_94_a.py",
        "ed_15_95_a.py",
    ])
}

fn names_in_the_zip(program: &Program) -> Vec<String> {
    let zip = fs::read(program.folder().join("out/feedback.zip")).unwrap();
    let zip = rawzip::ZipArchive::from_slice(zip).unwrap();
    let name = |entry: rawzip::ZipFileHeaderRecord| {
        String::from_utf8_lossy(entry.file_path().as_bytes()).into()
    };
    zip.entries().flatten().map(name).collect()
}

#[test]
fn a_class_goes_from_download_to_upload_and_the_rubric_changes_its_marks() -> Result<()> {
    let Some(program) = canvas()? else { return Ok(()) };
    let export = "Student,ID,Section,Quiz (5),Homework 3 (77),Current Score\n,,,,Manual Posting,\n\
        \"    Points Possible\",,,5.00,12.50,(read only)\n\"Ada, A\",11,01,007,,=1+1\n\"Bo, B\",12,01,,,\n\
        \"Cy, C\",13,01,,EX,\n\"Ed, E\",15,01,,3.00,\n\"Flo, F\",16,01,,,\n";
    fs::write(program.folder().join("export.csv"), export)?;
    let run = || {
        let flags =
            "grade class --problem jump --out out --feedback notes --gradebook export.csv --column";
        let mut words: Vec<&str> = flags.split(' ').chain(["homework 3"]).collect();
        words.extend(program.sandbox_flag().split_whitespace());
        program.feed(&words, b"")
    };
    let first = run();
    let files = ["out/rubric.toml", "out/marks.csv", "out/gradebook.csv", "notes/bo_12.txt"];
    let shown =
        [first.stdout, first.stderr].into_iter().chain(files.map(|name| read(&program, name)));
    insta::assert_snapshot!(shown.collect::<Vec<_>>().join("\n"));
    assert_eq!(names_in_the_zip(&program), ["for-ada_11_91_feedback.txt"]);
    let page = read(&program, "out/class.html");
    assert!(page.contains("&lt;script&gt;alert") && !page.contains("<script>alert"));
    assert_eq!(
        marks(&grade(&program, "class --out out --json")),
        "ada 100, bo 75?, cy 17?, di 17?, ed null!"
    );

    let rubric = read(&program, "out/rubric.toml")
        .replace("late_penalty = 0", "late_penalty = 10")
        .replace("# mark = 75", "mark = 80\ncomment = \"Stop before the last cell.\"")
        .replace("# mark = 17", "mark = 30")
        .replace("# mark = 0", "mark = 5")
        + "[students.14]\nmark = 70\n";
    fs::write(program.folder().join("out/rubric.toml"), &rubric)?;
    fs::write(program.folder().join("notes/ada_11.txt"), "Well done!")?;
    fs::write(program.folder().join("out/marks.csv"), "mine")?;
    assert!(run().stderr.contains("left as they are: ada_11.txt"));
    assert_eq!(read(&program, "notes/ada_11.txt"), "Well done!");
    assert_eq!(read(&program, "out/edited-1-marks.csv"), "mine");
    assert!(read(&program, "notes/bo_12.txt").contains("Stop before the last cell."));
    assert_eq!(read(&program, "out/rubric.toml"), rubric);
    assert_eq!(names_in_the_zip(&program)[1], "for-bo_LATE_12_92_feedback.txt");
    assert!(read(&program, "out/gradebook.csv").contains("E\",15,01,,3.00,"));

    // A full disk can leave an empty file, which is nobody's edit.
    fs::write(program.folder().join("notes/bo_12.txt"), "")?;
    assert!(run().stderr.contains("was kept; --replace-marks replaces it: Ed, E has 3.00"));
    assert!(read(&program, "notes/bo_12.txt").starts_with("bo: 70 out of 100"));

    // With no Python, only what was saved can be marked.
    fs::write(program.folder().join("class/ada_11_91_a.py"), format!("{JUMP}# again"))?;
    let line = format!("grade class --problem jump --out out --json {}", program.sandbox_flag());
    let mut command = program.command(&Vec::from_iter(line.split_whitespace()));
    let without_python = Run::of(command.env("PATH", program.folder()).output()?);
    assert_eq!(marks(&without_python), "ada null!, bo 70, cy 30, di 70, ed 5");
    assert_eq!(rows(&without_python)[0]["verdict"], "error");
    Ok(())
}

#[test]
fn a_fault_in_the_rubric_is_named_with_its_line() -> Result<()> {
    let Some(program) = canvas()? else { return Ok(()) };
    for (rubric, clue) in [
        ("\nlate = 1", "line 2: unknown field `late`"),
        ("\n\n[mistakes.jumps_form_last]", "line 3: there is no mistake `jumps_form_last`"),
        ("[students.99]", "line 1: no student has"),
        ("[students.ada]\nmark = 101", "line 2: it must be a whole or half number from 0 to 100"),
    ] {
        fs::write(program.folder().join("r.toml"), rubric)?;
        let run = grade(&program, "class --rubric r.toml");
        assert!(run.code == 2 && run.stderr.contains(clue), "{run:?}");
    }
    Ok(())
}

#[test]
fn a_moodle_worksheet_is_filled_in_any_language_and_never_by_a_groups_id() -> Result<()> {
    let names = ["Zoë O'Neil_7", "Team B_8", "Cy_9", "Di_10", "Ed_11"]
        .map(|name| format!("{name}_assignsubmission_file/a.py"));
    let Some(program) = class(names.each_ref().map(|name| &**name))? else { return Ok(()) };
    let sheet = "ID;Name;Gruppe;Bewertung;Bestwertung\r\nTeilnehmer/in7;Zoë O'Neil;;;7,50\r\n\
        Teilnehmer/in8;Someone Else;;1,00;7,50\r\nTeilnehmer/in20;Al;Team B;;7,50\r\nTeilnehmer/in21;Bea;Team B;;7,50\r\n";
    fs::write(program.folder().join("sheet.csv"), format!("\u{feff}{sheet}"))?;
    let run = grade(
        &program,
        "class --out out --accept-suggested --gradebook sheet.csv --column Bewertung",
    );
    assert!(run.stderr.contains("Only in the gradebook: Someone Else (8)"), "{run:?}");
    assert!(run.stderr.contains("upload gradebook.csv first"), "{run:?}");
    let filled = sheet.replace("Neil;;;", "Neil;;7,5;").replace("B;;", "B;5,63;").replace('\r', "");
    assert_eq!(read(&program, "out/gradebook.csv"), format!("\u{feff}{filled}"));
    assert_eq!(names_in_the_zip(&program)[0], "Cy_9_assignsubmission_file_/feedback.txt");
    Ok(())
}

#[test]
fn neither_the_seed_nor_slowness_changes_a_mark_but_the_teachers_cases_do() -> Result<()> {
    let slow = format!("import time\n{}", GUESS.replace("return", "return time.sleep(0.31) or"));
    let rare = JUMP.replace("return jumps", "return jumps + (nums == [77, 78, 79])");
    let files = [
        ("class/guess.py", GUESS),
        ("class/rare.py", &rare),
        ("slow/guess.py", &slow),
        ("cases.txt", "77 78 79"),
    ];
    let Some(program) = with_files(&files)? else { return Ok(()) };
    for seed in [0, 5] {
        assert_eq!(
            marks(&grade(&program, &format!("class --json --seed {seed}"))),
            "guess 17?, rare 100"
        );
    }
    assert_eq!(marks(&grade(&program, "slow --json")), "guess 17?");
    assert_eq!(marks(&grade(&program, "class --json --cases cases.txt")), "guess 17?, rare 80?");
    Ok(())
}

#[test]
fn growth_that_cannot_be_told_gets_no_mark() -> Result<()> {
    let only_fair =
        JUMP.replace("    jumps = end", "    assert nums.count(62) != 625\n    jumps = end");
    let Some(program) = with_files(&[("class/a.py", &only_fair)])? else { return Ok(()) };
    assert_eq!(marks(&grade(&program, "class --json --require linear")), "a null!");
    Ok(())
}

#[test]
fn an_emptied_cache_costs_no_marks() -> Result<()> {
    if tool(&["javac"], "a test of the cache")?.is_none() {
        return Ok(());
    }
    let program = Program::new();
    fs::copy(
        "../judge/tests/solutions/accepted/plain_jump.java",
        program.folder().join("ada.java"),
    )?;
    let cache = program.folder().join("cache");
    let line = format!("grade ada.java --problem jump --json {}", program.sandbox_flag());
    let run = || -> Result<String> {
        let mut command = program.command(&Vec::from_iter(line.split_whitespace()));
        Ok(marks(&Run::of(command.env("SNAKE_CACHE_DIR", &cache).output()?)))
    };
    run()?;
    let entry = fs::read_dir(&cache)?.next().unwrap()?.path();
    snake_testkit::wait_until("it is filled", || Ok(entry.join("ready").exists()))?;
    fs::remove_dir_all(entry.join("javafx"))?;
    assert_eq!(run()?, "ada 100");
    Ok(())
}

#[test]
fn gradescope_gets_tests_that_add_up_or_is_told_that_there_is_no_mark() -> Result<()> {
    let text = JUMP.replace("return jumps", "return jumps + 1");
    let Some(program) = with_files(&[("work/a.py", &text), ("scan/a.pdf", "%PDF")])? else {
        return Ok(());
    };
    let results = |folder: &str| -> Result<Value> {
        assert_eq!(
            grade(&program, &format!("{folder} --require linear --gradescope r.json")).code,
            0
        );
        Ok(serde_json::from_str(&read(&program, "r.json"))?)
    };
    let marked = results("work")?;
    let score = |test: &Value| json!([test["name"], test["score"], test["max_score"]]);
    let scores: Vec<Value> =
        marked["tests"].as_array().unwrap().iter().take(2).map(score).collect();
    assert_eq!(scores, [json!(["Right answers (provisional)", 60, 80]), json!(["Growth", 0, 20])]);
    let unmarked = results("scan")?;
    assert!(unmarked["output"].as_str().unwrap().starts_with("NOT MARKED"), "{unmarked}");
    Ok(())
}
