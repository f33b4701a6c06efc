use alloc::format;
use alloc::string::String;

use super::svg::{Area, GREEN, INK, LINE, Point, RED, SOFT, Sample, Sheet, WHITE};
use crate::snake::{Cell, Game, Record, Replay, Tile, Viewport};

/// A board with a longer side than this is cropped around the head.
const MOST_CELLS: u16 = 32;
const LARGEST_CELL: f32 = 64.0;
const BODY: &str = "#58b37b";

/// The moves of `record` as an SVG. A long game is sampled, and the sheet says so.
pub fn snake_sheet(record: &Record) -> String {
    let end = record.finish();
    let sample = Sample::of(end.turn() as usize + 1);
    let mut legend = String::from("Dark green: the head. Red: food. A cell is [row,column].");
    if record.board.width().max(record.board.height()) > MOST_CELLS {
        legend += " The board is cropped around the head.";
    }
    let title = format!("Snake on {}: score {}", record.board, end.score());
    let mut sheet = Sheet::new(&title, &legend, &sample, 4);
    let mut replay = Replay::new(record.clone());
    for position in sample.indices {
        replay.seek(position);
        let caption = match position {
            0 => replay.caption(),
            _ => format!("{position}. {} Returns {}.", replay.caption(), replay.game().returned()),
        };
        let area = sheet.panel(&caption, 3);
        draw_game(&mut sheet, replay.game(), &Grid::new(replay.game(), area));
    }
    sheet.finish()
}

/// The cells that are shown, and where they go.
struct Grid {
    viewport: Viewport,
    area: Area,
    side: f32,
}

impl Grid {
    fn new(game: &Game, room: Area) -> Self {
        let viewport = Viewport::around(game.board(), game.head(), MOST_CELLS, MOST_CELLS);
        let (columns, rows) = (viewport.columns.len() as f32, viewport.rows.len() as f32);
        let side = (room.width / columns).min(room.height / rows).min(LARGEST_CELL);
        let (width, height) = (side * columns, side * rows);
        let (x, y) = (room.x + (room.width - width) / 2.0, room.y + (room.height - height) / 2.0);
        Self { viewport, area: Area { x, y, width, height }, side }
    }

    fn centre(&self, cell: Cell) -> Point {
        let offset = |index: u16, first: u16| self.side * (f32::from(index - first) + 0.5);
        Point {
            x: self.area.x + offset(cell.column, self.viewport.columns.start),
            y: self.area.y + offset(cell.row, self.viewport.rows.start),
        }
    }

    fn lines(&self) -> String {
        let Area { x, y, width, height } = self.area;
        let mut lines = String::new();
        for column in 1..self.viewport.columns.len() {
            lines += &format!("M{:.1} {y:.1}v{height:.1}", x + self.side * column as f32);
        }
        for row in 1..self.viewport.rows.len() {
            lines += &format!("M{x:.1} {:.1}h{width:.1}", y + self.side * row as f32);
        }
        lines
    }

    /// A line through the body, broken where it wraps or leaves the picture.
    fn body(&self, game: &Game) -> String {
        let mut line = String::new();
        let mut before: Option<Cell> = None;
        for cell in game.body() {
            if !self.viewport.contains(cell) {
                before = None;
                continue;
            }
            let is_joined = before.is_some_and(|before| {
                before.row.abs_diff(cell.row) + before.column.abs_diff(cell.column) == 1
            });
            let Point { x, y } = self.centre(cell);
            if !is_joined {
                line += &format!("M{x:.1} {y:.1}");
            }
            line += &format!("L{x:.1} {y:.1}");
            before = Some(cell);
        }
        line
    }
}

fn draw_game(sheet: &mut Sheet, game: &Game, grid: &Grid) {
    let side = grid.side;
    sheet.rectangle(grid.area, WHITE, SOFT);
    sheet.path(&grid.lines(), 0.5, LINE);
    sheet.path(&grid.body(game), 0.6 * side, BODY);
    for row in grid.viewport.rows.clone() {
        for column in grid.viewport.columns.clone() {
            let cell = Cell::new(row, column);
            let Point { x, y } = grid.centre(cell);
            if game.board().is_wall(cell) {
                let area = Area { x: x - side / 2.0, y: y - side / 2.0, width: side, height: side };
                sheet.rectangle(area, SOFT, "none");
            } else if game.tile(cell) == Tile::Food {
                sheet.dot(Point { x, y }, 0.3 * side, RED);
            }
        }
    }
    sheet.dot(grid.centre(game.head()), 0.42 * side, GREEN);
    if let Some(crash) = game.status().crash()
        && grid.viewport.contains(crash.cell)
    {
        let Point { x, y } = grid.centre(crash.cell);
        let arm = 0.5 * side;
        let (left, top) = (x - arm / 2.0, y - arm / 2.0);
        let cross = format!("M{left:.1} {top:.1}l{arm:.1} {arm:.1}m0 -{arm:.1}l-{arm:.1} {arm:.1}");
        sheet.path(&cross, 0.14 * side, INK);
    }
}
