use snake_core::jump::{Crossing, Difficulty, min_jumps};
use snake_core::snake::{Board, Cell, Direction, Game, Level, Steering};
use snake_core::text::{read_level, source};

/// The moves made when letters are keys and dots are ticks.
fn steer(food: &[Cell], script: &str) -> String {
    let mut game = Game::with_food(Board::new(9, 9).unwrap().with_wrap(true), food.to_vec());
    let (mut steering, mut made) = (Steering::new(&game), String::new());
    for letter in script.chars() {
        if let Some(direction) = Direction::from_letter(letter) {
            steering.turn(direction, &game);
        } else if let Some(direction) = steering.next_move(&game) {
            game.step(direction).unwrap();
            assert_eq!(game.heading(), Some(direction));
            made.push(direction.letter());
        }
    }
    made
}

#[test]
fn the_turn_queue() {
    let food = [Cell::new(0, 1), Cell::new(0, 2)];
    assert_eq!(steer(&[], "..U.."), "UU", "waits for the first key");
    assert_eq!(steer(&food, "R.DL..."), "RDLL", "two quick turns both happen");
    assert_eq!(steer(&food, "R.RRDDDL.."), "RDL", "repeats are dropped");
    assert_eq!(steer(&food, "R.L.DU.."), "RRDD", "no reversing into the body");
    assert_eq!(steer(&[], "R.L."), "RL", "a lone head may reverse");
    assert_eq!(steer(&food, "RL.."), "RR", "unless it grows first");
    assert_eq!(steer(&[], "DRDR...."), "DRDD", "three at most");
}

#[test]
fn every_level_is_read_and_recognised() {
    for &level in Level::ALL {
        assert_eq!(Level::of(&level.board().with_wrap(true)), Some(level));
    }
    assert_eq!(Level::of(&Board::new(24, 16).unwrap()), None);
}

#[test]
fn a_level_may_be_drawn_in_several_ways() {
    let expected = Board::new(3, 2).unwrap().with_walls(vec![Cell::new(0, 2)]).unwrap();
    for picture in ["..#\n...", "\u{feff}\r\n@.#  \r\n...\r\n\r\n", "  . . #\n  . . .\n"] {
        assert_eq!(read_level(source(picture.as_bytes()), false).as_ref(), Ok(&expected));
    }
    assert_eq!(read_level(source(b"  #\n\n #"), false).unwrap().to_string(), "3×3, 2 walls");
    assert!(read_level(source(b".#."), true).is_ok());
}

#[test]
fn bad_levels_are_refused() {
    let (wide, tall) = (".".repeat(1001), ".\n".repeat(1001));
    let pictures = ["", "#.", ".#.", "...\n..", ".x", ".@", &wide, &tall];
    let errors = pictures
        .map(|picture| read_level(source(picture.as_bytes()), false).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
    assert!(read_level(source(format!("{}\n", &wide[1..]).repeat(1000).as_bytes()), false).is_ok());
}

#[test]
fn hints_make_par_and_leaping_farthest_does_not() {
    for (seed, &difficulty) in (0..600).zip(Difficulty::ALL.iter().cycle()) {
        let mut crossing = Crossing::new(seed, difficulty);
        let mut reckless = crossing.clone();
        while let Some(stone) = crossing.hint() {
            crossing.jump(stone).unwrap();
        }
        assert!(crossing.is_across());
        assert_eq!(Some(crossing.jumps()), min_jumps(crossing.nums()));
        while let Some(stone) = reckless.in_reach().last() {
            reckless.jump(stone).unwrap();
            let left = |from| min_jumps(&reckless.nums()[from..]);
            let after_hint = reckless.hint().and_then(left).map(|jumps| jumps + 1);
            assert!(reckless.is_across() || after_hint == left(stone));
        }
        let made_par = reckless.is_across() && reckless.jumps() == reckless.par();
        assert!(difficulty == Difficulty::Easy || !made_par);
    }
}

#[test]
fn a_seed_gives_the_same_river_in_every_release() {
    let rivers = Difficulty::ALL
        .iter()
        .map(|&difficulty| format!("{:?}", Crossing::new(45, difficulty).nums()));
    insta::assert_snapshot!(rivers.collect::<Vec<_>>().join("\n"));
}
