//! Every limit that the server sets.

use std::time::Duration;

use snake_core::grouped;

use crate::error::ApiError;

const MIB: usize = 1 << 20;

/// The limits on time and on how much the server holds. Tests pass small ones.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Open connections, past which new ones wait.
    pub connections: usize,
    pub sockets: usize,
    pub games: usize,
    /// The bytes of the games and the autopilots in memory.
    pub game_bytes: usize,
    /// The bytes of the large requests in hand, past which more wait.
    pub body_bytes: usize,
    /// The bytes of the large replies that have yet to be read.
    pub reply_bytes: usize,
    /// The size of the database, past which new games are refused.
    pub data_mib: u32,
    /// To send the headers, and again to send the body.
    pub slow_request: Duration,
    /// For an open connection to start its next request.
    pub keep_alive: Duration,
    /// For a client to take any more of a reply or a message, or to answer a ping.
    pub silent_client: Duration,
    /// Before a game leaves memory.
    pub idle_game: Duration,
    /// Before an unfinished game is deleted.
    pub abandoned_game: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 4096,
            sockets: 2048,
            games: 10_000,
            game_bytes: 128 * MIB,
            body_bytes: 64 * MIB,
            reply_bytes: 128 * MIB,
            data_mib: 4096,
            slow_request: Duration::from_secs(10),
            keep_alive: Duration::from_secs(90),
            silent_client: Duration::from_secs(15),
            idle_game: Duration::from_secs(5 * 60),
            abandoned_game: Duration::from_secs(7 * 24 * 60 * 60),
        }
    }
}

pub(crate) const BODY_BYTES: usize = 4 * MIB;
pub(crate) const CHEAP_BODIES_BYTES: usize = 16 * MIB;
/// Each connection may have a buffer of this size.
pub(crate) const HEADER_BYTES: usize = 32 << 10;
pub(crate) const MESSAGE_BYTES: usize = 1024;
pub(crate) const MESSAGES_A_SECOND: u32 = 120;
pub(crate) const SHUTDOWN: Duration = Duration::from_secs(5);

pub(crate) const WALLS: Limit = Limit::new(10_000, "walls");
pub(crate) const LISTED_FOOD: Limit = Limit::new(10_000, "listed food");
pub(crate) const MOVES_A_REQUEST: Limit = Limit::new(100_000, "moves in one request");
pub(crate) const MOVES_A_GAME: Limit = Limit::new(1_000_000, "moves in one game");
pub(crate) const TRACE_STEPS: Limit = Limit::new(100_000, "steps in a trace");
pub(crate) const WORK: Limit = Limit::new(50_000_000, "jumps for BFS or DFS to try");
pub(crate) const NAME: Limit = Limit::new(32, "characters in a player's name");
pub(crate) const PAGE: Limit = Limit::new(100, "scores on a page");
pub(crate) const TABLES_A_PAGE: usize = 100;

/// The most of something that a request may ask for.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub(crate) most: usize,
    what: &'static str,
}

impl Limit {
    const fn new(most: usize, what: &'static str) -> Self {
        Self { most, what }
    }

    pub(crate) fn check(self, amount: usize) -> Result<(), ApiError> {
        if amount > self.most {
            let most = grouped(self.most as u64);
            return Err(ApiError::invalid(format!("the limit on {} is {most}", self.what)));
        }
        Ok(())
    }
}
