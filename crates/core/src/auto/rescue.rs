//! The last position of a lost game that is worth playing on from.

use super::{AgentKind, Autopilot, Autoplay, Outcome};
use crate::snake::{Game, Record};

/// An agent that lasts this long, or for its board's stall, has left the danger behind.
const MOST_MOVES: u64 = 2000;
/// Each of this many positions before the end is tried, and then ever fewer.
const EVERY_MOVE_FOR: usize = 32;

impl Record {
    /// The last position from which a built-in agent is seen to survive. It is before any crash, and
    /// before a stall's loop.
    pub fn last_chance(&self) -> usize {
        let sealed = self.sealed_after().map(|sealed| sealed.saturating_sub(1));
        let loop_start = self.loop_start();
        let latest = sealed.or(loop_start).or(self.last_playable()).unwrap_or(0);
        let kinds = [AgentKind::Greedy, AgentKind::Planner];
        let pilots = kinds.map(|kind| Autopilot::new(kind, &self.board).ok());
        let is_unfinished = !self.finish().is_over() && loop_start.is_none();
        if is_unfinished || pilots.iter().all(Option::is_none) {
            return latest;
        }
        let mut back = 0;
        while back < latest {
            let game = self.cut(latest - back).finish();
            if pilots.iter().flatten().any(|pilot| survives(pilot, game.clone())) {
                return latest - back;
            }
            back += 1 + back / EVERY_MOVE_FOR;
        }
        0
    }
}

fn survives(pilot: &Autopilot, game: Game) -> bool {
    let (score, moves) = (game.score(), game.board().stall_moves().min(MOST_MOVES));
    let mut play = Autoplay::new(game, pilot.agent());
    play.by_ref().take(moves as usize).for_each(drop);
    match play.outcome() {
        Some(outcome) => outcome == Outcome::Won,
        None => play.game().score() > score,
    }
}
