//! Whose each file is, and what can be judged.

use anyhow::Result;
use serde_json::json;

use super::{HELPER, MAIN, grade, grade_zip, marks, rows, zipped};
use crate::judge::{JUMP, with_files};

fn check(files: &[(&str, &str)], expected: &str) -> Result<()> {
    if let Some(program) = with_files(&[])? {
        assert_eq!(marks(&grade_zip(&program, &zipped(files))), expected);
    }
    Ok(())
}

#[test]
fn canvas_names_are_read_with_groups_repeats_and_typed_text() -> Result<()> {
    let typed: String =
        JUMP.lines().map(|line| format!("<p>{}</p>", line.replace("  ", "&nbsp; "))).collect();
    let typed = format!("<html><body><h1>Task: Di</h1><p>Here it is:</p>{typed}</body></html>");
    let uses_part = "import importlib\ncount = importlib.import_module('part-1').count\ndef jump(nums): return count(nums)";
    let files = [
        ("lab_7_501_9001_main-2.py", MAIN),
        ("lab_7_501_9002_helper-0f8fad5b-d9cb-469f-a165-70867728950e.py", HELPER),
        ("lab_8_502_9003_a.py", JUMP),
        ("bo_12345_9004_45_jump.py", JUMP),
        ("cy_LATE_13_9005_a.py", uses_part),
        ("cy_LATE_13_9006_part-1.py", HELPER),
        ("di_14_text.html", &typed),
        ("ed_15_link.html", "<html><a href=\"https://example.com\">Click here</a></html>"),
    ];
    check(&files, "bo 100, cy 100, di 100, ed null!, lab_7 100, lab_8 100")?;
    let anonymous = [
        ("LATE_anon_x1Y2z_7_a.py", MAIN),
        ("LATE_anon_x1Y2z_8_helper.py", HELPER),
        ("anon_12345_9_45_a.py", JUMP),
    ];
    check(&anonymous, "anon_12345 100, anon_x1Y2z 100")
}

#[test]
fn the_other_sites_are_read_with_all_their_attempts() -> Result<()> {
    let wrong = JUMP.replace("return jumps", "return jumps + 1");
    let moodle = [
        ("week 4/.Jo_3_assignsubmission_file_/a.py", JUMP),
        ("week 4/Standardgruppe_assignsubmission_file_a.py", MAIN),
        ("week 4/Standardgruppe_assignsubmission_file_helper.py", HELPER),
        ("__MACOSX/week 4/._a.py", "\0"),
    ];
    check(&moodle, ".Jo 100, Standardgruppe 100")?;
    let blackboard = [
        ("Lab_2_jo_doe_attempt_2026-03-01-10-11-12.txt", "Name: Jo Doe (jo_doe)\n"),
        ("Lab_2_jo_doe_attempt_2026-03-01-10-11-12_a.py", &wrong),
        ("Lab_2_jo_doe_attempt_2026-03-02-10-11-12_a.py", JUMP),
        ("Lab_2_al_doe_attempt_2026-03-01-10-11-12_a.py", &wrong),
    ];
    check(&blackboard, "al_doe 75?, jo_doe 100!")?;
    let brightspace = [
        ("index.html", "<html></html>"),
        ("41-77 - Ann Lee-Ray - Mar 1, 2026 911 AM/a.py", &wrong),
        ("41-77 - Ann Lee-Ray - Mar 2, 2026 1011 PM/a.py", JUMP),
        ("42-77 - Bo - 1 March 2026 1011 AM - a.py", JUMP),
    ];
    check(&brightspace, "Ann Lee-Ray 100!, Bo 100")
}

#[test]
fn a_download_that_fits_no_layout_or_is_cut_short_is_refused() -> Result<()> {
    let Some(program) = with_files(&[])? else { return Ok(()) };
    let whole = zipped(&[
        ("ada.zip", zipped(&[("a.py", JUMP), ("b.py", JUMP)])),
        ("bo.py", vec![b'#'; 999]),
    ]);
    for (zip, clue) in [
        (
            zipped(&[("a_1_2_a.py", JUMP), ("b_3_4_a.py", JUMP), ("notes.py", JUMP)]),
            "but not notes.py",
        ),
        (
            zipped(&[("a_1_2_a.py", JUMP), ("B_3_assignsubmission_file/a.py", JUMP)]),
            "but not a_1_2_a.py",
        ),
        (
            zipped(&[("read me.md", "Hello"), ("hw/a.py", JUMP), ("hw/b.py", JUMP)]),
            "it has read me.md",
        ),
        (
            zipped(&[
                ("mañana/ana.py", JUMP),
                ("mañana/luis.py", JUMP),
                ("tarde/eva.py", JUMP),
                ("tarde/raúl.py", JUMP),
            ]),
            "mañana seems to hold the work of several students",
        ),
        (
            zipped(&[("bo_12_9004_45_jump.py", JUMP), ("al_13_9005_jump.py", JUMP)]),
            "or jump.py from the group bo_12",
        ),
        (whole[..whole.len() - 500].into(), "cut short"),
    ] {
        let run = grade_zip(&program, &zip);
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains(clue), "{run:?}");
    }
    Ok(())
}

#[test]
fn names_keep_their_letters_and_no_entry_is_lost() -> Result<()> {
    let Some(program) = with_files(&[])? else { return Ok(()) };
    let big5 = encoding_rs::BIG5.encode("陳大文/第三次作業的答案.py").0;
    let (imports, wrong) = (MAIN.replace("helper", "méthode"), JUMP.replace(" - 1", ""));
    let files: [(&[u8], &str); 6] = [
        ("José/a.py".as_bytes(), &imports),
        ("José/me\u{301}thode.py".as_bytes(), HELPER),
        (&big5, JUMP),
        (b"twice/a.py", JUMP),
        (b"twice/a.py", &wrong),
        (b"target/a.py", JUMP),
    ];
    let expected = "José 100, target 100, twice 100!, 陳大文 100";
    assert_eq!(marks(&grade_zip(&program, &zipped(&files))), expected);
    Ok(())
}

#[test]
fn what_cannot_be_judged_gets_no_mark() -> Result<()> {
    let Some(program) = with_files(&[])? else { return Ok(()) };
    let mut deep = zipped(&[("a.py", JUMP)]);
    for _ in 0..3 {
        deep = zipped(&[("again.zip", &deep)]);
    }
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), Default::default()));
    let mut header = tar::Header::new_gnu();
    header.set_size(JUMP.len() as u64);
    tar.append_data(&mut header, "hw/a.py.txt", JUMP.as_bytes())?;
    let files: [(&str, Vec<u8>); 12] = [
        ("blank/a.py", b" \n".into()),
        ("crashes.py", "import os\nos._exit(3)\ndef jump(nums): return 0".into()),
        ("deep.zip", deep),
        ("escapes.zip", zipped(&[("../../escaped.py", JUMP)])),
        ("hidden/.a.py", JUMP.into()),
        ("huge.py", [JUMP.as_bytes(), &vec![b'#'; 1 << 20]].concat()),
        ("other/game.py", "class SnakeGame:\n    def move(self, way): return 0".into()),
        ("swift/a.swift", "func jump(_ nums: [Int]) -> Int { 0 }".into()),
        ("tarred.tgz", tar.into_inner()?.finish()?),
        ("typo.py", JUMP.replace("):", ")").into()),
        ("word/a.docx", b"PK\0".into()),
        ("zeros.zip", zipped(&[("zeros.py", vec![0; 101 << 20])])),
    ];
    let run = grade_zip(&program, &zipped(&files));
    let expected = "blank 0, crashes null!, deep null!, escapes null!, hidden null!, huge null!, \
        other null!, swift null!, tarred 100, typo null!, word null!, zeros null!";
    assert_eq!(marks(&run), expected);
    insta::assert_snapshot!(run.stderr);
    Ok(())
}

#[test]
fn a_notebook_runs_a_cell_at_a_time() -> Result<()> {
    let notebook = |language: &str, cells: &[&str]| {
        let cells: Vec<_> =
            cells.iter().map(|cell| json!({"cell_type": "code", "source": cell})).collect();
        json!({"cells": cells, "metadata": {"language_info": {"name": language}}}).to_string()
    };
    let with_commands = format!("%pip install x\nlen??\nnames = !ls -l\n{JUMP}");
    let writes = |name: &str, text: &str| format!("%%writefile {name}\n{text}");
    let files = [
        (
            "a.ipynb",
            notebook(
                "python",
                &["conda install numpy", "print([1,", "1 / 0", &with_commands, "cd .."],
            ),
        ),
        ("b.ipynb", notebook("python", &[&writes("helper.py", HELPER), "%%bash\nls ~/", MAIN])),
        ("c.ipynb", notebook("python", &[&writes("mine.py", JUMP), "!python mine.py"])),
        ("d.ipynb", notebook("julia", &["jump(nums) = 0"])),
        ("e.ipynb", notebook("python", &[&JUMP.replace("):", ")")])),
    ];
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, &**text)).collect();
    check(&files, "a 100, b 100, c 100, d null!, e null!")
}

#[test]
fn copies_are_told_by_their_code_and_its_indentation() -> Result<()> {
    let Some(program) = with_files(&[])? else { return Ok(()) };
    let starter = snake_judge::Language::Python.starter(snake_judge::Problem::Jump).1;
    let files = [
        ("lee_1_11_a.py", JUMP.into()),
        ("lee_1_12_b.py", JUMP.replace("    return", "        return")),
        ("lee_2_13_a.py", format!("# mine\n{}", JUMP.replace("    ", "  ").replace(" + ", "+"))),
        ("ma_3_14_a.py", JUMP.replace("    return", "        return")),
        ("no_4_15_a.py", starter.clone()),
        ("oz_5_16_a.py", starter),
    ];
    let rows = rows(&grade_zip(&program, &zipped(&files)));
    let same: Vec<_> = rows.iter().map(|row| row["same_as"].clone()).collect();
    assert_eq!(json!(same), json!([["lee (2)"], ["lee (1)"], [], [], []]));
    assert_eq!(json!([rows[0]["mark"], rows[3]["mark"]]), json!([100, 0]));
    Ok(())
}

#[test]
fn students_are_found_in_two_downloads_and_in_one_outer_folder() -> Result<()> {
    let Some(program) = with_files(&[])? else { return Ok(()) };
    let downloads = [
        ("Montag.zip", zipped(&[("ada_11_91_a.py", JUMP), ("bo_12_92_a.py", JUMP)])),
        ("Freitag.zip", zipped(&[("cy_13_93_a.py", JUMP)])),
    ];
    assert_eq!(marks(&grade_zip(&program, &zipped(&downloads))), "ada 100, bo 100, cy 100");
    let classroom =
        [("hw3-submissions/hw3-ada/jump.py", JUMP), ("hw3-submissions/hw3-bo/jump.py", JUMP)];
    check(&classroom, "hw3-ada 100, hw3-bo 100")
}

#[test]
fn neither_a_test_nor_what_was_handed_out_is_a_students_work() -> Result<()> {
    let stub = "def jump(nums):\n    raise NotImplementedError\n";
    let files = [
        ("handout/jump.py", stub),
        ("handout/modèle.py", JUMP),
        ("class/ada/jump.py", stub),
        ("class/ada/modèle.py", JUMP),
        ("class/bo/jump.py", stub),
        ("class/bo/spec/answer.py", &JUMP.replace("far", "reach")),
        ("class/cy/jump.py", stub),
        ("class/cy/lien.txt", "https://example.com/cy"),
        (
            "class/di/jump.py",
            &format!("{}\ndef jump_first_try(nums): return 1", JUMP.replace("far", "most")),
        ),
    ];
    let Some(program) = with_files(&files)? else { return Ok(()) };
    assert_eq!(
        marks(&grade(&program, "class --starter handout --json")),
        "ada 0, bo null!, cy null!, di 100!"
    );
    Ok(())
}
