//! Ways in which a solution may keep its snake, and reading the cells out of each.

use std::collections::BTreeSet;

use snake_core::snake::Board;

use super::run::{Stop, value_in};
use super::steps::Variable;
use super::value::{Container, Kind, Value};
use crate::language::outline::regex;

/// Each is a row and a column, which a wrong solution may have put off the board.
pub(super) type Cells = BTreeSet<[i64; 2]>;

/// What people multiply a row by, if not a side of the board.
const USUAL_BASES: [i64; 9] =
    [100, 1000, 10_000, 10_001, 100_000, 1_000_000, 1 << 14, 1 << 16, 1 << 32];
const MOST_MARKS: usize = 4;

/// A guess at how one variable holds the body.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub(super) path: String,
    pub(super) form: Form,
    /// For a list that has room to spare.
    pub(super) length: Option<Length>,
    is_column_first: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Form {
    /// Each item holds two numbers, as a list, an object or a string.
    Pairs,
    /// Each item is one number, such as `row * width + column`.
    Packed(Base),
    /// The items are rows, and this other list has the columns.
    Beside(String),
    /// The items are a row, a column, a row and so on.
    Alternating,
    /// Rows of marks, with a border this wide.
    Grid { mark: Mark, border: usize },
    /// The same rows, end to end.
    FlatGrid(Mark),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Base {
    Width,
    Height,
    Fixed(i64),
}

#[derive(Clone, Debug)]
pub(super) enum Mark {
    Snake(String),
    Empty(String),
}

/// The items in use are this variable's value, plus `more`.
#[derive(Clone, Debug)]
pub(super) struct Length {
    path: String,
    more: i64,
}

impl Length {
    pub(super) fn value(&self, paths: &[Variable<&Value>]) -> Option<usize> {
        value_in(paths, &self.path)?.integer()?.checked_add(self.more)?.try_into().ok()
    }
}

impl Mark {
    /// Both meanings of each value in a grid.
    fn all_in(grid: &Container) -> Vec<Self> {
        let mut values = BTreeSet::new();
        for item in &grid.items {
            let row = item.container().map_or(std::slice::from_ref(item), |row| &row.items);
            values.extend(row.iter().flat_map(Value::plain));
        }
        let both = |value: &str| [Self::Snake(value.into()), Self::Empty(value.into())];
        if values.len() > MOST_MARKS {
            Vec::new()
        } else {
            values.into_iter().flat_map(both).collect()
        }
    }

    fn is_snake(&self, value: &Value) -> Option<bool> {
        let value = value.plain().filter(|&text| text != "?")?;
        Some(match self {
            Self::Snake(mark) => value == mark,
            Self::Empty(mark) => value != mark,
        })
    }
}

impl Reading {
    pub(super) fn name(&self) -> String {
        match &self.form {
            Form::Beside(other) => format!("{} and {other}", self.path),
            _ => self.path.clone(),
        }
    }

    /// Every guess that the variables at `stop` allow, the plainest first.
    pub(super) fn all_at(stop: &Stop) -> Vec<Self> {
        let paths = stop.paths();
        let is_list =
            |it: &&Variable<&Value>| it.value.container().is_some_and(|it| it.kind == Kind::List);
        let mut lengths = vec![None];
        for Variable { name, .. } in paths.iter().filter(|it| it.value.integer().is_some()) {
            lengths.extend([0, 1].map(|more| Some(Length { path: name.clone(), more })));
        }
        let mut readings = Vec::new();
        for Variable { name, value } in &paths {
            let Some(container) = value.container() else { continue };
            let mut add = |form: Form, length: &Option<Length>| {
                for is_column_first in [false, true] {
                    let (path, form, length) = (name.clone(), form.clone(), length.clone());
                    readings.push(Self { path, form, length, is_column_first });
                }
            };
            let bases = [Base::Width, Base::Height].into_iter().chain(USUAL_BASES.map(Base::Fixed));
            let mut forms = vec![Form::Pairs, Form::Alternating];
            forms.extend(bases.map(Form::Packed));
            let others = paths.iter().filter(is_list).filter(|other| other.name != *name);
            forms.extend(others.map(|other| Form::Beside(other.name.clone())));
            let has_spare_room = container.kind == Kind::List && container.items.len() > 1;
            for length in &lengths[..if has_spare_room { lengths.len() } else { 1 }] {
                for form in &forms {
                    add(form.clone(), length);
                }
            }
            for mark in Mark::all_in(container) {
                add(Form::Grid { mark: mark.clone(), border: 0 }, &None);
                add(Form::Grid { mark: mark.clone(), border: 1 }, &None);
                add(Form::FlatGrid(mark), &None);
            }
        }
        readings
    }

    /// `None` if the variable is out of sight, is not all shown, or is not of this form.
    pub(super) fn cells(&self, paths: &[Variable<&Value>], board: &Board) -> Option<Cells> {
        let own = value_in(paths, &self.path)?.container()?;
        let used = match &self.length {
            Some(length) => Some(length.value(paths)?),
            None => None,
        };
        let singles = |list: &Container, used: Option<usize>| -> Option<Vec<i64>> {
            items_in_use(list, used)?.into_iter().map(Value::integer).collect()
        };
        let mut sides = [board.height(), board.width()].map(usize::from);
        if self.is_column_first {
            sides.reverse();
        }
        let pairs: Vec<[i64; 2]> = match &self.form {
            Form::Pairs => items_in_use(own, used)?.into_iter().map(pair).collect::<Option<_>>()?,
            Form::Packed(base) => {
                let base = match *base {
                    Base::Width => board.width().into(),
                    Base::Height => board.height().into(),
                    Base::Fixed(base) => base,
                };
                singles(own, used)?
                    .iter()
                    .map(|key| [key.div_euclid(base), key.rem_euclid(base)])
                    .collect()
            }
            Form::Beside(other) => {
                let (rows, columns) =
                    (singles(own, used)?, singles(value_in(paths, other)?.container()?, used)?);
                (rows.len() == columns.len())
                    .then(|| rows.into_iter().zip(columns).map(Into::into).collect())?
            }
            Form::Alternating => {
                let numbers = singles(own, used.map(|cells| cells.saturating_mul(2)))?;
                numbers.chunks(2).map(|two| two.try_into().ok()).collect::<Option<_>>()?
            }
            Form::Grid { mark, border } => marked(sides, mark, |first, second| {
                own.items.get(first + border)?.container()?.items.get(second + border)
            })?,
            Form::FlatGrid(mark) => {
                marked(sides, mark, |first, second| own.items.get(first * sides[1] + second))?
            }
        };
        let row_first = |[first, second]: [i64; 2]| {
            if self.is_column_first { [second, first] } else { [first, second] }
        };
        Some(pairs.into_iter().map(row_first).collect())
    }
}

/// For a map, they are its keys, but for those that it says are free.
fn items_in_use(container: &Container, used: Option<usize>) -> Option<Vec<&Value>> {
    if let Some(used) = used {
        return Some(container.items.get(..used)?.iter().collect());
    }
    if !container.is_whole() {
        return None;
    }
    if container.keys.is_none() {
        return Some(container.items.iter().collect());
    }
    let is_free = |item: &Value| matches!(item.plain(), Some("false" | "False" | "0"));
    Some(container.entries().filter(|(_, item)| !is_free(item)).map(|(key, _)| key).collect())
}

fn pair(item: &Value) -> Option<[i64; 2]> {
    let numbers: Option<Vec<i64>> = match item {
        Value::Container(pair) => pair.items.iter().map(Value::integer).collect(),
        Value::Plain(text) => {
            // In `1-2` the dash only parts them.
            let found = regex(r"^\D*?(-?\d+)[^\d.]+?(-?\d+)\D*$").captures(text)?;
            [&found[1], &found[2]].iter().map(|number| number.parse().ok()).collect()
        }
    };
    numbers?.try_into().ok()
}

fn marked<'a>(
    sides: [usize; 2],
    mark: &Mark,
    at: impl Fn(usize, usize) -> Option<&'a Value>,
) -> Option<Vec<[i64; 2]>> {
    let mut cells = Vec::new();
    for first in 0..sides[0] {
        for second in 0..sides[1] {
            if mark.is_snake(at(first, second)?)? {
                cells.push([first as i64, second as i64]);
            }
        }
    }
    Some(cells)
}
