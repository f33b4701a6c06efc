//! Which function in a file is the solution. It is decided here for every language.

use snake_core::Problem;

use super::source::SourceFile;
use crate::error::JudgeError;
use crate::language::Language;
use crate::language::outline::{Function, line_at, regex};

/// LeetCode's own names, in any letter case.
const USUAL_FUNCTIONS: [&str; 5] = ["jump", "move", "make_a_move", "r#move", "snakeGameMove"];
const USUAL_OWNERS: [&str; 2] = ["Solution", "SnakeGame"];

pub(crate) struct Finding {
    /// Every function in the file.
    pub(crate) functions: Vec<Function>,
    pub(crate) solution: Option<Function>,
    /// Says which was taken, if there were several.
    pub(crate) note: Option<String>,
}

impl Finding {
    /// Takes the one that is wanted, or else the one with LeetCode's names. Of equals it takes the
    /// last, as Python would.
    pub(crate) fn new(source: &SourceFile) -> Result<Self, JudgeError> {
        let wanted = source.wanted.as_deref();
        let functions = source.language.dialect().syntax.functions(&source.code);
        let all = |likeness| -> Vec<&Function> {
            let is_alike = |function: &&Function| Likeness::of(function, source) == Some(likeness);
            functions.iter().filter(is_alike).collect()
        };
        let mut tiers =
            [Likeness::Sure, Likeness::OtherName, Likeness::OtherSignature].into_iter().map(all);
        let solutions = tiers.find(|tier| !tier.is_empty()).unwrap_or_default();
        let solution = match wanted {
            Some(name) => Some(named(name, &functions, &solutions, source)?),
            None => best(solutions.iter().copied()),
        };
        let mut note = None;
        if let Some(chosen) = solution
            && solutions.len() > 1
            && wanted.is_none()
        {
            note = Some(format!(
                "The file has {} solutions; {} on line {} was judged. --solution NAME picks another.",
                solutions.len(),
                chosen.full_name(),
                line_at(&source.code, chosen.at)
            ));
        }
        Ok(Self { solution: solution.cloned(), functions, note })
    }
}

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|usual| usual.eq_ignore_ascii_case(name))
}

fn best<'a>(functions: impl Iterator<Item = &'a Function>) -> Option<&'a Function> {
    functions.max_by_key(|function| {
        (is_one_of(&function.name, &USUAL_FUNCTIONS), is_one_of(&function.owner, &USUAL_OWNERS))
    })
}

/// Whether it takes what a solution takes. In C, that includes the array's length or the game.
fn has_shape(function: &Function, source: &SourceFile) -> bool {
    function.parameters.len() == if source.language == Language::C { 2 } else { 1 }
        && !lacks_owner(function, source)
}

fn lacks_owner(function: &Function, source: &SourceFile) -> bool {
    source.problem == Problem::Snake && source.language != Language::C && function.owner.is_empty()
}

/// How much a function looks like a solution. Only those that look most like one count.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Sure,
    /// Such as `jumper`.
    OtherName,
    /// It has LeetCode's name. The compiler will tell whether it can be called.
    OtherSignature,
}

impl Likeness {
    fn of(function: &Function, source: &SourceFile) -> Option<Self> {
        let name = &function.name;
        let (sure, possible) = match source.problem {
            Problem::Jump => (r"(^[jJ]|_[jJ]|[a-z]J)umps?($|[^a-z])", "(?i)jump"),
            Problem::Snake => {
                ("", r"(?i)^(r#)?move(_\w*)?$|^(make_?a_?|make_?|do_?|\w*game_?)move$")
            }
        };
        if !regex(possible).is_match(name) || regex("(?i)^(can|test|is[^a-z]|_)").is_match(name) {
            return None;
        }
        if has_shape(function, source) {
            return Some(if regex(sure).is_match(name) { Self::Sure } else { Self::OtherName });
        }
        let may_be_called = !source.language.is_script()
            && !function.parameters.is_empty()
            && !lacks_owner(function, source);
        (may_be_called && is_one_of(name, &USUAL_FUNCTIONS)).then_some(Self::OtherSignature)
    }
}

fn named<'a>(
    wanted: &str,
    functions: &'a [Function],
    solutions: &[&'a Function],
    source: &SourceFile,
) -> Result<&'a Function, JudgeError> {
    let wanted = wanted.replace("::", ".");
    let is_named = |function: &&Function| function.name == wanted || function.full_name() == wanted;
    let is_inside = |function: &&Function| {
        function.owner == wanted || function.scopes.iter().any(|scope| scope.name == wanted)
    };
    let by_name =
        best(functions.iter().filter(is_named).filter(|function| has_shape(function, source)));
    by_name.or_else(|| best(solutions.iter().copied().filter(is_inside))).ok_or_else(|| {
        let names: Vec<String> = solutions.iter().map(|function| function.full_name()).collect();
        let known = if names.is_empty() { "none".into() } else { names.join(", ") };
        let file = source.path.display();
        JudgeError::Setup(format!("{file} has no solution named `{wanted}`; it has {known}"))
    })
}
