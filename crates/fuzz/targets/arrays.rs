//! Arrays are read the same in any chunks, and the solvers agree on them.
#![no_main]

use snake_core::jump::{Algorithm, min_jumps, solve};
use snake_core::text::{ArrayReader, TextError, source};

fn read(bytes: &[u8], chunk: usize) -> Result<Vec<Vec<u32>>, TextError> {
    let mut whole = source(bytes);
    let mut reader = ArrayReader::new(|buffer: &mut [u8]| {
        let length = buffer.len().min(chunk);
        whole(&mut buffer[..length])
    });
    let (mut all, mut nums) = (Vec::new(), Vec::new());
    while reader.next_array(|cells| nums.extend(cells))? {
        all.push(std::mem::take(&mut nums));
    }
    Ok(all)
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
