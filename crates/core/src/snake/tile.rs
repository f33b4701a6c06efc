/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Nothing.
    Empty,
    /// A blocked cell.
    Wall,
    /// The snake, behind its head.
    Body,
    /// The snake's head.
    Head,
    /// The food now showing.
    Food,
    /// The cell where the game was lost.
    Crash,
}
