//! Any level that is read can be played.
#![no_main]

use snake_core::snake::Game;
use snake_core::text::{read_level, source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match read_level(source(bytes), bytes.len().is_multiple_of(2)) {
        Ok(board) => {
            let food = Game::with_seed(board.clone(), 0).food();
            assert!(food.is_none_or(|food| board.contains(food) && !board.is_wall(food)));
        }
        Err(error) => assert!(error.excerpt.get(error.span).is_some()),
    }
});
