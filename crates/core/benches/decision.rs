//! The planner's slowest single decision in twenty games on 30×30, and its slowest search for the
//! tour of a level, as JSON.

use std::time::Instant;

use snake_core::auto::{AgentKind, Autoplay};
use snake_core::snake::{Board, Game, Level};

fn main() {
    let board = Board::new(30, 30).unwrap();
    let mut slowest = 0.0f64;
    for seed in 0..20 {
        let agent = AgentKind::Planner.for_board(&board).unwrap();
        let mut play = Autoplay::new(Game::with_seed(board.clone(), seed), agent);
        while play.outcome().is_none() {
            let started = Instant::now();
            play.next();
            slowest = slowest.max(started.elapsed().as_secs_f64() * 1000.0);
        }
    }
    let mut tour = 0.0f64;
    for level in Level::ALL {
        let started = Instant::now();
        AgentKind::Planner.for_board(&level.board()).unwrap();
        tour = tour.max(started.elapsed().as_secs_f64() * 1000.0);
    }
    println!("{}", serde_json::json!({"slowest_ms": slowest, "tour_ms": tour}));
}
