//! Whole numbers, as programs and spreadsheets write them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::words::quoted;

/// The word at the start of `text`: everything up to the next separator, bracket or quote.
pub(super) fn word(text: &str) -> &str {
    let ends = |c: char| c.is_whitespace() || ",;:=[]{}()\"'`\\#".contains(c);
    let end = text.find(ends).unwrap_or(text.len());
    let word = &text[..end];
    let comment = word.find('/').filter(|&at| word[at + 1..].starts_with(['/', '*']));
    match comment.unwrap_or(end) {
        0 => &text[..text.ceil_char_boundary(1)],
        end => &text[..end],
    }
}

/// Whether `text` begins with something meant as a number.
pub(super) fn starts_number(text: &str) -> bool {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    unsigned.strip_prefix('.').unwrap_or(unsigned).starts_with(|c: char| c.is_ascii_digit())
}

/// The value of `word`, or the cause for refusing it.
pub(super) fn whole_number(word: &str) -> Result<u32, String> {
    if !word.starts_with(['0', '+'])
        && let Ok(value) = word.parse()
    {
        return Ok(value);
    }
    let refuse = |why: &str| Err(format!("{} {why}", quoted(word)));
    if word.contains("...") || word.contains('…') {
        return Err("the input was shortened with `...`; paste all of it".into());
    }
    let suffixes = ["usize", "u32", "i32", "u64", "i64", "LL", "L", "u", "U"];
    let bare = suffixes.iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
    let bare = bare.strip_prefix(['+', '-']).unwrap_or(bare).replace('_', "");
    let mantissa = bare.split(['e', 'E']).next().unwrap_or_default();
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let Some(value) = bare.parse::<f64>().ok().filter(|_| starts_number(word)) else {
        return refuse("is not a number");
    };
    if word.starts_with('-') && value != 0.0 {
        refuse("is negative")
    } else if whole.len() > 1 && whole.starts_with('0') {
        refuse("has a leading zero; write numbers without thousands separators or padding")
    } else if fraction == "000" && mantissa == bare && whole != "0" {
        refuse("could be a decimal or have a thousands separator; write plain digits")
    } else if value > f64::from(u32::MAX) {
        refuse("is above the limit of 4,294,967,295")
    } else if f64::from(value as u32) != value {
        refuse("is not a whole number")
    } else {
        Ok(value as u32)
    }
}

/// The exact bytes between two numbers, when there are few enough to compare in one go.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    bytes: u64,
    mask: u64,
    length: usize,
}

impl Gap {
    pub(super) fn new(text: &str) -> Option<Self> {
        let plain = text.bytes().all(|byte| b",; \t\n".contains(&byte));
        (plain && (1..=8).contains(&text.len())).then(|| Self {
            bytes: text.bytes().rev().fold(0, |bytes, byte| bytes << 8 | u64::from(byte)),
            mask: u64::MAX >> (64 - 8 * text.len()),
            length: text.len(),
        })
    }

    /// The fast path: takes this gap and a short, plain number for as long as they alternate and
    /// `cells` has spare capacity. Returns the bytes used. The careful reader gets all the rest.
    pub(super) fn read_run(self, text: &[u8], cells: &mut Vec<u32>) -> usize {
        let load = |at: usize| Some(u64::from_le_bytes(*text.get(at..)?.first_chunk()?));
        let is_gap_at = |at| load(at).is_some_and(|bytes| bytes & self.mask == self.bytes);
        let mut used = 0;
        if !is_gap_at(0) {
            return 0;
        }
        while cells.len() < cells.capacity()
            && let Some(bytes) = load(used + self.length)
        {
            // Digits become 0 to 9; adding 118 sets the high bit of every other byte.
            let digits = bytes ^ 0x3030_3030_3030_3030;
            let others = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & HIGH_BITS;
            let length = others.trailing_zeros() as usize / 8;
            let end = used + self.length + length;
            if length == 0 || !is_gap_at(end) || (digits as u8 == 0) & (length > 1) {
                break;
            }
            cells.push(eight_digits(digits << (64 - 8 * length)));
            used = end;
        }
        used
    }
}

const HIGH_BITS: u64 = 0x8080_8080_8080_8080;

/// Joins eight digits, a byte each with the first lowest, by pairs, fours and eights.
fn eight_digits(digits: u64) -> u32 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}
