//! A place in a listing.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use serde::Serialize;

/// The line of a listing that has just run, and what its variables then hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Focus {
    #[serde(skip)]
    code: &'static str,
    /// Counted from 1.
    pub line: usize,
    /// Those that matter there.
    pub variables: Vec<Variable>,
}

/// A name in a listing, and its value. It prints as `name = value`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Variable {
    /// As the listing writes it.
    pub name: &'static str,
    /// As Python writes it, with `...` for the part of a long one that is left out.
    pub value: String,
}

impl Focus {
    /// At the line of `code` that begins with `start`.
    pub(super) fn at(code: &'static str, start: &str) -> Self {
        let index = code.lines().position(|line| line.trim_start().starts_with(start));
        Self { code, line: index.expect("a test lights every line") + 1, variables: Vec::new() }
    }

    pub(super) fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.variables.push(Variable { name, value: value.to_string() });
        self
    }

    /// The text of the line.
    pub fn text(&self) -> &'static str {
        self.code.lines().nth(self.line - 1).unwrap_or_default()
    }
}

impl Display for Variable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} = {}", self.name, self.value)
    }
}

/// The items, or the two at each end of them if there are many.
pub(super) fn ends<T>(
    mut items: impl DoubleEndedIterator<Item = T> + ExactSizeIterator,
) -> Vec<Option<T>> {
    const MOST_WHOLE: usize = 5;
    if items.len() <= MOST_WHOLE {
        return items.map(Some).collect();
    }
    let last = items.next_back();
    alloc::vec![items.next(), items.next(), None, items.next_back(), last]
}

/// Parted by commas, with `...` for a gap.
pub(super) fn listed(items: &[Option<impl Display>]) -> String {
    let text = |item: &Option<_>| item.as_ref().map_or("...".into(), ToString::to_string);
    items.iter().map(text).collect::<Vec<String>>().join(", ")
}
