//! CSV in which every cell stays text.

use anyhow::Result;
use snake_core::printable;

/// A spreadsheet runs a cell that starts with one of these.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// One row, with its line end.
pub fn csv_line(cells: &[impl AsRef<str>]) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.iter().map(|cell| as_text(cell.as_ref())))?;
    Ok(writer.into_inner()?)
}

/// Puts an apostrophe before whatever a spreadsheet could take for a formula. In some countries it
/// starts a new cell at each semicolon.
fn as_text(cell: &str) -> String {
    let disarm = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    printable(cell).split(';').map(disarm).collect::<Vec<_>>().join(";")
}
