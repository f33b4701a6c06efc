//! The nine languages, and just enough of their syntax to find a solution.

mod dialects;
pub(crate) mod outline;

use std::path::Path;

use snake_core::Problem;
use snake_core::named_choices;

use self::dialects::Dialect;
use self::outline::regex;

/// A language that the judge can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Python 3.9 or later.
    Python,
    /// C++, to the newest standard that the compiler has.
    Cpp,
    /// Java.
    Java,
    /// JavaScript, on Node.
    JavaScript,
    /// Rust, in the newest edition that builds it.
    Rust,
    /// Go.
    Go,
    /// TypeScript, on Node.
    TypeScript,
    /// C.
    C,
    /// C#, on .NET.
    CSharp,
}
named_choices!(Language {
    Python => "python",
    Cpp => "cpp",
    Java => "java",
    JavaScript => "javascript",
    Rust => "rust",
    Go => "go",
    TypeScript => "typescript",
    C => "c",
    CSharp => "csharp",
});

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

    /// The usual name and the text of a file to start from.
    pub fn starter(self, problem: Problem) -> (&'static str, &'static str) {
        let template = self.dialect().template(problem);
        (template.file_name, template.text)
    }

    /// The language that the extension of `path` names.
    pub fn of_file(path: &Path) -> Option<Self> {
        Self::with_extension(&path.extension()?.to_str()?.to_lowercase())
    }

    fn with_extension(extension: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|language| language.dialect().extensions.contains(&extension))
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

    /// Whether text in one is easily taken for the other.
    pub(crate) fn is_like(self, other: Self) -> bool {
        let pairs = [
            [Self::C, Self::Cpp],
            [Self::JavaScript, Self::TypeScript],
            [Self::Java, Self::CSharp],
        ];
        self == other || pairs.iter().any(|pair| pair.contains(&self) && pair.contains(&other))
    }

    /// As in `.py .cpp`.
    pub(crate) fn extensions() -> String {
        let usual =
            Self::ALL.iter().map(|language| format!(".{}", language.dialect().extensions[0]));
        usual.collect::<Vec<_>>().join(" ")
    }
}
