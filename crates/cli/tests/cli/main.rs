//! The real program, driven as a script or a person would.

#[cfg(unix)]
mod class;
mod commands;
#[cfg(unix)]
mod judge;
mod program;
