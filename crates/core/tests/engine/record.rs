//! The record format, as it was released.

use snake_core::snake::Status;

use crate::text::read_case;

#[test]
fn a_version_1_record_opens_and_is_written_the_same() {
    let text = include_str!("../fixtures/version-1/record.json");
    let record = read_case(text).unwrap();
    assert_eq!(read_case(&format!("A saved game\n{text}")).unwrap(), record);
    assert_eq!(serde_json::to_string(&record).unwrap(), text.trim_end());
    let mut game = record.start();
    let scores: Vec<i64> = game.scores(&record.moves).collect();
    assert_eq!(scores, [0, 1, 1, 2, 3, 3, 3, 4, 5, 5, 6, 6, 6, 6, 6, 7, 7, 8, 9, 10]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_record_that_cannot_be_played_is_refused() {
    let faults = [
        (r#""version":2,"board":"3x2""#, "newer release"),
        (r#""version":0,"width":3,"height":2,"food":[],"moves":"""#, "start at 1"),
        (r#""width":0,"height":2,"food":[],"moves":"""#, "width must be"),
        (r#""width":3,"height":2,"walls":[[0,0]],"food":[],"moves":"""#, "where the snake starts"),
        (r#""width":3,"height":2,"moves":"""#, "has no food"),
        (r#""width":3,"height":2,"food":[],"moves":"RX""#, "`X` is not U, D, L or R"),
    ];
    for (fields, cause) in faults {
        let error = read_case(&format!("{{{fields}}}")).unwrap_err();
        assert!(error.to_string().contains(cause), "{fields}: {error}");
    }
}

#[test]
fn a_record_may_have_the_most_moves_and_no_more() {
    let read = |moves: usize| {
        let text = format!(r#"{{"width":1,"height":1,"seed":1,"moves":"{}"}}"#, "R".repeat(moves));
        read_case(&text).map(|record| record.moves.len()).map_err(|error| error.cause)
    };
    assert_eq!(read(20_000_000), Ok(20_000_000));
    assert_eq!(read(20_000_001), Err("too many moves: the limit is 20,000,000".into()));
}
