//! Which functions in some code are solutions. It is decided here for every language.

use snake_core::Problem;

use super::source::SourceFile;
use crate::language::Language;
use crate::language::outline::{Function, closing, line_at, regex};

/// LeetCode's own names, in any letter case.
const USUAL_FUNCTIONS: [&str; 5] = ["jump", "move", "make_a_move", "r#move", "snakeGameMove"];
const USUAL_OWNERS: [&str; 2] = ["Solution", "SnakeGame"];

pub(crate) struct Finding {
    /// Every function in the code.
    pub(crate) functions: Vec<Function>,
    /// Those that look most like a solution. A stub hides no other.
    pub(super) solutions: Vec<Function>,
    /// The one that is to be judged.
    pub(crate) solution: Option<Function>,
}

impl Finding {
    pub(crate) fn new(source: &SourceFile) -> Self {
        let functions = source.language.dialect().syntax.functions(&source.code);
        let likeness = |function: &Function| Likeness::of(function, &functions, source);
        let written = functions.iter().filter(|function| !is_stub(function, source));
        let best = written.filter_map(likeness).max();
        let least = best.or(functions.iter().filter_map(likeness).max());
        let is_solution = |function: &&Function| least.is_some() && likeness(function) >= least;
        let solutions: Vec<Function> = functions.iter().filter(is_solution).cloned().collect();
        // A repair keeps each line's number, but not its offset.
        let wanted = source.wanted.as_ref().and_then(|wanted| {
            let mut named = functions.iter().filter(|function| function.name == wanted.name);
            named.find(|function| line_at(&source.code, function.at) == wanted.line)
        });
        let solution = wanted.or(most_usual(solutions.iter())).cloned();
        Self { functions, solutions, solution }
    }

    /// The function of this name, or the solution in the class of this name.
    pub(super) fn named(&self, name: &str, source: &SourceFile) -> Option<&Function> {
        let name = name.replace("::", ".");
        let is_named = |function: &&Function| {
            (function.name == name || function.full_name() == name) && has_shape(function, source)
        };
        let is_inside = |function: &&Function| {
            function.owner == name || function.scopes.iter().any(|scope| scope.name == name)
        };
        most_usual(self.functions.iter().filter(is_named))
            .or_else(|| most_usual(self.solutions.iter().filter(is_inside)))
    }
}

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|usual| usual.eq_ignore_ascii_case(name))
}

/// LeetCode's name for the function counts for more than its name for the class.
pub(super) fn usualness(function: &Function) -> u8 {
    2 * u8::from(is_one_of(&function.name, &USUAL_FUNCTIONS))
        + u8::from(is_one_of(&function.owner, &USUAL_OWNERS))
}

fn most_usual<'a>(functions: impl Iterator<Item = &'a Function>) -> Option<&'a Function> {
    functions.max_by_key(|function| usualness(function))
}

/// Whether its body is empty, or only stands in for one, as `pass` and `return 0` do.
pub(super) fn is_stub(function: &Function, source: &SourceFile) -> bool {
    let code = &source.code[function.at..function.span.end];
    let Some(parameters) = code.find('(') else { return false };
    let opening = if source.language == Language::Python { ':' } else { '{' };
    let Some((_, body)) = code[closing(code, parameters)..].split_once(opening) else {
        return false;
    };
    let stand_in = r"^\s*(pass|\.\.\.|(return\s*)?(0|-1)|return|(todo|unimplemented)!\(\s*\)|(raise|throw) [\w ]+(\(\s*\))?)?[\s;}]*$";
    regex(stand_in).is_match(body)
}

/// Whether it takes what a solution takes. In C, that includes the array's length or the game.
fn has_shape(function: &Function, source: &SourceFile) -> bool {
    function.parameters.len() == if source.language == Language::C { 2 } else { 1 }
        && !lacks_owner(function, source)
}

fn lacks_owner(function: &Function, source: &SourceFile) -> bool {
    source.problem == Problem::Snake && source.language != Language::C && function.owner.is_empty()
}

/// How much a function looks like a solution, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// A method of a game that takes a direction, whatever it is called.
    Steers,
    /// It has LeetCode's name. The compiler will tell whether it can be called.
    OtherSignature,
    /// Such as `jumper`.
    OtherName,
    Sure,
}

impl Likeness {
    fn of(function: &Function, all: &[Function], source: &SourceFile) -> Option<Self> {
        let name = &function.name;
        let (sure, possible) = match source.problem {
            Problem::Jump => (r"(^[jJ]|_[jJ]|[a-z]J)umps?($|[^a-z])", "(?i)jump"),
            Problem::Snake => {
                ("", r"(?i)^(r#)?move(_\w*)?$|^(make_?a_?|make_?|do_?|\w*game_?)move$")
            }
        };
        if regex("(?i)^(can|test|is[^a-z]|_)").is_match(name) {
            return None;
        }
        if !regex(possible).is_match(name) {
            return steers(function, all, source).then_some(Self::Steers);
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

/// Whether it is a game's way in: it can return a crash's -1, and no other method calls it.
fn steers(function: &Function, all: &[Function], source: &SourceFile) -> bool {
    if source.problem != Problem::Snake || !has_shape(function, source) {
        return false;
    }
    let body = |function: &Function| &source.code[function.at..function.span.end];
    let is_caller = |other: &Function| {
        let is_method = other.at != function.at && other.owner == function.owner;
        let is_driver = regex("(?i)^(main|test)").is_match(&other.name);
        is_method && !is_driver && body(other).contains(&format!("{}(", function.name))
    };
    regex(r"-1\b").is_match(body(function)) && !all.iter().any(is_caller)
}
