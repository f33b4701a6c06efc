//! The nine languages, and just enough of their syntax to find a solution.

mod dialects;
pub(crate) mod outline;

use std::path::Path;

use snake_core::{Problem, named_choices};

use self::dialects::{Dialect, Starter};
use self::outline::regex;

const JUMP_TASK: &str = "Jump Game II. nums[i] is the longest jump forward from index i.
Return the fewest jumps from the first index to the last. There is always a way.";
const SNAKE_TASK: &str = r#"Snake. It starts at row 0, column 0, with length 1. Food is a list of [row, column],
and shows one at a time. Eating adds 1 to the score and the length.
A move is "U", "D", "L" or "R". It returns the score, or -1 if the head leaves the
board or hits the body. The cell that the tail is leaving is free."#;

named_choices! {
    #[derive(Default)]
    pub enum Language {
        #[default]
        Python = "python",
        Cpp = "cpp",
        Java = "java",
        JavaScript = "javascript",
        Rust = "rust",
        Go = "go",
        TypeScript = "typescript",
        C = "c",
        CSharp = "csharp",
    }
}

impl Language {
    pub(crate) fn dialect(self) -> &'static Dialect {
        match self {
            Self::Python => &dialects::PYTHON,
            Self::Cpp => &dialects::CPP,
            Self::Java => &dialects::JAVA,
            Self::JavaScript => &dialects::JAVASCRIPT,
            Self::Rust => &dialects::RUST,
            Self::Go => &dialects::GO,
            Self::TypeScript => &dialects::TYPESCRIPT,
            Self::C => &dialects::C,
            Self::CSharp => &dialects::CSHARP,
        }
    }

    fn starter_code(self, problem: Problem) -> &'static Starter {
        if problem == Problem::Jump { &self.dialect().jump } else { &self.dialect().snake }
    }

    /// The usual name and the text of a file to start from.
    pub fn starter(self, problem: Problem) -> (&'static str, String) {
        let Starter { file_name, code } = self.starter_code(problem);
        let task = if problem == Problem::Jump { JUMP_TASK } else { SNAKE_TASK };
        let (mark, gap) = if self == Self::Python { ("#", "\n\n") } else { ("//", "\n") };
        let comment: String = task.lines().map(|line| format!("{mark} {line}\n")).collect();
        (file_name, comment + gap + code)
    }

    /// The declarations of that file, on one line.
    pub(crate) fn signature(self, problem: Problem) -> String {
        let code = self.dialect().syntax.code_only(self.starter_code(problem).code);
        let code =
            regex(r"(?m)^\s*(#include|using|package|return|pass|0)\b.*").replace_all(&code, "");
        code.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        Self::with_extension(&path.extension()?.to_str()?.to_lowercase())
    }

    fn with_extension(extension: &str) -> Option<Self> {
        let has_it = |language: &Self| language.dialect().extensions.contains(&extension);
        Self::ALL.iter().copied().find(has_it)
    }

    /// By the first word of a name such as `python3`, `C++` or `js`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.split([' ', ',', '{', ':']).next()?.to_lowercase();
        match &*name {
            "python3" | "python2" | "ipython" => Some(Self::Python),
            "golang" => Some(Self::Go),
            "c#" => Some(Self::CSharp),
            _ => name.parse().ok().or_else(|| Self::with_extension(&name)),
        }
    }

    /// The one that `text` looks like.
    pub(crate) fn of_text(text: &str) -> Option<Self> {
        use Language::{C, CSharp, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
        // Of two that look alike, the one with the narrower sign is asked first.
        [Python, Rust, Go, Cpp, C, CSharp, Java, TypeScript, JavaScript]
            .into_iter()
            .find(|language| regex(language.dialect().sign).is_match(text))
    }

    pub(crate) fn is_script(self) -> bool {
        [Self::Python, Self::JavaScript, Self::TypeScript].contains(&self)
    }

    /// Whether text in one is easily taken for the other.
    pub(crate) fn is_like(self, other: Self) -> bool {
        use Language::{C, CSharp, Cpp, Java, JavaScript, TypeScript};
        let pairs = [[C, Cpp], [JavaScript, TypeScript], [Java, CSharp]];
        self == other || pairs.iter().any(|pair| pair.contains(&self) && pair.contains(&other))
    }

    /// As in `.py .cpp`.
    pub(crate) fn extensions() -> String {
        let usual =
            Self::ALL.iter().map(|language| format!(".{}", language.dialect().extensions[0]));
        usual.collect::<Vec<_>>().join(" ")
    }
}
