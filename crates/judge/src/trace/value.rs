//! A variable's value, in any language.

use serde::{Deserialize, Serialize};

const LONGEST_TEXT: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Value {
    /// As the language writes it. It is `?`, or a word in angle brackets, where the tracer can't know.
    Plain(String),
    Container(Container),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Container {
    pub(super) kind: Kind,
    /// Two values with one id are the same thing, and not copies.
    id: String,
    /// The first few.
    pub(super) items: Vec<Value>,
    /// A map's keys, or the names of an object's fields.
    pub(super) keys: Option<Vec<Value>>,
    /// More than `items` has, if some are left out.
    length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    List,
    Tuple,
    Set,
    Map,
    Object,
}

impl Container {
    pub(super) fn is_whole(&self) -> bool {
        self.items.len() == self.length
    }

    /// Each key with its item. A list has none.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&Value, &Value)> {
        self.keys.iter().flatten().zip(&self.items)
    }

    fn text(&self) -> String {
        let mut parts: Vec<String> = self.items.iter().map(Value::text).collect();
        for (part, key) in parts.iter_mut().zip(self.keys.iter().flatten()) {
            *part = format!("{}: {part}", key.text());
        }
        parts.extend((!self.is_whole()).then(|| "...".into()));
        let parts = parts.join(", ");
        match self.kind {
            Kind::List => format!("[{parts}]"),
            Kind::Tuple => format!("({parts})"),
            Kind::Set | Kind::Map | Kind::Object => format!("{{{parts}}}"),
        }
    }
}

impl Value {
    pub(super) fn container(&self) -> Option<&Container> {
        match self {
            Self::Plain(_) => None,
            Self::Container(container) => Some(container),
        }
    }

    /// A whole number is written without a fraction, as the harnesses write an answer.
    pub(super) fn plain(&self) -> Option<&str> {
        match self {
            Self::Plain(text) => Some(text.strip_suffix(".0").unwrap_or(text)),
            Self::Container(_) => None,
        }
    }

    pub(super) fn integer(&self) -> Option<i64> {
        self.plain()?.parse().ok()
    }

    pub(super) fn text(&self) -> String {
        let text = match self {
            Self::Plain(text) => text.clone(),
            Self::Container(container) => container.text(),
        };
        match text.char_indices().nth(LONGEST_TEXT) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text,
        }
    }
}
