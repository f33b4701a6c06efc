//! A known case, written in a random mix of the accepted forms, comes back or is refused. It is
//! never read as another.

use std::collections::BTreeMap;

use encoding_rs::{BIG5, GBK, SHIFT_JIS};
use snake_core::snake::{Board, Cell, Direction, Record};
use snake_core::text::{decode, read_cases, source};
use snake_core::{Random, grouped};

use crate::text::{arrays, first_array};

const ROUNDS: usize = 20_000;

fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize].clone()
}

fn array_text(nums: &[u32], random: &mut Random) -> String {
    let style = random.below(6);
    let cells: Vec<String> = nums
        .iter()
        .map(|&value| match style {
            0 => format!("\"{}\"", grouped(value.into())),
            1 => format!("{value}.0"),
            _ => value.to_string(),
        })
        .collect();
    let listed = cells.join(pick(random, &[",", ", ", ",\n  ", "，"]));
    let row = cells.join(pick(random, &[",", " ", ";", "\t"]));
    let column = cells.join("\n");
    let mark = pick(random, &[",", ";", "\t"]);
    let note = pick(random, &["x", "\"7,7\"", "\"a\n[9,9]\"", "####", ""]);
    let table: String = cells
        .iter()
        .enumerate()
        .map(|(i, cell)| format!("\n{i}{mark}{cell}{mark}{note}"))
        .collect();
    let length = nums.len();
    pick(
        random,
        &[
            format!("[{listed}]"),
            format!("nums = [{listed}]"),
            format!("int[] nums = new int[]{{{listed}}}; // [5,5]"),
            format!("{length}\n[{listed}]"),
            format!("{{\"name\": \"a [1] \\\"b\\\"\", \"nums\": [{listed}], \"path\": [0, 1]}}"),
            row.clone(),
            format!("{length}\n{row}"),
            format!("1\n{length}\n{row}"),
            format!("nums\n{column}"),
            format!("i{mark}nums{mark}note{table}"),
        ],
    )
}

fn case_text(record: &Record, random: &mut Random) -> String {
    let (width, height) = (record.board.width(), record.board.height());
    let food = serde_json::to_string(&record.food).unwrap();
    let letters = record.letters();
    let each = |before: &str, after: &str| -> String {
        letters.chars().map(|letter| format!("{before}{letter}{after}")).collect()
    };
    let mut named = [
        format!("width = {width}"),
        format!("height: {height}"),
        format!("food={food}"),
        format!("moves = {}", each("", pick(random, &["", " ", ", "]))),
    ];
    named.rotate_left(random.below(4) as usize);
    let named = named.join(pick(random, &[", ", "\n", " "]));
    let arguments = format!("[[{width},{height},{food}]{}]", each(",[\"", "\"]"));
    pick(
        random,
        &[
            serde_json::to_string(record).unwrap(),
            serde_json::to_string_pretty(record).unwrap(),
            format!("[\"SnakeGame\"{}]\n{arguments}", ",\"move\"".repeat(letters.len())),
            arguments.replace('"', "'"),
            named,
            format!(
                "g = SnakeGame({width}, {height}, {food}){}",
                each("\ng.move(\"", "\")  # [1,2]")
            ),
        ],
    )
}

/// `body` as someone might paste and save it.
fn pasted(body: &str, random: &mut Random) -> Vec<u8> {
    let body = pick(random, &[body.to_owned(), format!("```\n{body}\n```")]);
    let answer = pick(random, &["2", "[0,1,4]", "\n[null,0,1]", "\n\n3"]);
    let after =
        pick(random, &["", "\n", "\nExplanation: go [0,1], then 2 3\n", "\n\n[1] A note\n"]);
    let text = pick(
        random,
        &[
            body.clone(),
            format!("My case\n\n{body}\n"),
            format!("{body}\nOutput: {answer}{after}"),
            format!(
                "45. A title\nSee [1] for 1 or 2 more.\nInput:\n{body}\nOutput: {answer}{after}"
            ),
            format!(
                "Wrong Answer\n61 / 110 testcases passed\nInput\n{body}\nOutput\n4\nExpected\n2"
            ),
            format!("輸入：\n{body}\n輸出：{answer}\n也可以先跳一格。"),
            format!("入力：\n{body}\n出力：{answer}\nジャンプは二回で十分です。"),
        ],
    );
    let text = text.replace('\n', pick(random, &["\n", "\r\n"]));
    let is_japanese = text.contains(|letter| ('ぁ'..='ヿ').contains(&letter));
    let encoding = pick(random, &[GBK, BIG5]);
    let (legacy, _, is_lossy) = if is_japanese { SHIFT_JIS } else { encoding }.encode(&text);
    match random.below(5) {
        0 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 if !is_lossy => legacy.into_owned(),
        _ => text.into_bytes(),
    }
}

/// A cause without its place, its encoding or what it quotes.
fn kind_of(cause: &str) -> String {
    let words = cause.split(" (read as").next().unwrap().replace(|c: char| c.is_ascii_digit(), "");
    words.split('`').step_by(2).collect::<Vec<_>>().join("…")
}

#[test]
fn an_array_is_never_read_as_another() {
    let random = &mut Random::new(45);
    let mut refusals = BTreeMap::new();
    for _ in 0..ROUNDS {
        let bound = pick(random, &[4, 2000]);
        let nums: Vec<u32> = (0..2 + random.below(6)).map(|_| random.below(bound)).collect();
        let bytes = pasted(&array_text(&nums, random), random);
        match arrays(source(&bytes)) {
            Ok(read) => assert_eq!(read, [nums], "{:?}", decode(&bytes)),
            Err(error) => *refusals.entry(kind_of(&error.cause)).or_insert(0) += 1,
        }
    }
    // Each is counted, so that one more fails the test.
    insta::assert_debug_snapshot!(refusals);
}

#[test]
fn a_snake_case_is_never_read_as_another() {
    let random = &mut Random::new(353);
    for _ in 0..ROUNDS {
        let board = Board::new(1 + random.below(9), 1 + random.below(9)).unwrap();
        let foods = random.below(3);
        let food = (0..foods).map(|_| Cell::new(random.below(3) as u16, 1)).collect();
        let moves = (0..=random.below(5)).map(|_| pick(random, &Direction::ALL)).collect();
        let record = Record::new(board, food, moves);
        let bytes = pasted(&case_text(&record, random), random);
        let text = String::from_utf8_lossy(&bytes);
        let cases = read_cases(source(&bytes), None).expect(&text).cases;
        let read: Vec<Record> = cases.into_iter().map(|case| case.value).collect();
        assert_eq!(read, [record], "{text}");
    }
}

/// Code in which the list `@` is not a whole value.
const EXPRESSIONS: [&str; 8] = [
    "let nums = @.map(x => x + 1);",
    "nums = @[1:]",
    "nums = @ * 3",
    "nums = [0] + @",
    "nums = sorted(@)",
    "jump(@[::-1])",
    "nums = @ if big else [1,1]",
    "nums = [x * 2 for x in @]",
];
const BYSTANDERS: [&str; 6] =
    ["", "import sys", "# try [9,9] later", "def main():", "print('ready')", "In [3]:"];

#[test]
fn a_list_that_is_not_a_whole_value_is_refused() {
    let random = &mut Random::new(25);
    for _ in 0..2000 {
        let nums: Vec<u32> = (0..2 + random.below(30)).map(|_| random.below(9)).collect();
        let code = pick(random, &EXPRESSIONS).replace('@', &format!("{nums:?}"));
        let text = [pick(random, &BYSTANDERS), &code, pick(random, &BYSTANDERS)].join("\n");
        assert!(first_array(&text).is_err(), "{text}");
    }
}

#[test]
fn a_long_article_gives_the_same_cases_as_a_short_one() {
    for sentences in [1, 5000] {
        let prose = "A frog can reach the far bank in many ways.\n".repeat(sentences);
        let text = format!("{prose}Input: nums = [2,3,1]\nOutput: 1\n{prose}Input: nums = [4,0]");
        assert_eq!(arrays(source(text.as_bytes())).unwrap(), [vec![2, 3, 1], vec![4, 0]]);
    }
}
