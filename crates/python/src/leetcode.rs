//! The two problems, with LeetCode's signatures.

use std::ffi::CString;

use numpy::{Element, PyArray1, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PySequence, PyString};
use snake_core::jump::{Answer, Greedy};
use snake_core::snake::{Cell, Direction, Game, Record};
use snake_core::{grouped, printable, shortened};

use crate::arguments::{invalid, open_board, out_of_range, whole_number, wrong_type};

const MOST_FOOD: usize = 2_000_000;
const MOST_CELLS: usize = 1_000_000_000;
/// The cells that are converted at a time.
const CHUNK: usize = 4096;

/// LeetCode 353. `food` is a list of `[row, column]`, which shows one at a time.
#[pyclass(module = "snake_engine")]
pub(crate) struct SnakeGame(Game);

#[pymethods]
impl SnakeGame {
    #[new]
    fn new(width: &Bound<PyAny>, height: &Bound<PyAny>, food: &Bound<PyAny>) -> PyResult<Self> {
        let board = open_board(width, height)?;
        check_list("food", food, MOST_FOOD)?;
        let mut cells = Vec::new();
        for (index, pair) in food.try_iter()?.take(MOST_FOOD).enumerate() {
            cells.push(cell(&format!("food[{index}]"), &pair?)?);
        }
        let record = Record::new(board, cells, Vec::new());
        if let Some(warning) = record.food_warning() {
            let py = food.py();
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(warning)?, 1)?;
        }
        Ok(Self(record.start()))
    }

    /// Moves "U", "D", "L" or "R". Returns the score, or -1 from the crash on.
    #[pyo3(name = "move")]
    fn make_move(&mut self, direction: &Bound<PyAny>) -> PyResult<i64> {
        let text = direction
            .cast::<PyString>()
            .map_err(|_| wrong_type("direction", "a str", direction))?;
        let text = text.to_cow()?;
        let Some(direction) = text.parse().ok().and_then(Direction::from_letter) else {
            let given = printable(&shortened(&text, 32));
            return Err(invalid(format!("direction must be U, D, L or R, not `{given}`")));
        };
        let _ = self.0.step(direction);
        Ok(self.0.returned())
    }
}

fn cell(name: &str, pair: &Bound<PyAny>) -> PyResult<Cell> {
    if check_list(name, pair, usize::MAX)? != 2 {
        return Err(invalid(format!("{name} must be a row and a column")));
    }
    let part = |index| {
        whole_number(format_args!("{name}[{index}]"), &pair.get_item(index)?, u16::MAX.into())
    };
    Ok(Cell::new(part(0)? as u16, part(1)? as u16))
}

/// Returns its length.
fn check_list(name: &str, value: &Bound<PyAny>, most: usize) -> PyResult<usize> {
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    if is_text
        || !(value.is_instance_of::<PySequence>() || value.is_instance_of::<PyUntypedArray>())
    {
        return Err(wrong_type(name, "a list or an array", value));
    }
    let length = value.len()?;
    if length > most {
        return Err(invalid(format!("{name} is too long: the limit is {}", grouped(most as u64))));
    }
    Ok(length)
}

/// LeetCode 45: the fewest jumps to the last cell, or -1 if there is no way.
#[pyfunction]
pub(crate) fn min_jumps(nums: &Bound<PyAny>) -> PyResult<i64> {
    if let Ok(array) = nums.cast::<PyUntypedArray>()
        && array.ndim() != 1
    {
        return Err(invalid(format!("nums must have one dimension, not {}", array.ndim())));
    }
    check_list("nums", nums, MOST_CELLS)?;
    let typed =
        of_array::<i64>(nums).or_else(|| of_array::<i32>(nums)).or_else(|| of_array::<u32>(nums));
    if let Some(jumps) = typed {
        return jumps;
    }
    let items = nums.try_iter()?.take(MOST_CELLS).enumerate();
    fewest(items.map(|(index, item)| whole_number(format_args!("nums[{index}]"), &item?, u32::MAX)))
}

/// `None` unless `nums` is an array of `T` that can be read in place.
fn of_array<T: Element + Copy + Into<i64>>(nums: &Bound<PyAny>) -> Option<PyResult<i64>> {
    let array = nums.cast::<PyArray1<T>>().ok()?.try_readonly().ok()?;
    Some(fewest(array.as_slice().ok()?.iter().enumerate().map(|(index, &length)| {
        let length: i64 = length.into();
        length.try_into().map_err(|_| out_of_range(format_args!("nums[{index}]"), u32::MAX, length))
    })))
}

fn fewest(lengths: impl Iterator<Item = PyResult<u32>>) -> PyResult<i64> {
    let mut greedy = Greedy::default();
    let mut chunk = Vec::with_capacity(CHUNK);
    for length in lengths {
        chunk.push(length?);
        if chunk.len() == CHUNK {
            greedy.push(&chunk);
            chunk.clear();
        }
    }
    greedy.push(&chunk);
    let jumps =
        greedy.jumps().ok_or_else(|| invalid("nums is empty: it needs at least one cell"))?;
    Ok(Answer::from(jumps).jumps)
}
