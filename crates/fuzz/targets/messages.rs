//! WebSocket messages, one a line, parsed as the server does and fed to the turn queue.
#![no_main]

#[expect(dead_code)]
#[path = "../../server/src/messages.rs"]
mod messages;

use messages::{Advance, Command};
use snake_core::snake::{Board, Game, Steering};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut game = Game::with_seed(Board::new(3, 3).unwrap().with_wrap(true), 0);
    let mut steering = Steering::new(&game);
    for message in bytes.split(|&byte| byte == b'\n') {
        let command = serde_json::from_slice(message);
        assert!(
            command.is_err()
                || serde_json::from_slice::<Advance>(message).is_err()
                || message.trim_ascii().starts_with(b"[")
        );
        if let Ok(Command::Turn { direction }) = command {
            steering.turn(direction, &game);
        } else if let Some(direction) = steering.next_move(&game).filter(|_| !game.is_over()) {
            assert!(game.score() == 0 || game.heading() != Some(direction.opposite()));
            let _ = game.step(direction);
        }
    }
});
