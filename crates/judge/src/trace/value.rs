//! A variable's value, in any language.

use serde::{Deserialize, Serialize};

const LONGEST_TEXT: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Value {
    /// As the language writes it.
    Plain(String),
    /// A list, a set, a map or an object.
    Container {
        /// Two values with one id are the same thing, and not copies.
        id: String,
        /// The first few.
        items: Vec<Value>,
        keys: Option<Vec<String>>,
        /// More than `items` has, if some are left out.
        length: usize,
    },
}

impl Value {
    pub(super) fn text(&self) -> String {
        let text = match self {
            Self::Plain(text) => text.clone(),
            Self::Container { items, keys, length, .. } => {
                let mut parts: Vec<String> = items.iter().map(Self::text).collect();
                for (part, key) in parts.iter_mut().zip(keys.iter().flatten()) {
                    *part = format!("{key}: {part}");
                }
                parts.extend((*length > items.len()).then(|| "...".into()));
                let parts = parts.join(", ");
                if keys.is_some() { format!("{{{parts}}}") } else { format!("[{parts}]") }
            }
        };
        match text.char_indices().nth(LONGEST_TEXT) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text,
        }
    }
}
