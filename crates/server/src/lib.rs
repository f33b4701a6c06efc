//! The HTTP API and the page, given a listener and a folder.
//!
//! This library is here for the program's own tests. It is not a stable interface.
#![doc(hidden)]

mod compress;
mod connections;
mod database;
mod expiry;
mod games;
mod guard;
mod limits;
mod messages;
mod origin;
mod problem;
mod reply;
mod request;
mod room;
mod routes;
mod running;
mod serve;
mod server;
mod stream;
mod wire;
mod workers;

pub use limits::Limits;
pub use origin::Origin;
pub use serve::serve;
pub use server::{Server, Settings};
