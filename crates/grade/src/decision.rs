//! A decision from the review page, written into the rubric so that the teacher's own lines survive.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use toml_edit::{DocumentMut, Item, RawString, Table, Value};

use crate::points::Points;
use crate::row::Row;
use crate::rubric::Rubric;

const LONGEST_COMMENT: usize = 2000;

/// With no mark and no comment, it undoes an earlier one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decision {
    subject: Subject,
    mark: Option<Points>,
    comment: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Subject {
    /// By its id.
    Group(String),
    /// By their address on the page.
    Student(String),
}

impl Decision {
    /// The text of `rubric` with this in it. `rows` are those that the page was made from.
    pub fn written_into(&self, rubric: &Rubric, rows: &[Row]) -> Result<String> {
        let comment = self.comment.trim();
        ensure!(
            comment.chars().count() <= LONGEST_COMMENT,
            "the limit on a comment is 2,000 characters"
        );
        let mut document: DocumentMut = rubric.text.parse()?;
        let mut work = None;
        let ruling = match &self.subject {
            Subject::Group(id) => {
                let is_member = |row: &Row| row.mark.group.as_ref().is_some_and(|it| it.id == *id);
                ensure!(
                    rows.iter().any(is_member),
                    "no student is in that group now; reload the page"
                );
                table_in(table_in(document.as_item_mut(), "mistakes")?, id)?
            }
            Subject::Student(address) => {
                let row = rows
                    .iter()
                    .find(|row| row.address == *address)
                    .context("there is no such student")?;
                work = self.mark.map(|_| Value::from(&row.assessment.work));
                table_in(
                    table_in(document.as_item_mut(), "students")?,
                    &rubric.key_of(row.student),
                )?
            }
        };
        let number = |points: Points| match points.as_whole() {
            Some(whole) => Value::from(i64::from(whole)),
            None => Value::from(f64::from(points)),
        };
        set(ruling, "mark", self.mark.map(number));
        set(ruling, "comment", (!comment.is_empty()).then(|| comment.into()));
        set(ruling, "work", work);
        Ok(document.to_string())
    }
}

/// It is made if need be. One that is left empty is not written.
fn table_in<'a>(parent: &'a mut Item, key: &str) -> Result<&'a mut Item> {
    let mut empty = Table::new();
    empty.set_implicit(true);
    let empty = if parent.is_inline_table() {
        toml_edit::value(empty.into_inline_table())
    } else {
        empty.into()
    };
    Ok(parent.as_table_like_mut().context("the rubric has changed")?.entry(key).or_insert(empty))
}

/// The teacher's remarks above and beside the key stay, even if it goes.
fn set(ruling: &mut Item, key: &str, new: Option<Value>) {
    let Some(table) = ruling.as_table_like_mut() else { return };
    match (table.get_mut(key).and_then(Item::as_value_mut), new) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => _ = table.insert(key, new.into()),
        (Some(old), None) => {
            let beside = text_of(old.decor().suffix());
            let above = text_of(table.key(key).and_then(|key| key.leaf_decor().prefix()));
            table.remove(key);
            keep_under_heading(ruling, &format!("{above}{}", beside.trim_start()));
        }
        (None, None) => {}
    }
}

fn text_of(decoration: Option<&RawString>) -> String {
    decoration.and_then(RawString::as_str).unwrap_or_default().into()
}

fn keep_under_heading(ruling: &mut Item, remarks: &str) {
    let Some(table) = ruling.as_table_mut().filter(|_| remarks.contains('#')) else { return };
    let heading = text_of(table.decor().suffix());
    table.decor_mut().set_suffix(format!("{heading}\n{}", remarks.trim()));
    table.set_dotted(false);
    table.set_implicit(false);
}
