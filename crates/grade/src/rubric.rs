//! The teacher's own marks and comments. A mark in the rubric is a confirmation.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use serde_spanned::Spanned;
use snake_core::Problem;
use snake_core::text::decode;

use crate::finding::Assessment;
use crate::group::is_an_id;
use crate::points::Points;
use crate::roster::Student;

const MOST_BYTES: u64 = 1 << 20;

/// Every key is optional, so the default changes nothing.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rubric {
    pub(crate) late_penalty: Points,
    mistakes: BTreeMap<Spanned<String>, Ruling>,
    students: BTreeMap<Spanned<String>, Ruling>,
    #[serde(skip)]
    name: String,
    #[serde(skip)]
    pub(crate) text: String,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Ruling {
    pub(crate) mark: Option<Points>,
    pub(crate) comment: Option<String>,
    /// The checksum of the work that a student's own mark was given for.
    pub(crate) work: Option<String>,
}

/// For each student's own mark that names no work, the work that it was first used for.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct MarkedWork(BTreeMap<String, FirstUse>);

#[derive(PartialEq, Serialize, Deserialize)]
struct FirstUse {
    mark: Points,
    work: String,
}

impl Rubric {
    pub fn read(path: &Path, problem: Problem, students: &[Student]) -> Result<Self> {
        let name = path.display().to_string();
        let cannot_read = || format!("cannot read {name}");
        if fs::metadata(path).with_context(cannot_read)?.len() > MOST_BYTES {
            bail!("the limit on a rubric is 1 MiB, and {name} is larger");
        }
        let text = decode(&fs::read(path).with_context(cannot_read)?);
        Self::parse(name, text, problem, students)
    }

    /// Checks that each id is one of `problem`'s, and each student one of `students`.
    pub(crate) fn parse(
        name: String,
        text: String,
        problem: Problem,
        students: &[Student],
    ) -> Result<Self> {
        let mut rubric = Self { name, text, ..Self::default() };
        match toml_edit::de::from_str(&rubric.text) {
            Ok(read) => rubric = Self { name: rubric.name, text: rubric.text, ..read },
            Err(error) => {
                let place = rubric.place(error.span().unwrap_or_default().start);
                bail!("{place}: {}", error.message())
            }
        }
        if let Some(id) = rubric.mistakes.keys().find(|id| !is_an_id(id.get_ref(), problem)) {
            bail!("{}: there is no mistake `{id}`", rubric.place(id.span().start));
        }
        for key in rubric.students.keys() {
            let place = rubric.place(key.span().start);
            match students.iter().filter(|student| is_called(student, key.get_ref())).count() {
                0 => bail!("{place}: no student has the id or the name `{key}`"),
                1 => {}
                _ => bail!("{place}: several students are called `{key}`, so give the id"),
            }
        }
        Ok(rubric)
    }

    /// Ties each student's own mark that names no work to the work in `known`. A mark that is new
    /// is tied to the work in hand, and `known` learns of it.
    pub fn tie_to_work(
        &mut self,
        students: &[Student],
        assessments: &[Assessment],
        known: &mut MarkedWork,
    ) {
        let mut earlier = std::mem::take(&mut known.0);
        for (student, assessment) in students.iter().zip(assessments) {
            let key = self.key_of(student);
            let Some(ruling) = self.students.get_mut(key.as_str()) else { continue };
            let (Some(mark), None) = (ruling.mark, &ruling.work) else { continue };
            let first = earlier.remove(&key).filter(|first| first.mark == mark);
            let first = first.unwrap_or(FirstUse { mark, work: assessment.work.clone() });
            ruling.work = Some(first.work.clone());
            known.0.insert(key, first);
        }
    }

    pub(crate) fn on_group(&self, id: &str) -> Ruling {
        self.mistakes.get(id).cloned().unwrap_or_default()
    }

    pub(crate) fn on_student(&self, student: &Student) -> Ruling {
        self.students.get(self.key_of(student).as_str()).cloned().unwrap_or_default()
    }

    /// The key that it has for a student, or else the one that it should be given.
    pub(crate) fn key_of(&self, student: &Student) -> String {
        let own = self.students.keys().map(Spanned::get_ref).find(|key| is_called(student, key));
        own.or(student.id.as_ref()).unwrap_or(&student.name).clone()
    }

    fn place(&self, offset: usize) -> String {
        format!("{}, line {}", self.name, self.text[..offset].matches('\n').count() + 1)
    }
}

fn is_called(student: &Student, key: &str) -> bool {
    student.id.as_deref() == Some(key) || student.name == key
}
