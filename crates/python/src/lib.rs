//! `snake_engine._native`. The rules are `core`'s, and Gymnasium's side is in `python/`.

mod arguments;
mod batch;
mod episode;
mod leetcode;
mod single;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::arguments::Arena;
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::leetcode::{SnakeGame, min_jumps};
    #[pymodule_export]
    use crate::single::Single;
}
