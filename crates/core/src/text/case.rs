//! Finds the cases of Snake in a text: LeetCode's two lists, records, named values or code.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::{Fault, Place, TextError};
use super::fields::{Fields, push_moves};
use super::input::Input;
use super::line::{Section, identifier, is_name_part, is_one_of, section};
use super::number::starts_number;
use super::value::{Kind, Parser, Value};
use crate::count;
use crate::snake::Record;
use crate::words::quoted;

const MAX_TEXT_MIB: usize = 32;
const LOOKS_LIKE_JUMP: &str = "this is not a Snake case; it looks like input for `snake jump`";

/// A Snake case that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The board, food and moves.
    pub record: Record,
    /// What was allowed but is probably a slip, such as food off the board.
    pub warnings: Vec<String>,
}

/// Reads text that holds exactly one case or record.
///
/// ```
/// let case = snake_core::text::read_case(r#"[[3,2,[[0,1]]],["R"],["D"]]"#)?;
/// assert_eq!(case.record.finish().score(), 1);
/// # Ok::<(), snake_core::text::TextError>(())
/// ```
pub fn read_case(text: &str) -> Result<Case, TextError> {
    Ok(read(super::source(text.as_bytes()), 1)?.swap_remove(0))
}

/// Reads every case in a [source](super). There is at least one, or an error.
pub fn read_cases(source: impl FnMut(&mut [u8]) -> usize) -> Result<Vec<Case>, TextError> {
    read(source, usize::MAX)
}

fn read(source: impl FnMut(&mut [u8]) -> usize, most: usize) -> Result<Vec<Case>, TextError> {
    let text = Input::new(source).read_all(MAX_TEXT_MIB)?;
    let finder = Finder {
        parser: Parser::new(&text),
        section: Section::Input,
        calls: None,
        gathered: Fields::default(),
        stray: None,
        cases: Vec::new(),
        most,
    };
    finder.run().map_err(|fault| fault.locate(&text, Place::default()))
}

struct Finder<'a> {
    parser: Parser<'a>,
    section: Section,
    /// LeetCode's list of calls, while its list of arguments is still to come.
    calls: Option<Value<'a>>,
    /// A case that is spread over named values and lines of code.
    gathered: Fields<'a>,
    /// The first list in the prose that was not a case: the best clue if no case turns up.
    stray: Option<Fault>,
    cases: Vec<Case>,
    most: usize,
}

impl<'a> Finder<'a> {
    fn run(mut self) -> Result<Vec<Case>, Fault> {
        loop {
            self.skip_to_content();
            let rest = self.parser.rest();
            match (rest.chars().next(), identifier(rest)) {
                (None, _) => break,
                (Some('[' | '{'), _) => self.bracket()?,
                (Some(other), "") => self.parser.at += other.len_utf8(),
                (_, name) => self.name(name)?,
            }
        }
        self.finish_gathered()?;
        if let Some(calls) = self.calls {
            return Err(calls.fault("the list of arguments that goes with these calls is missing"));
        }
        let none = r#"no case found; try something like [[3,2,[[1,2],[0,1]]],["R"],["D"]]"#;
        match self.cases.is_empty() {
            true => Err(self.stray.unwrap_or_else(|| Fault::new(0..0, none))),
            false => Ok(self.cases),
        }
    }

    /// Moves past blanks and comments, but not past a Markdown heading that is a label.
    fn skip_to_content(&mut self) {
        let rest = self.parser.rest().trim_start();
        let heading = rest.strip_prefix('#').map(|rest| rest.trim_start_matches(['#', ' ']));
        if let Some(section) = heading.map(identifier).and_then(section) {
            self.section = section;
        }
        self.parser.skip_blanks();
    }

    fn name(&mut self, name: &'a str) -> Result<(), Fault> {
        let starts_line = self.starts_line();
        self.parser.at += name.len();
        let after = self.parser.rest().trim_start_matches([' ', '\t']);
        let label = section(name).filter(|_| starts_line || after.starts_with(':'));
        self.section = label.unwrap_or(self.section);
        if self.section != Section::Input {
            return Ok(());
        }
        let arguments = after.strip_prefix('(').map(str::trim_start).unwrap_or_default();
        if let Some(field) = Fields::known(name).filter(|_| after.starts_with(['=', ':'])) {
            self.named_value(field, after)?;
        } else if is_one_of(name, &["SnakeGame", "Snake", "Constructor", "new"]) {
            if starts_number(arguments) {
                self.finish_gathered()?;
                self.gathered.set_all(self.parser.value()?)?;
                self.gathered.moves = Some(Vec::new());
            }
        } else if is_one_of(name, &["move", "make_a_move"]) && arguments.starts_with(['"', '\'']) {
            let call = self.parser.value()?;
            if self.gathered.is_empty() {
                return Err(call.fault("this move comes before any SnakeGame(width, height, food)"));
            }
            push_moves(&call, self.gathered.moves.get_or_insert_default())?;
        }
        Ok(())
    }

    /// Reads the value of `width = 3` or `moves: R D R`; `after` starts at the `=` or `:`.
    fn named_value(&mut self, field: &'static str, after: &'a str) -> Result<(), Fault> {
        let written = after[1..].trim_start();
        self.parser.at = self.parser.text.len() - written.len();
        let value = if field == "moves" && written.starts_with(char::is_alphabetic) {
            let line = written.split(['\n', '#', '/', '.']).next().unwrap_or_default();
            let span = self.parser.at..self.parser.at + line.len();
            self.parser.at = span.end;
            Value { span, kind: Kind::Word(line) }
        } else {
            self.parser.value()?
        };
        if self.gathered.get(field).is_some() {
            self.finish_gathered()?;
        }
        self.gathered.set(field, value)
    }

    /// Whether only decoration comes before the cursor on its line.
    fn starts_line(&self) -> bool {
        let before = self.parser.text[..self.parser.at].chars().rev().take(80);
        before.take_while(|&c| c != '\n').all(|c| " \t*>`\"'".contains(c))
    }

    fn bracket(&mut self) -> Result<(), Fault> {
        let (start, rest) = (self.parser.at, self.parser.rest());
        let inside = rest[1..].trim_start_matches([' ', '\t', '\n', '\\']);
        let is_attached = self.parser.text[..start].ends_with(|c| is_name_part(c) || c == ']');
        let is_case = match rest.starts_with('{') {
            true => inside.starts_with(['"', '\'']) || Fields::known(identifier(inside)).is_some(),
            false => inside.starts_with(['"', '\'', '{']) || starts_arguments(inside),
        };
        if is_case {
            let value = self.parser.value()?;
            self.section = Section::Input;
            return self.interpret(value);
        }
        let is_output = is_one_of(identifier(inside), &["null", "none"]);
        if self.section == Section::Input && rest.starts_with('[') && !is_attached && !is_output {
            let other = r#"expected a case such as [[3,2,[[1,2],[0,1]]],["R"],["D"]]"#;
            let cause = if starts_number(inside) { LOOKS_LIKE_JUMP } else { other };
            let fault = Fault::new(start..start + 1, cause);
            if self.starts_line() && (starts_number(inside) || inside.starts_with('[')) {
                return Err(fault);
            }
            self.stray.get_or_insert(fault);
        }
        self.parser.at += 1;
        Ok(())
    }

    fn interpret(&mut self, value: Value<'a>) -> Result<(), Fault> {
        let first = value.list().and_then(<[Value]>::first);
        let is_arguments = first
            .and_then(Value::list)
            .and_then(<[Value]>::first)
            .and_then(Value::word)
            .is_some_and(starts_number);
        match (&value.kind, first.and_then(Value::word)) {
            (_, Some("SnakeGame")) if self.calls.is_none() => self.calls = Some(value),
            (_, Some("SnakeGame")) => {
                return Err(value.fault("expected the list of arguments for the calls above"));
            }
            (_, Some(word)) => {
                return Err(value
                    .fault(format!("the first call must be `SnakeGame`, not {}", quoted(word))));
            }
            _ if is_arguments => self.arguments(value)?,
            (Kind::Object(pairs), _)
                if pairs.iter().any(|(key, _)| key.word().and_then(Fields::known).is_some()) =>
            {
                let mut fields = Fields::default();
                fields.set_all(value)?;
                self.add(fields)?;
            }
            _ => return self.unwrap(value),
        }
        Ok(())
    }

    /// Looks for cases inside a list or an object that is not itself one.
    fn unwrap(&mut self, value: Value<'a>) -> Result<(), Fault> {
        let inner: Vec<Value> = match value.kind {
            Kind::List(items) => items,
            Kind::Object(pairs) => {
                if let Some((key, _)) = pairs.iter().find(|(key, _)| key.word() == Some("nums")) {
                    return Err(key.fault(LOOKS_LIKE_JUMP));
                }
                let is_output = |key: &Value| key.word().and_then(section) == Some(Section::Output);
                pairs
                    .into_iter()
                    .filter(|(key, _)| !is_output(key))
                    .map(|(_, value)| value)
                    .collect()
            }
            Kind::Word(_) => Vec::new(),
        };
        inner.into_iter().try_for_each(|item| self.interpret(item))
    }

    fn arguments(&mut self, value: Value<'a>) -> Result<(), Fault> {
        let Kind::List(lists) = value.kind else { return Ok(()) };
        if let Some(calls) = self.calls.take() {
            let names = calls.list().unwrap_or_default();
            if let Some(other) = names.iter().skip(1).find(|name| name.word() != Some("move")) {
                return Err(other.fault("every call after the first must be `move`"));
            } else if names.len() != lists.len() {
                let (calls, lists) =
                    (count(names.len(), "call"), count(lists.len(), "argument list"));
                return Err(Fault::new(value.span, format!("there are {calls} but {lists}")));
            }
        }
        let (mut lists, mut fields, mut moves) = (lists.into_iter(), Fields::default(), Vec::new());
        lists.next().map_or(Ok(()), |constructor| fields.set_all(constructor))?;
        for (made, call) in lists.enumerate() {
            push_moves(&call, &mut moves)?;
            if moves.len() != made + 1 {
                return Err(call.fault("each move takes one direction: U, D, L or R"));
            }
        }
        fields.moves = Some(moves);
        self.add(fields)
    }

    fn finish_gathered(&mut self) -> Result<(), Fault> {
        let fields = core::mem::take(&mut self.gathered);
        if fields.is_empty() { Ok(()) } else { self.add(fields) }
    }

    fn add(&mut self, fields: Fields) -> Result<(), Fault> {
        self.finish_gathered()?;
        if self.cases.len() == self.most {
            return Err(Fault::new(fields.span, "a second case starts here; give one at a time"));
        }
        self.cases.push(fields.into_case()?);
        Ok(())
    }
}

/// Whether the inside of a list starts like `[3,2,[…` or like a whole case in a list of cases.
fn starts_arguments(inside: &str) -> bool {
    let Some(first) = inside.strip_prefix(['[', '(']) else { return false };
    let after_numbers = first.chars().take(200).find(|c| "[]()\"'".contains(*c));
    after_numbers.is_some_and(|c| c != ']' && c != ')')
}
