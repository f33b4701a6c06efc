//! How each language's code reads, and what a solution in it looks like.

use snake_core::Problem;

use super::outline::Syntax;

pub(crate) struct Dialect {
    /// The usual one first.
    pub(crate) extensions: &'static [&'static str],
    /// A pattern that tells the language of a file with no extension.
    pub(crate) sign: &'static str,
    pub(crate) syntax: Syntax,
    /// A pattern for an import. It captures the `whole`, and may capture the `names` it brings.
    pub(crate) import: Option<&'static str>,
    pub(super) jump: Template,
    pub(super) snake: Template,
}

/// What a solution to one problem starts from.
pub(crate) struct Template {
    pub(super) file_name: &'static str,
    pub(super) text: &'static str,
    pub(crate) signature: &'static str,
}

impl Dialect {
    pub(crate) fn template(&self, problem: Problem) -> &Template {
        if problem == Problem::Jump { &self.jump } else { &self.snake }
    }
}

macro_rules! template {
    ($name:literal, $signature:literal) => {
        Template {
            file_name: $name,
            text: include_str!(concat!("../../starters/", $name)),
            signature: $signature,
        }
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
    jump: template!("jump_game.py", "class Solution: def jump(self, nums: List[int]) -> int"),
    snake: template!(
        "snake_game.py",
        "class SnakeGame: def __init__(self, width: int, height: int, food: List[List[int]]), \
                and def move(self, direction: str) -> int"
    ),
};

pub(super) const CPP: Dialect = Dialect {
    extensions: &["cpp", "cc", "cxx", "c++", "h", "hpp"],
    sign: r"vector\s*<",
    syntax: C_SYNTAX,
    import: Some(C_INCLUDE),
    jump: template!("jump_game.cpp", "class Solution { public: int jump(vector<int>& nums); };"),
    snake: template!(
        "snake_game.cpp",
        "class SnakeGame { public: SnakeGame(int width, int height, vector<vector<int>>& food); \
                int move(string direction); };"
    ),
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
    jump: template!("Solution.java", "class Solution { public int jump(int[] nums) }"),
    snake: template!(
        "SnakeGame.java",
        "class SnakeGame { public SnakeGame(int width, int height, int[][] food) \
                public int move(String direction) }"
    ),
};

pub(super) const JAVASCRIPT: Dialect = Dialect {
    extensions: &["js", "mjs", "cjs"],
    sign: r"\b(function|const|var|let)\b",
    syntax: JAVASCRIPT_SYNTAX,
    import: None,
    jump: template!("jump_game.js", "var jump = function(nums) { … }"),
    snake: template!(
        "snake_game.js",
        "class SnakeGame { constructor(width, height, food) { … } move(direction) { … } }"
    ),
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
    jump: template!("jump_game.rs", "impl Solution { pub fn jump(nums: Vec<i32>) -> i32 }"),
    snake: template!(
        "snake_game.rs",
        "impl SnakeGame { fn new(width: i32, height: i32, food: Vec<Vec<i32>>) -> Self \
                fn make_a_move(&mut self, direction: String) -> i32 }"
    ),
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
    jump: template!("jump_game.go", "func jump(nums []int) int"),
    snake: template!(
        "snake_game.go",
        "func Constructor(width int, height int, food [][]int) SnakeGame, and \
                func (this *SnakeGame) Move(direction string) int"
    ),
};

pub(super) const TYPESCRIPT: Dialect = Dialect {
    extensions: &["ts", "mts", "cts"],
    sign: r":\s*number\b",
    syntax: JAVASCRIPT_SYNTAX,
    import: None,
    jump: template!("jump_game.ts", "function jump(nums: number[]): number"),
    snake: template!(
        "snake_game.ts",
        "class SnakeGame { constructor(width: number, height: number, food: number[][]) \
                move(direction: string): number }"
    ),
};

pub(super) const C: Dialect = Dialect {
    extensions: &["c"],
    sign: r"int\s*\*\s*nums|snakeGameCreate",
    syntax: C_SYNTAX,
    import: Some(C_INCLUDE),
    jump: template!("jump_game.c", "int jump(int* nums, int numsSize)"),
    snake: template!(
        "snake_game.c",
        "SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, \
                int* foodColSize), and int snakeGameMove(SnakeGame* obj, char* direction)"
    ),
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
    jump: template!("Solution.cs", "public class Solution { public int Jump(int[] nums) }"),
    snake: template!(
        "SnakeGame.cs",
        "public class SnakeGame { public SnakeGame(int width, int height, int[][] food) \
                public int Move(string direction) }"
    ),
};
