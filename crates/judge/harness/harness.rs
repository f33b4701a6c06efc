//! Answers the judge's cases with a Rust solution.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};

fn serve(answer: impl Fn(Vec<i32>, &str) -> String) {
    let path = |name| std::env::var_os(name).unwrap();
    let mut results = File::create(path("JUDGE_RESULTS")).unwrap();
    results.write_all(b"ready\n").unwrap();
    for line in BufReader::new(File::open(path("JUDGE_CASES")).unwrap()).lines() {
        let line = line.unwrap();
        let numbers = line.split(' ').flat_map(str::parse).collect();
        let reply = format!("= {}\n", answer(numbers, line.rsplit(' ').next().unwrap()));
        let _ = std::io::stdout().flush();
        results.write_all(reply.as_bytes()).unwrap();
    }
}

pub fn jump(solve: impl Fn(Vec<i32>) -> i64) {
    serve(|numbers, _| solve(numbers[1..].to_vec()).to_string());
}

pub fn snake<Game>(new: impl Fn(i32, i32, Vec<Vec<i32>>) -> Game, step: impl Fn(&mut Game, &str) -> i64) {
    serve(|numbers, moves| {
        let mut game = new(numbers[0], numbers[1], numbers[3..].chunks(2).map(Vec::from).collect());
        let mut scores = Vec::new();
        for index in 0..moves.len() {
            scores.push(step(&mut game, &moves[index..=index]).to_string());
            if scores[index] == "-1" {
                break;
            }
        }
        scores.join(",")
    });
}
