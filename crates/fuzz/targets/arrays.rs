//! Arrays are read the same in any chunks, and the solvers agree on them.
#![no_main]

use snake_core::jump::{Algorithm, min_jumps, solve};
use snake_core::text::{ArrayReader, TextError, source};

fn read(bytes: &[u8], chunk: usize) -> Result<Vec<Vec<u32>>, TextError> {
    let mut whole = source(bytes);
    let reader = ArrayReader::new(
        Box::new(|buffer| {
            let length = buffer.len().min(chunk);
            whole(&mut buffer[..length])
        }),
        None,
    )?;
    reader.map(|case| Ok(case?.value)).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let arrays = read(bytes, usize::MAX);
    assert_eq!(arrays, read(bytes, 1 + bytes.len() % 13));
    match arrays {
        Ok(arrays) => arrays.iter().for_each(|nums| {
            assert_eq!(min_jumps(nums), solve(nums, Algorithm::Greedy).unwrap().jumps().ok());
        }),
        Err(error) => assert!(error.excerpt.get(error.span).is_some()),
    }
});
