//! How each language's code reads, and what a solution in it looks like.

use super::outline::Syntax;

pub(crate) struct Dialect {
    /// The usual one first.
    pub(crate) extensions: &'static [&'static str],
    /// A pattern that tells the language of a file with no extension.
    pub(crate) sign: &'static str,
    pub(crate) syntax: Syntax,
    /// A pattern for an import. It captures the `whole`, and may capture the `names` it brings.
    pub(crate) import: Option<&'static str>,
    pub(super) jump: Starter,
    pub(super) snake: Starter,
}

/// What a solution to one problem starts from.
pub(super) struct Starter {
    pub(super) file_name: &'static str,
    pub(super) code: &'static str,
}

macro_rules! starter {
    ($name:literal) => {
        Starter { file_name: $name, code: include_str!(concat!("../../starters/", $name)) }
    };
}

const C_SYNTAX: Syntax = Syntax {
    not_code: r#"//(\\\n|[^\n])*|/\*.*?\*/|R"\(.*?\)"|'(\\.|[^'\\\n])'"#,
    scope: r"\b(?:class|struct|(?P<namespace>namespace))\s+(?P<name>[\w:]*\w)\s*(?:final\s*)?(?::[^;{}]*)?\{",
    functions: &[r"[\w>]+[\s*&]+(?:(?P<owner>\w+)::)?(?P<name>\w+)\s*\("],
    indents: false,
};
const C_INCLUDE: &str = r#"(?P<whole>#[ \t]*include[ \t]*["<][^">\n]*[">])"#;

/// TypeScript's too.
const JAVASCRIPT_SYNTAX: Syntax = Syntax {
    not_code: r"//[^\n]*|/\*.*?\*/|`[^`]*`|'(\\.|[^'\\\n])*'",
    // A function with a capital is a constructor.
    scope: r"\b(?:class|function|const|let|var)\s+(?P<name>[A-Z][\w$]*)\s*(?:=\s*(?:class|function)?\s*)?(?:\([^()]*\)\s*|<[^;{}]*|extends[^;{}]*|implements[^;{}]*)?\{",
    functions: &[
        r"\bfunction\s+(?P<name>[\w$]+)\s*(?:<[^()]*>)?\(",
        r"(?P<owner>[\w$]+)\.prototype\.(?P<name>[\w$]+)\s*=\s*function\s*[\w$]*\s*\(",
        r"(?:\b(?:const|let|var|static)\s+|\b(?:this|exports)\.|[{};\n]\s*)(?P<name>[\w$]+)\s*[=:]\s*(?:function\s*[\w$]*\s*\(|\(|[\w$]+\s*=>)",
        r"[{},;\n]\s*(?:(?:static|public|private)\s+)*(?P<name>[\w$]+)\s*\(",
    ],
    indents: false,
};

pub(super) const PYTHON: Dialect = Dialect {
    extensions: &["py", "py3"],
    sign: r"(?m)^\s*def \w+\(.*:",
    syntax: Syntax {
        not_code: r#"#[^\n]*|""".*?"""|'''.*?'''|'(\\.|[^'\\\n])*'"#,
        scope: r"\bclass\s+(?P<name>\w+)[^:\n]*:",
        functions: &[r"\bdef\s+(?P<name>\w+)\s*\("],
        indents: true,
    },
    import: None,
    jump: starter!("jump_game.py"),
    snake: starter!("snake_game.py"),
};

pub(super) const CPP: Dialect = Dialect {
    extensions: &["cpp", "cc", "cxx", "c++", "h", "hpp"],
    sign: r"vector\s*<",
    syntax: C_SYNTAX,
    import: Some(C_INCLUDE),
    jump: starter!("jump_game.cpp"),
    snake: starter!("snake_game.cpp"),
};

pub(super) const JAVA: Dialect = Dialect {
    extensions: &["java"],
    sign: r"\bint\s*\[\]",
    syntax: Syntax {
        not_code: r#"//[^\n]*|/\*.*?\*/|""".*?"""|'(\\.|[^'\\\n])'"#,
        scope: r"\b(?:class|enum|record|interface)\s+(?P<name>\w+)[^;{}]*\{",
        functions: &[r"[\w>\]]+\s+(?P<name>\w+)\s*\("],
        indents: false,
    },
    import: Some(r"(?P<whole>\bimport\s+[\w\s.]*\.(?:\*|(?P<names>\w+))\s*;)"),
    jump: starter!("Solution.java"),
    snake: starter!("SnakeGame.java"),
};

pub(super) const JAVASCRIPT: Dialect = Dialect {
    extensions: &["js", "mjs", "cjs"],
    sign: r"\b(function|const|var|let)\b",
    syntax: JAVASCRIPT_SYNTAX,
    import: None,
    jump: starter!("jump_game.js"),
    snake: starter!("snake_game.js"),
};

pub(super) const RUST: Dialect = Dialect {
    extensions: &["rs"],
    sign: r"\bfn \w+\(",
    syntax: Syntax {
        not_code: r##"//[^\n]*|/\*.*?\*/|r#".*?"#|'(\\.|[^'\\\n])'"##,
        scope: r"\b(?:impl(?:\s+[\w:]+(?:<[^{;]*>)?\s+for)?|(?P<namespace>mod))\s+(?:\w+::)*(?P<name>\w+)\s*\{",
        functions: &[r"\bfn\s+(?P<name>(?:r#)?\w+)\s*(?:<[^()]*>)?\("],
        indents: false,
    },
    import: Some(
        r"(?P<whole>\b(?:pub\s+)?(?:(?:use\s+(?:\w+::)*(?P<names>[^;]*))|mod\s+\w+|extern\s+crate\s+\w+);)",
    ),
    jump: starter!("jump_game.rs"),
    snake: starter!("snake_game.rs"),
};

pub(super) const GO: Dialect = Dialect {
    extensions: &["go"],
    sign: r"(?m)^func ",
    syntax: Syntax {
        not_code: r"//[^\n]*|/\*.*?\*/|`[^`]*`|'(\\.|[^'\\\n])'",
        // Methods name their receivers, so no block matters.
        scope: r"\btype\s+(?P<name>\w+)\s+struct\s*\{",
        functions: &[
            r"\bfunc\s+(?:\(\s*(?:\w+\s+)?\*?\s*(?P<owner>\w+)\s*\)\s*)?(?P<name>\w+)\s*\(",
        ],
        indents: false,
    },
    import: Some(
        r#"(?m)^[ \t]*(?P<whole>(?:import[ \t]+)?(?:[\w.]+[ \t]+)?"(?:[\w.-]+/)*(?P<names>[\w.-]+)")[ \t]*(?://.*)?$"#,
    ),
    jump: starter!("jump_game.go"),
    snake: starter!("snake_game.go"),
};

pub(super) const TYPESCRIPT: Dialect = Dialect {
    extensions: &["ts", "mts", "cts"],
    sign: r":\s*number\b",
    syntax: JAVASCRIPT_SYNTAX,
    import: None,
    jump: starter!("jump_game.ts"),
    snake: starter!("snake_game.ts"),
};

pub(super) const C: Dialect = Dialect {
    extensions: &["c"],
    sign: r"int\s*\*\s*nums|snakeGameCreate",
    syntax: C_SYNTAX,
    import: Some(C_INCLUDE),
    jump: starter!("jump_game.c"),
    snake: starter!("snake_game.c"),
};

pub(super) const CSHARP: Dialect = Dialect {
    extensions: &["cs"],
    sign: r"\bint\s+(Jump|Move)\s*\(",
    syntax: Syntax {
        not_code: r#"//[^\n]*|/\*.*?\*/|""".*?"""|@"(""|[^"])*"|'(\\.|[^'\\\n])'"#,
        scope: r"\b(?:class|struct|record|(?P<namespace>namespace))\s+(?P<name>[\w.]+)[^;{}]*\{",
        functions: &[r"[\w>\]?]+\s+(?P<name>\w+)\s*\("],
        indents: false,
    },
    import: Some(r"(?P<whole>\busing\s+(?:static\s+)?[\w.]+\s*;)"),
    jump: starter!("Solution.cs"),
    snake: starter!("SnakeGame.cs"),
};
