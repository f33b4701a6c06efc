//! A handout: some steps of a lesson, captioned, on one SVG in the shape of a slide.

mod jump;
mod snake;
mod svg;

pub use jump::jump_sheet;
pub use snake::snake_sheet;
