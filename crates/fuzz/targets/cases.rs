//! Any case or record that is read can be played, and written and read again.
#![no_main]

use snake_core::text::{read_cases, read_cells, read_moves, source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for case in read_cases(source(bytes), None).map_or(Vec::new(), |reading| reading.cases) {
        let (record, end) = (case.value.played(), case.value.finish());
        let written = serde_json::to_string(&record).unwrap();
        assert_eq!(read_cases(source(&written), None).unwrap().cases[0].value, record);
        assert_eq!(record.finish().status(), end.status());
    }
    if let Ok(text) = str::from_utf8(bytes) {
        for error in [read_cells(text).err(), read_moves(text).err()].into_iter().flatten() {
            assert!(error.excerpt.get(error.span).is_some());
        }
    }
});
