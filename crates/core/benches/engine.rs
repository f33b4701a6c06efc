//! Each tuned path beside the plain code that it has to beat.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use snake_core::Random;
use snake_core::jump::min_jumps;
use snake_core::snake::{Board, Cell, Direction, Game};
use snake_core::text::{ArrayReader, source};

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    jumps(&mut criterion);
    moves(&mut criterion);
    text(&mut criterion);
    long_line(&mut criterion);
}

fn textbook(nums: &[u32]) -> usize {
    let (mut jumps, mut end, mut farthest) = (0, 0, 0);
    for (index, &length) in nums[..nums.len() - 1].iter().enumerate() {
        farthest = farthest.max(index + length as usize);
        if index == end {
            jumps += 1;
            end = farthest;
        }
    }
    jumps
}

fn array(cells: usize, longest: u32, seed: u32) -> Vec<u32> {
    let mut random = Random::new(seed);
    (0..cells).map(|_| 1 + random.below(longest)).collect()
}

fn jumps(criterion: &mut Criterion) {
    for longest in [1000, 100, 10, 3, 1] {
        // Several arrays, so that the branch predictor can't learn one by heart.
        let arrays: Vec<Vec<u32>> = (0..8).map(|seed| array(10_000, longest, seed)).collect();
        assert!(arrays.iter().all(|nums| min_jumps(nums) == Some(textbook(nums))));
        let mut nums = arrays.iter().cycle().map(|nums| black_box(nums.as_slice()));
        let mut group = criterion.benchmark_group(format!("jumps_to_{longest}"));
        group.bench_function("baseline", |bencher| bencher.iter(|| nums.next().map(textbook)));
        group.bench_function("ours", |bencher| bencher.iter(|| nums.next().map(min_jumps)));
    }
}

fn text(criterion: &mut Criterion) {
    let text =
        std::sync::LazyLock::new(|| serde_json::to_vec(&array(100_000_000, 1000, 45)).unwrap());
    let mut group = criterion.benchmark_group("text");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("baseline", |bencher| {
        let text = &*text;
        bencher.iter(|| textbook(&serde_json::from_slice::<Vec<u32>>(text).unwrap()));
    });
    group.bench_function("ours", |bencher| {
        let text = &*text;
        bencher.iter(|| {
            ArrayReader::new(source(text), None)
                .unwrap()
                .next_solved()
                .unwrap()
                .unwrap()
                .value
                .jumps()
        });
    });
}

/// Runs of tokens that each start a search, on lines of 200 repeats and on lines of 4,000.
fn long_line(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("long_line");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, repeats) in [("baseline", 200), ("ours", 4000)] {
        let lines = [",", "a.", "a<", "[n] ", "nums[1] "]
            .map(|run| format!("see {} end\n", run.repeat(repeats)).repeat(4000 / repeats));
        let text = format!("nums = [2,3,1]\n{}", lines.concat());
        let read = || ArrayReader::new(source(&text), None).unwrap().next().unwrap().unwrap().value;
        assert_eq!(read(), [2, 3, 1]);
        group.bench_function(name, |bencher| bencher.iter(read));
    }
}

/// A byte a cell and a ring buffer, with the same checks as a game but no options.
struct BareSnake {
    taken: [bool; 900],
    ring: [u16; 1024],
    head: usize,
    tail: usize,
    place: (i32, i32),
    food: Vec<Cell>,
    score: usize,
}

impl BareSnake {
    fn step(&mut self, direction: Direction) -> Option<usize> {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
        let (row, column) = (self.place.0 + down, self.place.1 + right);
        if !(0..30).contains(&row) || !(0..30).contains(&column) {
            return None;
        }
        if self.food.get(self.score) == Some(&Cell::new(row as u16, column as u16)) {
            self.score += 1;
        } else {
            self.taken[usize::from(self.ring[self.tail % 1024])] = false;
            self.tail += 1;
        }
        let cell = (row * 30 + column) as usize;
        if std::mem::replace(&mut self.taken[cell], true) {
            return None;
        }
        self.head += 1;
        self.ring[self.head % 1024] = cell as u16;
        self.place = (row, column);
        Some(self.score)
    }
}

/// Laps of a 30×30 square at length 50, with one more food showing out of the way.
fn moves(criterion: &mut Criterion) {
    use Direction::{Down, Left, Right, Up};
    let lap: Vec<Direction> = [Right, Down, Left, Up].iter().flat_map(|&way| [way; 29]).collect();
    let (top, side) =
        ((1..30).map(|column| Cell::new(0, column)), (1..21).map(|row| Cell::new(row, 29)));
    let food: Vec<Cell> = top.chain(side).chain([Cell::new(15, 15)]).collect();
    let mut group = criterion.benchmark_group("move");
    group.throughput(criterion::Throughput::Elements(lap.len() as u64));
    let (taken, ring, place) = ([false; 900], [0; 1024], (0, 0));
    let mut bare = BareSnake { taken, ring, head: 0, tail: 0, place, food: food.clone(), score: 0 };
    group.bench_function("baseline", |bencher| {
        bencher.iter(|| black_box(&lap).iter().map(|&way| bare.step(way).unwrap()).sum::<usize>());
    });
    for (name, side) in [("ours", 30), ("huge_board", 10_000)] {
        let mut game = Game::with_food(Board::new(side, side).unwrap(), food.clone());
        group.bench_function(name, |bencher| {
            bencher
                .iter(|| black_box(&lap).iter().map(|&way| game.step(way).unwrap()).sum::<u32>());
        });
    }
}
