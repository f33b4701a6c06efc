//! Wording that every front end shares.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

/// A number with its thousands separated: `10,000`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number and its noun: `1 jump`, `2,000 jumps`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number as u64), if number == 1 { "" } else { "s" })
}

/// The user's own text, made short and free of control characters so that a message can quote it.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 32;
    let shown: String = text.chars().take(LONGEST).map(harmless).collect();
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("`{shown}{ellipsis}`")
}

/// `text` on one line, without the characters that a terminal would obey rather than show.
pub fn printable(text: &str) -> String {
    text.chars().map(harmless).collect()
}

pub(crate) fn harmless(character: char) -> char {
    match character {
        '\t' | '\n' => ' ',
        // These reverse the direction of the text around them.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// A name that is not one of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

/// Finds the choice that prints as `name`, in any letter case.
#[doc(hidden)]
pub fn by_name<T: Copy + Display>(choices: &[T], name: &str) -> Result<T, UnknownName> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|known| known.eq_ignore_ascii_case(name.trim())) {
        Some(index) => Ok(choices[index]),
        None => Err(UnknownName(format!("{} is not one of {}", quoted(name), names.join(", ")))),
    }
}

/// Gives a field-less enum its list of choices and a text form that parses back.
#[doc(hidden)]
#[macro_export]
macro_rules! named_choices {
    ($name:ident { $($variant:ident => $text:literal),+ $(,)? }) => {
        #[allow(unreachable_pub)]
        impl $name {
            /// Every choice, in the order that menus show them.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that flags, JSON and screens use.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text),+
                }
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl core::str::FromStr for $name {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::by_name(Self::ALL, name)
            }
        }
    };
}
