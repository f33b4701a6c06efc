//! The planner's slowest single decision in twenty games on 30×30, as JSON.

use std::time::Instant;

use snake_core::auto::{AgentKind, Autoplay};
use snake_core::snake::{Board, Game};

fn main() {
    let (board, mut slowest) = (Board::new(30, 30).unwrap(), 0.0f64);
    for seed in 0..20 {
        let mut play = Autoplay::new(
            Game::with_seed(board.clone(), seed),
            AgentKind::Planner.for_board(&board).unwrap(),
        );
        while let (started, Some(_)) = (Instant::now(), play.next()) {
            slowest = slowest.max(started.elapsed().as_secs_f64() * 1000.0);
        }
    }
    println!("{}", serde_json::json!({"slowest_ms": slowest}));
}
