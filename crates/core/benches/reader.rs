//! Reads texts that repeat one short unit, at two sizes, and prints how the worst of them did.

use std::time::Instant;

use snake_core::Random;
use snake_core::text::{ArrayReader, read_cases, source};

const SMALL: usize = 64 << 10;
const LARGE: usize = 1 << 20;
const RANDOM_UNITS: usize = 300;
/// Each of these makes a careless reader search the rest of the text again.
const KNOWN_UNITS: [&str; 9] = [
    "i,nums\n1,1\n```\n",
    "g = SnakeGame(w, h, food)\ng.move(\"R\")\n",
    "Input: 2 3 1 Output: 1 ",
    "nums = [1, # ",
    "see (1 /* x",
    "Snake( // ",
    "[[3,2,[",
    "Input: [1] ",
    "[[999,999,[]],[\"R\"]] Output: [null,0]\n",
];
const PARTS: &str = "[|]|(|)|{|}|[[|]]|,|, |;| |\n|\n\n|\t|\"|'|`|```|:|=| = |-|.|# |// |/*|*/|*|<|>|<b>|\
    &lt;|0|1|2 3|[1,2]|[2,3,1]|(3,2,[])|nums|nums = |Input|Input: |Output: |Example 1:|Q1: |jump(|\
    SnakeGame(|Snake|g|g.move(|.move(\"R\")|\"R\"|R|width=3 |height=2 |food=[[0,1]] |food|moves=|\
    for |if |in |new |int|i,nums\n|N/A|輸入|é";

fn main() {
    let parts: Vec<&str> = PARTS.split('|').collect();
    let mut random = Random::new(41);
    let mut units: Vec<String> = KNOWN_UNITS.map(String::from).into();
    for _ in 0..RANDOM_UNITS {
        let length = 1 + random.below(5);
        units.push((0..length).map(|_| parts[random.below(parts.len() as u32) as usize]).collect());
    }
    let (mut worst_growth, mut slowest) = (0.0, 0.0);
    for unit in units {
        let (small, large) = (seconds_a_mib(&unit, SMALL), seconds_a_mib(&unit, LARGE));
        if large / small > worst_growth {
            worst_growth = large / small;
            eprintln!("{unit:?} takes {worst_growth:.2} times as long a byte at the larger size");
        }
        if large > slowest {
            slowest = large;
            eprintln!("{unit:?} takes {slowest:.3} s a MiB");
        }
    }
    println!("{}", serde_json::json!({"growth": worst_growth, "seconds_a_mib": slowest}));
}

/// For the slower of the two problems' readers, at the better of two runs.
fn seconds_a_mib(unit: &str, size: usize) -> f64 {
    let text = format!("Notes: w = 3, h = 2, food = [[0,1]]\n{}", unit.repeat(size / unit.len()));
    let seconds = |read: &dyn Fn() -> usize| {
        let once = |_| {
            let started = Instant::now();
            std::hint::black_box(read());
            started.elapsed().as_secs_f64()
        };
        (0..2).map(once).fold(f64::INFINITY, f64::min)
    };
    let arrays = seconds(&|| ArrayReader::new(source(&text), None).map_or(0, Iterator::count));
    let games = seconds(&|| read_cases(source(&text), None).map_or(0, |it| it.cases.len()));
    arrays.max(games) * f64::from(1 << 20) / text.len() as f64
}
