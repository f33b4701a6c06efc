//! Facts about a language that often lie behind a mistake.

use super::mistake::UsualCause;
use crate::language::Language::{CSharp, Cpp, Java, JavaScript, Python, TypeScript};

const LIST_AND_TUPLE: &str = "In Python, a list never equals a tuple.";

/// The first cell is stored as one of them, and a cell is sought as the other.
pub(super) const TUPLE_SOUGHT_AMONG_LISTS: UsualCause = UsualCause {
    languages: &[Python],
    pattern: r"(?s)\[\[0, ?0\]\].*\([^()\n]+,[^()\n]+\) (not )?in |\[\(0, ?0\)\].*\[[^\[\]\n]+,[^\[\]\n]+\] (not )?in ",
    words: LIST_AND_TUPLE,
};

pub(super) const TUPLE_COMPARED_WITH_FOOD: UsualCause = UsualCause {
    languages: &[Python],
    pattern: r"(?s)food\w*\[[^\]]*\] *== *\(|\) *== *(self\.)?food|head = \(.*(head == (self\.)?food|food\w*\[[^\]]*\] == \w*head)",
    words: LIST_AND_TUPLE,
};

pub(super) const ARRAY_SOUGHT_IN_A_SCRIPT: UsualCause = UsualCause {
    languages: &[JavaScript, TypeScript],
    pattern: r"\.(includes|has|indexOf)\((\[|\w*[Hh]ead\))",
    words: "A `Set` and `includes` compare arrays by identity, not by their numbers.",
};

pub(super) const OBJECT_SOUGHT_IN_A_COLLECTION: UsualCause = UsualCause {
    languages: &[Java, CSharp],
    pattern: r"(?s)(Deque|List|Set)<(int\[\]|Point|Cell|Pos\w*|Coord\w*)>.*\.[cC]ontains\(",
    words: "A collection finds only the very same array or object, unless its class has its own `equals`.",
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
