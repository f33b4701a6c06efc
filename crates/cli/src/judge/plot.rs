//! Several solutions' times on one plot. Both its scales are logarithmic, so growth is slope.

use std::collections::BTreeMap;
use std::io::{self, Write};

use snake_core::grouped;
use snake_judge::{Growth, Timing};

use super::curve::{duration, slowest};
use crate::output::{BOLD, DIM};

const COLUMNS: usize = 56;
/// For each power of ten in the time.
const ROWS_A_DECADE: f64 = 3.0;
const LABEL_WIDTH: usize = 9;
/// It joins a solution's timings.
const DOT: char = '·';

pub(super) struct Curve<'a> {
    number: usize,
    pub(super) growth: &'a Growth,
    timings: &'a [Timing],
}

impl<'a> Curve<'a> {
    /// `None` if it was not timed.
    pub(super) fn of(number: usize, growth: &'a Growth) -> Option<Self> {
        Some(Self { number, growth, timings: slowest(&growth.timings)? })
    }
}

/// Rows are counted from a time of one second.
struct Canvas {
    smallest: u64,
    largest: u64,
    rows: BTreeMap<i32, Vec<char>>,
}

impl Canvas {
    fn column_of(&self, timing: &Timing) -> usize {
        let span = (self.largest as f64 / self.smallest as f64).log2().max(1.0);
        ((timing.size as f64 / self.smallest as f64).log2() / span * COLUMNS as f64).round()
            as usize
    }

    fn row(&mut self, height: f64) -> &mut Vec<char> {
        self.rows.entry(height.round() as i32).or_insert_with(|| vec![' '; COLUMNS + 1])
    }

    fn join(&mut self, from: &Timing, to: &Timing) {
        let (left, right) = (self.column_of(from), self.column_of(to));
        for column in (left..right).step_by(2).skip(1) {
            let share = (column - left) as f64 / (right - left) as f64;
            self.row(height_of(from) + share * (height_of(to) - height_of(from)))[column] = DOT;
        }
    }

    /// A number whose place is taken goes after those that are there, as in `1,2`.
    fn label(&mut self, timing: &Timing, number: usize) {
        let start = self.column_of(timing);
        let row = self.row(height_of(timing));
        let taken = row[start..].iter().take_while(|&&mark| ![' ', DOT].contains(&mark)).count();
        let text = if taken == 0 { number.to_string() } else { format!(",{number}") };
        let start = start + taken;
        row.resize(row.len().max(start + text.len()), ' ');
        row.splice(start..start + text.len(), text.chars());
    }
}

fn height_of(timing: &Timing) -> f64 {
    timing.seconds.max(1e-9).log10() * ROWS_A_DECADE
}

/// `curves` are of one cost, and there is at least one.
pub(super) fn draw(curves: &[Curve], out: &mut dyn Write) -> io::Result<()> {
    let sizes = || curves.iter().flat_map(|curve| curve.timings).map(|timing| timing.size);
    let (smallest, largest) = (sizes().min().unwrap_or(1), sizes().max().unwrap_or(1));
    let mut canvas = Canvas { smallest, largest, rows: BTreeMap::new() };
    for pair in curves.iter().flat_map(|curve| curve.timings.windows(2)) {
        canvas.join(&pair[0], &pair[1]);
    }
    for curve in curves {
        for timing in curve.timings {
            canvas.label(timing, curve.number);
        }
    }

    let Growth { cost, size, optimal, .. } = *curves[0].growth;
    writeln!(
        out,
        "\n{BOLD}Growth of {cost}.{BOLD:#} A steeper curve grows faster. The best is {optimal}."
    )?;
    let lowest = canvas.rows.keys().next().copied().unwrap_or(0);
    let highest = canvas.rows.keys().last().copied().unwrap_or(0);
    for height in (lowest..=highest).rev() {
        let decades = f64::from(height) / ROWS_A_DECADE;
        let has_label = decades.fract() == 0.0 || highest - lowest < ROWS_A_DECADE as i32;
        let label = if has_label { duration(10_f64.powf(decades)) } else { String::new() };
        let marks = String::from_iter(canvas.row(height.into()).iter());
        writeln!(out, "{}", format!("{label:>LABEL_WIDTH$} |{marks}").trim_end())?;
    }
    writeln!(out, "{:LABEL_WIDTH$} +{}", "", "-".repeat(COLUMNS + 1))?;
    let (first, last) = (grouped(smallest), grouped(largest));
    let between = COLUMNS + 1 - first.len() - last.len();
    writeln!(out, "{:LABEL_WIDTH$}  {first}{size:^between$}{last}", "")?;
    for Curve { number, timings, .. } in curves {
        writeln!(out, "{DIM}{number:>LABEL_WIDTH$}  was slowest on {}.{DIM:#}", timings[0].shape)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use snake_judge::{Order, Problem};

    use super::*;

    fn growth(power: i32) -> Growth {
        let timing = |size: u64| Timing {
            shape: "ones",
            size,
            seconds: (size as f64 / 100.0).powi(power) / 1000.0,
        };
        let mut growth = Growth::unmeasured(Problem::Jump).remove(0);
        (growth.order, growth.timings) = (Order::Linear, vec![timing(100), timing(1000)]);
        growth
    }

    #[test]
    fn curves_share_the_scales_and_numbers_share_a_place() {
        let (linear, quadratic) = (growth(1), growth(2));
        let mut text = Vec::new();
        draw(&[Curve::of(1, &linear).unwrap(), Curve::of(12, &quadratic).unwrap()], &mut text)
            .unwrap();
        let text = String::from_utf8(text).unwrap();
        let row =
            |label: &str| text.lines().find(|line| line.trim_start().starts_with(label)).unwrap();
        assert!(row("1.0 ms").contains("|1,12"), "{text}");
        assert!(row("10.0 ms").ends_with(" 1") && row("100.0 ms").ends_with(" 12"), "{text}");
    }
}
