//! Whole numbers, as programs and spreadsheets write them.

use alloc::format;
use alloc::string::String;

use super::label::is_one_of;
use crate::words::quoted;

pub(super) const LONGEST_NUMBER: usize = 128;
pub(super) const SHORTENED: &str = "the input was shortened with `...`; paste all of it";

/// Whether it is what a spreadsheet or a program shows in place of a number, such as `####`.
pub(super) fn is_placeholder(word: &str) -> bool {
    let word = word.trim_matches([' ', '\t', '\n', ',', ';', '"']);
    word.len() > 1 && word.bytes().all(|byte| byte == b'#')
        || is_one_of(word, "nan n/a na null none #n/a #ref! #value! #div/0! #num! #name? #null!")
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
    // Only a quoted word can hold a comma.
    if is_grouped(word) {
        return whole_number(&word.replace(',', ""));
    }
    let refuse = |why: &str| Err(format!("{} {why}", quoted(word)));
    if word.contains("...") || word.contains('…') {
        return Err(SHORTENED.into());
    }
    let suffixes = ["usize", "u32", "i32", "u64", "i64", "LL", "L", "u", "U"];
    let bare = suffixes.iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
    let bare = bare.strip_prefix(['+', '-']).unwrap_or(bare).replace('_', "");
    let mantissa = bare.split(['e', 'E']).next().unwrap_or_default();
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let is_number = starts_number(word) && word.len() <= LONGEST_NUMBER;
    let Some(value) = bare.parse::<f64>().ok().filter(|_| is_number) else {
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

/// Whether `text` is one number with commas between its thousands, such as `1,234`.
pub(super) fn is_grouped(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(',') else { return false };
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len())
        && is_digits(first)
        && !first.starts_with('0')
        && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
}
