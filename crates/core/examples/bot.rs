//! A bot of your own, against the built-in agents: `cargo run -p snake-core --example bot`.

use snake_core::auto::{Agent, AgentKind, Autoplay, View};
use snake_core::snake::{Board, Direction, Game};

/// Takes the safe move that ends nearest the food, and thinks no further.
struct Hungry;

impl Agent for Hungry {
    fn choose(&mut self, view: View) -> Direction {
        let distance = |&way: &Direction| {
            let (next, food) = view.board().neighbour(view.head(), way).zip(view.food())?;
            Some(next.row.abs_diff(food.row) + next.column.abs_diff(food.column))
        };
        let safe = Direction::ALL.into_iter().filter(|&way| view.is_safe(way));
        safe.min_by_key(distance).unwrap_or(Direction::Up)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Board::new(10, 10)?;
    let mut agents: Vec<(&str, Box<dyn Agent + Send>)> = vec![("hungry", Box::new(Hungry))];
    for kind in AgentKind::ALL {
        agents.push((kind.name(), kind.for_board(&board)?));
    }
    for (name, agent) in agents {
        let mut play = Autoplay::new(Game::with_seed(board.clone(), 1), agent);
        let outcome = play.finish();
        println!("{name}: {outcome} with {} in {} moves", play.game().score(), play.game().turn());
    }
    Ok(())
}
