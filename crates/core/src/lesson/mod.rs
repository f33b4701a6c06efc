//! What a learner is shown beside the picture: the code, its variables, the race and a handout.
//!
//! ```
//! use snake_core::jump::{Algorithm, Trace};
//! use snake_core::lesson::Focus;
//!
//! let mut trace = Trace::new(vec![2, 3, 1, 1, 4], Algorithm::Greedy)?;
//! trace.seek(1);
//! let focus = Focus::of_trace(&trace).unwrap();
//! assert_eq!(focus.text().trim(), "farthest = max(farthest, reach)");
//! # Ok::<(), snake_core::jump::SolveError>(())
//! ```

mod code;
mod json;
mod jump;
mod race;
mod sheet;
mod snake;

pub use code::{Focus, Variable};
pub use json::{JumpLesson, SnakeLesson};
pub use jump::jump_code;
pub use race::{Runner, race};
pub use sheet::{jump_sheet, snake_sheet};
pub use snake::{SNAKE_CODE, stages};
