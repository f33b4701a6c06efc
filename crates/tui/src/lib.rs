//! The screens of `snake-tui`. Only [`terminal`] has a terminal or a clock: to the rest, events and
//! ticks are arguments.
//!
//! This library is here for the program's own tests and benchmarks. It is not a stable interface.
mod app;
mod arguments;
mod bot_game;
mod daily;
mod saves;
mod screens;
mod settings;
pub mod terminal;
mod widgets;

pub use app::{App, Surroundings};
pub use arguments::Arguments;
