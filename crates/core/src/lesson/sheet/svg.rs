//! The slide, its panels and the shapes that go on them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::grouped;

pub(super) const INK: &str = "#1c2620";
pub(super) const SOFT: &str = "#5a675f";
pub(super) const LINE: &str = "#c9c7bb";
pub(super) const GREEN: &str = "#1b7a48";
pub(super) const PALE_GREEN: &str = "#d5ebdd";
pub(super) const GOLD: &str = "#b87400";
pub(super) const RED: &str = "#d23a2c";
pub(super) const WHITE: &str = "#fff";

const SLIDE: Area = Area { x: 0.0, y: 0.0, width: 1280.0, height: 720.0 };
const PANELS: Area = Area { x: 24.0, y: 84.0, width: 1232.0, height: 620.0 };
const MOST_PANELS: usize = 12;
/// The most that a panel's drawing and caption are enlarged, when there are few panels.
const MOST_ZOOM: f32 = 1.8;
const GAP: f32 = 10.0;
const CAPTION_SIZE: f32 = 14.0;
const CAPTION_LINE: f32 = 17.0;
/// Wide enough for the usual sans-serif fonts.
const CAPTION_LETTER: f32 = 7.5;

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

/// The steps that get a panel: all, or some evenly spaced from the first to the last.
pub(super) struct Sample {
    /// Counted from 0.
    pub(super) indices: Vec<usize>,
    steps: usize,
}

impl Sample {
    pub(super) fn of(steps: usize) -> Self {
        let shown = steps.min(MOST_PANELS);
        let gaps = (shown - 1).max(1);
        Self { indices: (0..shown).map(|panel| panel * (steps - 1) / gaps).collect(), steps }
    }

    fn admission(&self) -> String {
        if self.indices.len() == self.steps {
            return String::new();
        }
        format!("A sample: {} of {} steps. ", self.indices.len(), grouped(self.steps as u64))
    }
}

pub(super) struct Sheet {
    svg: String,
    /// That of the panels, before they are enlarged.
    area: Area,
    columns: usize,
    total: usize,
    drawn: usize,
}

impl Sheet {
    pub(super) fn new(title: &str, legend: &str, sample: &Sample, most_columns: usize) -> Self {
        let Area { width, height, .. } = SLIDE;
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" font-family="Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round"><title>{title}</title>"#
        );
        let total = sample.indices.len();
        let columns = (1..most_columns).find(|side| side * side >= total).unwrap_or(most_columns);
        let rows = total.div_ceil(columns);
        let most_rows = MOST_PANELS / most_columns;
        let zoom = (most_columns as f32 / columns as f32)
            .min(most_rows as f32 / rows as f32)
            .min(MOST_ZOOM);
        let area =
            Area { x: 0.0, y: 0.0, width: PANELS.width / zoom, height: PANELS.height / zoom };
        let mut sheet = Self { svg, area, columns, total, drawn: 0 };
        sheet.rectangle(SLIDE, WHITE, "none");
        sheet.text(Point { x: PANELS.x, y: 42.0 }, 26.0, INK, "start", title);
        let subtitle = sample.admission() + legend;
        sheet.text(Point { x: PANELS.x, y: 68.0 }, 15.0, SOFT, "start", &subtitle);
        sheet.svg +=
            &format!(r#"<g transform="translate({} {}) scale({zoom:.3})">"#, PANELS.x, PANELS.y);
        sheet
    }

    /// Draws the next panel and its caption, and returns the room for its picture.
    pub(super) fn panel(&mut self, caption: &str, caption_lines: usize) -> Area {
        let (row, column) = (self.drawn / self.columns, self.drawn % self.columns);
        let in_row = self.columns.min(self.total - row * self.columns);
        let width = (self.area.width + GAP) / in_row as f32;
        let height = (self.area.height + GAP) / self.total.div_ceil(self.columns) as f32;
        let (x, y) = (width * column as f32, height * row as f32);
        self.drawn += 1;
        self.rectangle(Area { x, y, width: width - GAP, height: height - GAP }, "#faf9f5", LINE);

        let width = width - 3.0 * GAP;
        let lines = wrapped(caption, (width / CAPTION_LETTER) as usize);
        for (number, line) in (1..).zip(&lines) {
            let start = Point { x: x + GAP, y: y + 3.0 + CAPTION_LINE * number as f32 };
            self.text(start, CAPTION_SIZE, INK, "start", line);
        }
        let top = GAP + CAPTION_LINE * caption_lines.max(lines.len()) as f32;
        Area { x: x + GAP, y: y + top, width, height: height - top - 1.6 * GAP }
    }

    pub(super) fn rectangle(&mut self, area: Area, fill: &str, stroke: &str) {
        let Area { x, y, width, height } = area;
        self.svg += &format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}" stroke="{stroke}"/>"#
        );
    }

    pub(super) fn dot(&mut self, Point { x, y }: Point, radius: f32, fill: &str) {
        self.svg += &format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}"/>"#);
    }

    pub(super) fn path(&mut self, commands: &str, width: f32, stroke: &str) {
        self.svg += &format!(
            r#"<path d="{commands}" fill="none" stroke="{stroke}" stroke-width="{width:.1}"/>"#
        );
    }

    /// Every text here is numbers and the project's own words, so there is nothing to escape.
    pub(super) fn text(&mut self, at: Point, size: f32, fill: &str, anchor: &str, text: &str) {
        let Point { x, y } = at;
        self.svg += &format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.0}" fill="{fill}" text-anchor="{anchor}">{text}</text>"#
        );
    }

    pub(super) fn finish(self) -> String {
        self.svg + "</g></svg>\n"
    }
}

fn wrapped(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= letters => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}
