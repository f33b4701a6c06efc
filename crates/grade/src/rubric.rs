//! The teacher's own marks and comments.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use snake_core::text::decode;
use toml::Spanned;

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
    text: String,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Ruling {
    pub(crate) mark: Option<Points>,
    pub(crate) comment: Option<String>,
}

/// From 0 to 100.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Points(pub(crate) u32);

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        let is_valid = (0.0..=100.0).contains(&number) && number.fract() == 0.0;
        is_valid.then_some(Self(number as u32)).ok_or("it must be a whole number from 0 to 100")
    }
}

impl Rubric {
    /// Reads the file, and checks that each student in it is one of `students`.
    pub fn read(path: &Path, students: &[Student]) -> Result<Self> {
        let name = path.display().to_string();
        let cannot_read = || format!("cannot read {name}");
        if fs::metadata(path).with_context(cannot_read)?.len() > MOST_BYTES {
            bail!("the limit on a rubric is 1 MiB, and {name} is larger");
        }
        let text = decode(&fs::read(path).with_context(cannot_read)?);
        let mut rubric = Self { name, text, ..Self::default() };
        match toml::from_str(&rubric.text) {
            Ok(read) => rubric = Self { name: rubric.name, text: rubric.text, ..read },
            Err(error) => {
                let place = rubric.place(error.span().unwrap_or_default().start);
                bail!("{place}: {}", error.message())
            }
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

    /// Fails if it rules on a mistake for which `is_known` is false.
    pub(crate) fn check_mistakes(&self, is_known: impl Fn(&str) -> bool) -> Result<()> {
        match self.mistakes.keys().find(|id| !is_known(id.get_ref())) {
            Some(id) => bail!("{}: there is no mistake `{id}`", self.place(id.span().start)),
            None => Ok(()),
        }
    }

    pub(crate) fn on_mistake(&self, id: &str) -> Ruling {
        self.mistakes.get(id).cloned().unwrap_or_default()
    }

    pub(crate) fn on_student(&self, student: &Student) -> Ruling {
        let ruling = self.students.iter().find(|(key, _)| is_called(student, key.get_ref()));
        ruling.map(|(_, ruling)| ruling.clone()).unwrap_or_default()
    }

    fn place(&self, offset: usize) -> String {
        format!("{}, line {}", self.name, self.text[..offset].matches('\n').count() + 1)
    }
}

fn is_called(student: &Student, key: &str) -> bool {
    student.id.as_deref() == Some(key) || student.name == key
}
