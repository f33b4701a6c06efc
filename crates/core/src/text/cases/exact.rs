//! Records as programs write them: JSON objects, one after another.

use alloc::vec::Vec;

use super::case::Case;
use crate::snake::Record;
use crate::text::MAX_NESTING;

/// `None` if anything else is there. The lenient reader then takes it, or says where it is wrong.
pub(super) fn records(text: &str) -> Option<Vec<Case>> {
    if !text.trim_start().starts_with('{') || may_nest_too_deeply(text) {
        return None;
    }
    let mut cases = Vec::new();
    for record in serde_json::Deserializer::from_str(text).into_iter::<Record>() {
        cases.push(Case::from(record.ok()?));
    }
    Some(cases)
}

/// serde_json passes over a field such as `expected` however deep it goes.
fn may_nest_too_deeply(text: &str) -> bool {
    let mut depth: usize = 0;
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' if depth == MAX_NESTING => return true,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    false
}
