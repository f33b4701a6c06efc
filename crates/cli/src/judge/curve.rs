//! A solution's growth, drawn beside the best that can be done.

use std::io::{self, Write};

use snake_judge::{Growth, Order, Timing};

use crate::output::{BOLD, DIM, GREEN, YELLOW};

const LONGEST_BAR: usize = 22;

pub(super) fn draw(growth: &Growth, out: &mut dyn Write) -> io::Result<()> {
    let Growth { cost, order, optimal, size, .. } = *growth;
    let style = if order == optimal { GREEN } else { YELLOW };
    let remark = match order {
        Order::Unclear => format!("The times fit no usual curve. The best is {optimal}."),
        Order::Quadratic => format!("That covers O(n × jump) too. The best is {optimal}."),
        Order::Area => format!("It sets up the whole board. The best is {optimal}."),
        _ if order == optimal => "That is the best there is.".into(),
        _ => format!("It grows with the snake. The best is {optimal}."),
    };
    writeln!(out, "\n{BOLD}Growth of {cost}:{BOLD:#} {style}{order}{style:#}. {remark}")?;
    let Some(curve) = slowest(&growth.timings) else { return Ok(()) };

    // The optimal curve is as high as it can be without passing the solution's.
    let work = |point: &Timing| if optimal == Order::Linear { point.size as f64 } else { 1.0 };
    let rate = curve.iter().map(|point| point.seconds / work(point)).fold(f64::MAX, f64::min);
    let longest = curve.iter().map(|point| point.seconds).fold(0.0, f64::max);
    let width = LONGEST_BAR + 12;
    writeln!(out, "{DIM}Timed on {}.{DIM:#}", curve[0].shape)?;
    writeln!(out, "{size:>10}  {:<width$}optimal ({optimal})", "yours")?;
    for point in curve {
        let yours = bar(point.seconds, longest);
        let best = bar(rate * work(point), longest);
        writeln!(out, "{:>10}  {style}{yours:<width$}{style:#}{best}", point.size)?;
    }
    Ok(())
}

/// The curve that takes longest for each unit of its largest size.
pub(super) fn slowest(timings: &[Timing]) -> Option<&[Timing]> {
    let rate = |curve: &[Timing]| curve.last().map_or(0.0, |last| last.seconds / last.size as f64);
    let curves = timings.chunk_by(|one, next| one.shape == next.shape);
    curves.max_by(|one, other| rate(one).total_cmp(&rate(other)))
}

fn bar(seconds: f64, longest: f64) -> String {
    let length = (seconds / longest * LONGEST_BAR as f64).round() as usize;
    format!("|{} {}", "#".repeat(length), duration(seconds))
}

pub(super) fn duration(seconds: f64) -> String {
    match seconds {
        1.0.. => format!("{seconds:.2} s"),
        1e-3.. => format!("{:.1} ms", seconds * 1e3),
        1e-6.. => format!("{:.1} µs", seconds * 1e6),
        _ => format!("{:.0} ns", seconds * 1e9),
    }
}
