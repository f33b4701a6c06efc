//! The HTTP API and the page, given a listener and a folder.
//!
//! This library is here for the program's own tests. It is not a stable interface.
mod budget;
mod compress;
mod connections;
mod database;
mod error;
mod expiry;
mod games;
mod guard;
mod limits;
mod messages;
mod origin;
mod pace;
mod reply;
mod request;
mod routes;
mod running;
mod serve;
mod server;
mod wire;
mod workers;

pub use limits::Limits;
pub use origin::PublicUrl;
pub use serve::serve;
pub use server::{Server, Settings};
