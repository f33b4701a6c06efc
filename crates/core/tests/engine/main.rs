//! The engine through its public interface.

mod auto;
mod disguises;
mod documents;
mod jump;
mod lessons;
mod play;
mod record;
mod snake;
mod text;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(353), failure_persistence: None, ..Config::default() }
}
