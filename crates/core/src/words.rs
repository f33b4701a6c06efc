//! Wording that every front end shares.

use alloc::format;
use alloc::string::{String, ToString};
use core::borrow::Borrow;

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

/// Up to `most` of `names`, parted by commas, with `…` for any others.
pub fn first_few(names: &[impl Borrow<str>], most: usize) -> String {
    names[..names.len().min(most)].join(", ") + if names.len() > most { ", …" } else { "" }
}

/// `text` with `…` in place of anything after its first `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    format!("{text:.most$}{}", if text.chars().nth(most).is_some() { "…" } else { "" })
}

/// The user's own text, made short and free of control characters so that a message can quote it.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 32;
    format!("`{}`", printable(&shortened(text, LONGEST)))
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

/// The place of `name` among `names`, in any letter case.
#[doc(hidden)]
pub fn index_of(names: &[&str], name: &str) -> Result<usize, UnknownName> {
    let index = names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
    index.ok_or_else(|| UnknownName(format!("{} is not one of {}", quoted(name), names.join(", "))))
}

/// Declares a field-less enum with its list of choices, and a text form that parses back.
#[doc(hidden)]
#[macro_export]
macro_rules! named_choices {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $text:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant,)+
        }

        #[allow(unreachable_pub)]
        impl $name {
            /// Every choice, in the order that menus show them.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name of each.
            pub const NAMES: &[&str] = &[$($text),+];

            /// The name that flags, JSON and screens use.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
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
                Ok(Self::ALL[$crate::index_of(Self::NAMES, name)?])
            }
        }
    };
}
