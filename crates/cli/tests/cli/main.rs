//! The real program, driven as a script or a person would.

mod commands;
mod program;
