//! Flags whose value is one of a few names, which clap then lists in help and completions.

use std::fmt::Display;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use snake_core::UnknownName;

/// The flag also needs `ignore_case`.
pub(crate) fn one_of<T>(choices: &[T]) -> impl TypedValueParser<Value = T>
where
    T: Clone + Display + FromStr<Err = UnknownName> + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.iter().map(T::to_string)).try_map(|name| name.parse())
}
