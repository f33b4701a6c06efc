//! Facts about a language that often lie behind a mistake.

use super::mistake::UsualCause;
use crate::language::Language::{CSharp, Cpp, Java, JavaScript, Python, TypeScript};

pub(super) const LIST_AND_TUPLE: UsualCause = UsualCause {
    languages: &[Python],
    pattern: r"(=|if|[(\[])\s*\([^()\n]+,[^()\n]+\)",
    words: "In Python, a list never equals a tuple.",
};

pub(super) const ARRAY_SOUGHT_IN_A_SCRIPT: UsualCause = UsualCause {
    languages: &[JavaScript, TypeScript],
    pattern: r"\.(includes|has|indexOf)\((\[|\w*[Hh]ead\))",
    words: "A `Set` and `includes` compare arrays by identity, not by their numbers.",
};

pub(super) const ARRAY_SOUGHT_IN_A_COLLECTION: UsualCause = UsualCause {
    languages: &[Java, CSharp],
    pattern: r"(?s)<int\[\]>.*\.[cC]ontains\(",
    words: "Collections compare arrays by identity, not by their numbers.",
};

pub(super) const ARRAYS_COMPARED: UsualCause = UsualCause {
    languages: &[Java, CSharp, JavaScript, TypeScript],
    pattern: r"food\w*\[[^\]]+\]\s*==|==\s*(this\.)?food\w*\[[^\]]+\]\s*[)&]",
    words: "`==` compares arrays by identity, not by their numbers.",
};

pub(super) const STRINGS_COMPARED: UsualCause = UsualCause {
    languages: &[Java],
    pattern: r#"==\s*"[UDLR]""#,
    words: "In Java, `==` does not compare the letters of two strings.",
};

pub(super) const SELF_ASSIGNMENT: UsualCause = UsualCause {
    languages: &[Java, CSharp, Cpp, JavaScript, TypeScript, Python],
    pattern: r"\s(width\s*=\s*width|height\s*=\s*height)\b",
    words: "A line such as `width = width` stores nothing in the game.",
};
