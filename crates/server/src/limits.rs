//! Every limit that the server sets.

use std::time::Duration;

use snake_core::grouped;

use crate::problem::Problem;

pub(crate) const BODY_MIB: usize = 4;
pub(crate) const MESSAGE_BYTES: usize = 1024;
pub(crate) const MESSAGES_A_SECOND: u32 = 120;
pub(crate) const CONNECTIONS: usize = 4096;
pub(crate) const SOCKETS: usize = 2048;
pub(crate) const AUTOPILOTS: usize = 8;
pub(crate) const GAMES_IN_MEMORY: usize = 10_000;

pub(crate) const WALLS: Limit = Limit(10_000, "walls");
pub(crate) const LISTED_FOOD: Limit = Limit(10_000, "listed food");
pub(crate) const MOVES_A_REQUEST: Limit = Limit(100_000, "moves in one request");
pub(crate) const MOVES_A_GAME: Limit = Limit(1_000_000, "moves in one game");
pub(crate) const TRACE_STEPS: Limit = Limit(100_000, "steps in a trace");
pub(crate) const WORK: Limit = Limit(50_000_000, "jumps for BFS or DFS to try");
pub(crate) const NAME: Limit = Limit(32, "characters in a player's name");
pub(crate) const PAGE: Limit = Limit(100, "scores on a page");

/// To send the headers, and again to send the body.
pub(crate) const SLOW_REQUEST: Duration = Duration::from_secs(10);
/// For a WebSocket to answer a ping or take a message.
pub(crate) const SILENT_SOCKET: Duration = Duration::from_secs(15);
/// Before a game leaves memory.
pub(crate) const IDLE: Duration = Duration::from_secs(5 * 60);
/// Before an unfinished game is deleted.
pub(crate) const ABANDONED: Duration = Duration::from_secs(7 * 24 * 60 * 60);
pub(crate) const SHUTDOWN: Duration = Duration::from_secs(5);

/// The most of something, and what it is called.
#[derive(Clone, Copy)]
pub(crate) struct Limit(pub(crate) usize, &'static str);

impl Limit {
    pub(crate) fn check(self, amount: usize) -> Result<(), Problem> {
        let Self(most, what) = self;
        match amount <= most {
            true => Ok(()),
            false => {
                Err(Problem::invalid(format!("the limit on {what} is {}", grouped(most as u64))))
            }
        }
    }
}
