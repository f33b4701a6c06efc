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

impl Tile {
    /// The character that stands for this tile in plain text.
    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Wall => '#',
            Self::Body => 'o',
            Self::Head => '@',
            Self::Food => '*',
            Self::Crash => 'X',
        }
    }
}
