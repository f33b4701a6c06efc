//! A class that has been judged, and the rubric that it is marked by.

use std::path::PathBuf;

use anyhow::{Context, Result};
use snake_grade::{Assessment, Class, Decision, MarkedWork, Marker, Row, Rubric, export};
use snake_store::write_file;

use super::arguments::Arguments;
use super::folder::read_if_there;

const RUBRIC: &str = "rubric.toml";
/// In the folder of `--out`. It holds a [`MarkedWork`].
const MARKED_WORK: &str = ".marked-work.json";

pub(super) struct Marking<'a> {
    arguments: &'a Arguments,
    class: &'a Class,
    assessments: Vec<Assessment>,
    rubric: Rubric,
}

/// `None` if there is none yet.
fn rubric_path(arguments: &Arguments) -> Option<PathBuf> {
    let own = arguments.out.as_ref().map(|out| out.join(RUBRIC)).filter(|path| path.exists());
    arguments.rubric.clone().or(own)
}

pub(super) fn read_rubric(arguments: &Arguments, class: &Class) -> Result<Rubric> {
    match rubric_path(arguments) {
        Some(path) => Rubric::read(&path, arguments.problem, &class.students),
        None => Ok(Rubric::default()),
    }
}

impl<'a> Marking<'a> {
    pub(super) fn new(
        arguments: &'a Arguments,
        class: &'a Class,
        assessments: Vec<Assessment>,
    ) -> Result<Self> {
        let mut marking = Self { arguments, class, assessments, rubric: Rubric::default() };
        marking.reload()?;
        Ok(marking)
    }

    pub(super) fn marker(&self) -> Marker<'_> {
        Marker {
            problem: self.arguments.problem,
            requires_growth: self.arguments.require.is_some(),
            rubric: &self.rubric,
            accepts_suggestions: self.arguments.accept_suggested,
        }
    }

    pub(super) fn rows(&self) -> Vec<Row<'_>> {
        self.marker().rows(&self.class.students, &self.assessments)
    }

    /// Reads the rubric as it now is. A folder of `--out` that has none is given one.
    pub(super) fn reload(&mut self) -> Result<()> {
        if let (Some(out), None) = (&self.arguments.out, rubric_path(self.arguments)) {
            self.rubric = Rubric::default();
            write_file(&out.join(RUBRIC), &export::first_rubric(&self.rows(), &self.marker()))?;
        }
        self.rubric = read_rubric(self.arguments, self.class)?;
        let Some(out) = &self.arguments.out else { return Ok(()) };

        let path = out.join(MARKED_WORK);
        let saved = read_if_there(&path)?;
        let mut known = MarkedWork::default();
        if !saved.is_empty() {
            known = serde_json::from_slice(&saved)
                .with_context(|| format!("cannot read {}", path.display()))?;
        }
        self.rubric.tie_to_work(&self.class.students, &self.assessments, &mut known);
        let text = serde_json::to_vec(&known)?;
        if text != saved {
            write_file(&path, &text)?;
        }
        Ok(())
    }

    /// Writes it into the rubric, which the teacher may have edited since it was last read.
    pub(super) fn decide(&mut self, decision: &Decision) -> Result<()> {
        self.reload()?;
        let path = rubric_path(self.arguments).context("there is no rubric to save it in")?;
        write_file(&path, &decision.written_into(&self.rubric, &self.rows())?)?;
        self.reload()
    }
}
