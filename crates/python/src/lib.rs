//! `snake_engine._native`. The rules are `core`'s, and Gymnasium's side is in `python/`.

mod agents;
mod arguments;
mod batch;
mod episode;
mod history;
mod leetcode;
mod observe;
mod rules;
mod single;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::leetcode::{SnakeGame, min_jumps};
    #[pymodule_export]
    use crate::{agents::play_agents, arguments::Arena, batch::Batch, single::Single};
}
