//! What is chosen in notes and code, and what is said to be passed over.

use std::fmt::Write;

use snake_core::text::{ErrorKind, Reading, read_any};

fn report(text: &str, line: Option<u64>) -> String {
    let Reading { cases, passed_over } = match read_any(text, line) {
        Ok(reading) => reading,
        Err(error) => return format!("  => refused: {error}\n"),
    };
    let mut report = String::new();
    for case in cases {
        match case.mention {
            Some(mention) => writeln!(report, "  => read {mention}").unwrap(),
            None => writeln!(report, "  => read the whole text").unwrap(),
        }
        for warning in case.warnings {
            writeln!(report, "  => warning: {warning}").unwrap();
        }
    }
    for mention in passed_over {
        writeln!(report, "  => passed over {mention}").unwrap();
    }
    report
}

fn reports(fixture: &str) -> String {
    let mut all = String::new();
    for sample in fixture.trim_end().split("\n---\n") {
        writeln!(all, "{sample}\n{}", report(sample, None)).unwrap();
    }
    all
}

#[test]
fn notes_on_jumps() {
    insta::assert_snapshot!(reports(include_str!("../fixtures/jump-notes.txt")));
}

#[test]
fn notes_on_snakes() {
    insta::assert_snapshot!(reports(include_str!("../fixtures/snake-notes.txt")));
}

#[test]
fn a_list_that_was_passed_over_is_read_by_its_line() {
    let text = "nums = [1,2,1] and not [4,4]\nEdge case: [0] takes no jump\nNothing here\n";
    assert_eq!(report(text, Some(1)), "  => read [4,4] on line 1\n");
    assert_eq!(report(text, Some(2)), "  => read [0] on line 2\n");
    assert_eq!(report("[1,0]\n[2,0,0]\n", Some(2)), "  => read [2,0,0] on line 2\n");
    for line in [3, 99] {
        let error = read_any(text, Some(line)).unwrap_err();
        assert_eq!(error.cause, format!("no case starts on line {line}"));
    }
}

#[test]
fn a_text_of_nothing_but_cases_gives_each_even_if_it_is_repeated() {
    let record = "{\"width\":3,\"height\":2,\"food\":[],\"moves\":\"R\"}\n";
    for case in ["[1,0]\n", "{\"nums\":[1,0]}\n", record, "[[3,2,[]],[\"R\"]]\n"] {
        assert_eq!(read_any(&case.repeat(3), None).unwrap().cases.len(), 3, "{case}");
        assert_eq!(
            read_any(&format!("Try these:\n{}", case.repeat(3)), None).unwrap().cases.len(),
            1
        );
    }
}

#[test]
fn a_long_list_of_food_may_not_be_used_without_end() {
    let food = format!("food = [{}]\n", "[0,1],".repeat(10_000));
    let games = |games| food.clone() + &"g = SnakeGame(3, 2, food)\ng.move('R')\n".repeat(games);
    assert!(read_any(&games(10), None).is_ok());
    let error = read_any(&games(1000), None).unwrap_err();
    assert!(error.kind == ErrorKind::Invalid && error.cause.contains("too often"), "{error}");
}

#[test]
fn a_terminals_colours_change_nothing() {
    for plain in [
        "nums = [2,3,1]\nEdge case: [0] takes no jump",
        "Tried:\n[ 2, 3, 1 ]\n[ 1, 0 ]",
        "g = SnakeGame(3, 2, [[1,2]])\ng.move('R')",
    ] {
        let coloured =
            format!("\u{1b}[1;32m{}\u{1b}[0m", plain.replace('2', "\u{1b}[33m2\u{1b}[m"));
        assert_eq!(report(&coloured, None), report(plain, None));
    }
}
