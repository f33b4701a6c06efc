//! Marks, rubrics and what is exported, on findings that are made up.

use serde_json::{Value, json};
use snake_core::Problem;

use super::*;
use crate::export::{self, Gradebook};
use crate::rubric::{MarkedWork, Rubric};
use crate::{Decision, Site};

/// The first release with rubrics wrote this, and a teacher then edited it.
const FIRST_FORMAT: &str = include_str!("../../tests/fixtures/rubric-1.toml");

fn finding(outcome: Value, error: Option<&str>) -> Value {
    json!({"verdict": {"Judged": "WrongAnswer"}, "outcome": outcome, "error": error, "report": "Report\n"})
}

fn failed(mistakes: &[&str], passes: usize, error: Option<&str>) -> Value {
    let case = json!({"FailedCase": {"input": "[1,0]", "expected": "1", "got": "2"}});
    let sample: Vec<bool> = (0..100).map(|case| case < passes).collect();
    let is_explained = !mistakes.is_empty();
    let failed = json!({"evidence": case, "mistakes": mistakes, "is_explained": is_explained, "sample": sample});
    finding(json!({"Failed": failed}), error)
}

struct Class {
    students: Vec<Student>,
    assessments: Vec<Assessment>,
}

impl Class {
    /// The students are `a`, `b` and so on, with ids from 1. `b` is late.
    fn of(findings: &[Value]) -> Self {
        let mut class = Self { students: Vec::new(), assessments: Vec::new() };
        for (finding, (name, id)) in findings.iter().zip(('a'..).zip(1..)) {
            let (is_late, id) = (name == 'b', Some(format!("{id}")));
            class.students.push(Student { name: name.into(), id, is_late, ..Student::default() });
            let findings = vec![serde_json::from_value(finding.clone()).unwrap()];
            class.assessments.push(Assessment {
                findings,
                work: "old".into(),
                ..Assessment::default()
            });
        }
        class
    }

    fn usual() -> Self {
        Self::of(&[
            finding(json!("Accepted"), None),
            failed(&["counts_cells"], 0, None),
            failed(&["counts_cells", "longest_jump"], 0, None),
            failed(&[], 0, Some("TypeError: Solution() takes no arguments")),
            finding(json!({"ForReview": "CompileError"}), Some("a.c:2:1: error: expected ';'")),
            finding(json!("NothingHandedIn"), None),
        ])
    }

    fn rubric(&self, text: &str) -> Rubric {
        Rubric::parse("r.toml".into(), text.into(), Problem::Jump, &self.students).unwrap()
    }

    fn rows(&self, rubric: &Rubric) -> Vec<Row<'_>> {
        marker(rubric).rows(&self.students, &self.assessments)
    }

    fn decide(&self, text: &str, subject: Value, mark: Value, comment: &str) -> String {
        let rubric = self.rubric(text);
        let decision = json!({"subject": subject, "mark": mark, "comment": comment});
        let decision: Decision = serde_json::from_value(decision).unwrap();
        decision.written_into(&rubric, &self.rows(&rubric)).unwrap()
    }

    fn filled(
        &self,
        sheet: &str,
        column: &str,
        site: Site,
        replaces: bool,
    ) -> anyhow::Result<String> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, sheet)?;
        let rubric = self.rubric("[mistakes.counts_cells]\nmark = 62.5");
        let filled = Gradebook::read(file.path(), column)?.filled(
            &self.rows(&rubric),
            Some(site),
            replaces,
        )?;
        Ok(String::from_utf8(filled.csv)?.replace('\u{feff}', "") + &filled.kept.join("; "))
    }
}

fn marker(rubric: &Rubric) -> Marker<'_> {
    Marker { problem: Problem::Jump, requires_growth: false, rubric, accepts_suggestions: false }
}

/// A suggestion that waits has a `?` after it.
fn marks(rows: &[Row]) -> String {
    let cell = |row: &Row| match (row.columns.mark, row.columns.suggested) {
        (Some(mark), _) => mark.to_string(),
        (None, Some(suggestion)) => format!("{suggestion}?"),
        (None, None) => "-".into(),
    };
    rows.iter().map(cell).collect::<Vec<_>>().join(" ")
}

#[test]
fn by_itself_it_gives_only_100_and_0_and_a_new_rubric_confirms_nothing() {
    let (class, empty) = (Class::usual(), Rubric::default());
    let rows = class.rows(&empty);
    assert_eq!(marks(&rows), "100 75? 30? 0? - 0");
    let first = export::first_rubric(&rows, &marker(&empty));
    assert_eq!(marks(&class.rows(&class.rubric(&first))), marks(&rows));
    let all = class.rubric(&first.replace("]\n# mark", "]\nmark").replace("\nmark = 70", ""));
    assert_eq!(marks(&class.rows(&all)), "100 75 30 0 0 0");
    let accepting = Marker { accepts_suggestions: true, ..marker(&empty) };
    assert_eq!(marks(&accepting.rows(&class.students, &class.assessments)), "100 75 30 0 - 0");
}

#[test]
fn a_suggestion_reaches_no_student() {
    let class = Class::usual();
    let rows = class.rows(&Rubric::default());
    assert_eq!(rows[1].feedback(), "b: not marked yet\n\nReport\n");
    let zip = export::feedback_zip(&export::reports(&rows), None).unwrap().bytes;
    assert_eq!(rawzip::ZipArchive::from_slice(zip).unwrap().entries_hint(), 2);
    let results: Value =
        serde_json::from_str(&export::gradescope_results(&rows[1], false)).unwrap();
    assert_eq!(results["tests"][0]["score"], 75);
    assert!(results["output"].as_str().unwrap().starts_with("PROVISIONAL"));
}

#[test]
fn a_rubric_of_the_first_format_gives_the_marks_that_it_gave() {
    let class = Class::usual();
    let rows = class.rows(&class.rubric(FIRST_FORMAT));
    assert_eq!(marks(&rows), "95 70 32 15 20 0");
    assert!(rows[1].feedback().ends_with("Your teacher says:\nCount jumps, not cells.\n"));
}

#[test]
fn students_who_pass_no_case_are_grouped_by_their_errors() {
    let class = Class::of(&[
        failed(&[], 0, Some("  File \"a.py\", line 3\nIndexError: index 7 is out of range")),
        failed(&[], 0, Some("  File \"b.py\", line 9\nIndexError: index 12 is out of range")),
        failed(&[], 0, Some("TypeError: Solution() takes no arguments")),
        failed(&[], 0, None),
    ]);
    let rows = class.rows(&Rubric::default());
    let id = &rows[0].mark.group.as_ref().unwrap().id;
    let rubric = class.decide("", json!({"group": id}), json!(50), "");
    assert_eq!(marks(&class.rows(&class.rubric(&rubric))), "50 50 0? 0?");
}

#[test]
fn a_students_own_mark_belongs_to_the_work_that_it_was_given_for() {
    let (mut class, mut known) = (Class::usual(), MarkedWork::default());
    let typed = "[students.1]\nmark = 90";
    let decided = class.decide("", json!({"student": "a_1"}), json!(88.5), "");
    let mut first_mark = |class: &Class, text: &str| {
        let mut rubric = class.rubric(text);
        rubric.tie_to_work(&class.students, &class.assessments, &mut known);
        marks(&class.rows(&rubric)[..1])
    };
    assert_eq!(first_mark(&class, &decided), "88.5");
    assert_eq!(first_mark(&class, typed), "90");
    class.assessments[0].work = "new".into();
    assert_eq!(first_mark(&class, typed), "100?");
    assert_eq!(first_mark(&class, &typed.replace("90", "91")), "91");
    assert_eq!(first_mark(&class, &decided), "100?");
    assert_eq!(first_mark(&class, &format!("{typed}\nwork = \"new\"")), "90");
}

#[test]
fn a_decision_and_its_undoing_keep_the_teachers_own_lines() {
    let class = Class::usual();
    let group = || json!({"group": "counts_cells"});
    let text = "# Mine\nlate_penalty = 5 # strict\n\n[mistakes.counts_cells]\n# see week 2\nmark = 80 # generous\n";
    let changed = class.decide(text, group(), json!(62.5), "Say \"why\"");
    assert_eq!(changed, text.replace("80", "62.5") + "comment = 'Say \"why\"'\n");
    let undone = class.decide(&changed, group(), Value::Null, "");
    assert_eq!(undone, text.replace("mark = 80 ", "").replace("\n # gen", "\n# gen"));
    let inline =
        class.decide("students = { 1 = { mark = 3 } }\n", json!({"student": "b_2"}), json!(4), "");
    assert_eq!(marks(&class.rows(&class.rubric(&inline))[..2]), "3 4");
}

#[test]
fn a_cell_that_holds_another_mark_is_kept_unless_it_is_to_be_replaced() {
    let sheet =
        "Student\tID\tSection\tHW (7)\nPoints Possible\t\t\t8\nA\t1\t1,2\t7\nB\t2\t\t\nC\t3\t\t\n";
    let filled = |replaces| Class::usual().filled(sheet, "HW", Site::Canvas, replaces).unwrap();
    let start = "Student,ID,Section,HW (7)\nPoints Possible,,,8\nA,1,\"1,2\"";
    assert_eq!(filled(false), format!("{start},7\nB,2,,5\nC,3,,\nA has 7, and would get 8"));
    assert_eq!(filled(true), format!("{start},8\nB,2,,5\nC,3,,\n"));
}

#[test]
fn columns_that_canvas_would_misread_are_refused() {
    for (heading, cell, cause) in
        [("Final Grade essay", "", "ignores"), ("HW", "complete", "pass or fail")]
    {
        let sheet = format!("Student,ID,Section,{heading} (7)\nPoints Possible,,,8\nA,1,,{cell}\n");
        let error = Class::usual().filled(&sheet, heading, Site::Canvas, false).unwrap_err();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}

#[test]
fn moodles_rows_are_matched_by_id_and_a_comment_sets_no_decimal_comma() {
    let sheet = "Id,Name,Grade,Maximum,Comment\nParticipant 2,BÃ©a,,10.00,\"1,2\"\n";
    let filled = Class::usual().filled(sheet, "Grade", Site::Moodle, false).unwrap();
    assert_eq!(filled, sheet.replace(",,", ",6.25,"));
}
