//! Boards, cells and speeds as columns. Each board is kept once, however many games use it.

use rusqlite::{Connection, OptionalExtension, params};
use snake_core::snake::{Board, Cell, Speed};

use crate::Cause;

pub(crate) fn cells_json(cells: &[Cell]) -> Result<String, Cause> {
    Ok(serde_json::to_string(cells).map_err(std::io::Error::from)?)
}

pub(crate) fn parse_cells(json: &str) -> Result<Vec<Cell>, Cause> {
    serde_json::from_str(json).map_err(Cause::damaged)
}

pub(crate) fn parse_speed(name: Option<String>) -> Result<Option<Speed>, Cause> {
    name.map(|name| name.parse().map_err(Cause::damaged)).transpose()
}

pub(crate) fn load(database: &Connection, id: i64) -> Result<Board, Cause> {
    let sql = "SELECT width, height, wrap, walls FROM boards WHERE id = ?";
    let (width, height, wrap, walls): (u32, u32, bool, String) =
        database.prepare_cached(sql)?.query_one([id], |row| row.try_into())?;
    let board = Board::new(width, height).map_err(Cause::damaged)?;
    board.with_wrap(wrap).with_walls(parse_cells(&walls)?).map_err(Cause::damaged)
}

pub(crate) fn find(database: &Connection, board: &Board) -> Result<Option<i64>, Cause> {
    let sql = "SELECT id FROM boards WHERE (width, height, wrap, walls) = (?, ?, ?, ?)";
    let values = params![board.width(), board.height(), board.wraps(), cells_json(board.walls())?];
    Ok(database.prepare_cached(sql)?.query_one(values, |row| row.get(0)).optional()?)
}

pub(crate) fn find_or_add(database: &Connection, board: &Board) -> Result<i64, Cause> {
    if let Some(id) = find(database, board)? {
        return Ok(id);
    }
    let sql = "INSERT INTO boards (width, height, wrap, walls) VALUES (?, ?, ?, ?)";
    let values = params![board.width(), board.height(), board.wraps(), cells_json(board.walls())?];
    Ok(database.prepare_cached(sql)?.insert(values)?)
}
