//! What one failure says by itself: in its answer, its error or its timing.

use super::diagnosis::Diagnosis;
use crate::build::{Failure, Warning};
use crate::case::Case;
use crate::language::outline::regex;
use crate::verdict::Verdict;

const NOTHING: [&str; 4] = ["None", "undefined", "null", ""];
const RECURSION: &str = r"RecursionError|StackOverflow|[Ss]tack[ -]overflow|Maximum call stack";

struct Sign {
    /// A pattern for the error.
    pattern: &'static str,
    mistake: Option<&'static str>,
    hint: &'static str,
}

const SIGNS: [Sign; 8] = [
    Sign {
        pattern: r"(?m)^EOFError|NoSuchElementException: No line found",
        mistake: Some("reads_input"),
        hint: "It called `input()`, or read standard input in another way. The case comes in the \
               function's arguments, and there is nothing to read.",
    },
    Sign {
        pattern: r"Missing parentheses in call to 'print'|attribute '(maxint|has_key|iteritems)'|module named 'Queue'|name '(raw_input|unicode|long)' is not",
        mistake: Some("python_2"),
        hint: "This looks like Python 2. The judge runs Python 3, and supplies only `xrange`.",
    },
    Sign {
        pattern: r"indices must be integers.*float|'float' object cannot be interpreted",
        mistake: None,
        hint: "In Python 3, `/` gives a fraction. `//` gives a whole number.",
    },
    Sign {
        pattern: r"(?m)^(NameError|UnboundLocalError|ReferenceError|AttributeError: '(Solution|SnakeGame)' object has no)",
        mistake: Some("undefined_name"),
        hint: "It uses a name that has no value yet. Is it spelt as it was set, and is it set on every path?",
    },
    Sign {
        pattern: RECURSION,
        mistake: Some("endless_recursion"),
        hint: "Its recursion does not end. Does every call get nearer to a case that returns at once?",
    },
    Sign {
        pattern: r"signed integer overflow: (2147483647 \+ 1|1 \+ 2147483647) ",
        mistake: Some("sentinel_overflow"),
        hint: "It adds 1 to the largest `int`. What count does a cell get when it leads to a 0?",
    },
    Sign {
        pattern: r"-1684\d{4}\b|-109479\d{4}\b|-143165\d{4}\b|0x(fefefefe|bebebebe|aaaaaaaa)",
        mistake: Some("uninitialised"),
        hint: "It uses a variable, or memory, that was never given a value.",
    },
    Sign {
        pattern: r"IndexError|IndexOutOf|index out of|out of bounds|buffer-overflow|this->size\(\)",
        mistake: None,
        hint: "It used an index that is outside its list. Which is the last index that exists?",
    },
];

/// `case` is `None` for a failure before the first case.
pub(crate) fn cause_of(
    case: Option<&Case>,
    failure: &Failure,
    warnings: &[Warning],
) -> Option<Diagnosis> {
    if let Some(Warning { line, .. }) = warnings.iter().find(|one| one.is_about_no_value()) {
        let hint = format!(
            "The compiler warns that line {line} may use a variable that was never given a value."
        );
        return Some(Diagnosis::new(Some("uninitialised"), hint));
    }
    let evidence =
        if failure.verdict == Verdict::WrongAnswer { &failure.got } else { &failure.raw_output };
    if let Some(sign) = SIGNS.iter().find(|sign| regex(sign.pattern).is_match(evidence)) {
        return Some(Diagnosis::new(sign.mistake, sign.hint));
    }
    let case = case?;
    match failure.verdict {
        Verdict::WrongAnswer => odd_answer(case, failure),
        _ if failure.is_costly() && case.is_tiny() => {
            let is_memory = failure.verdict == Verdict::MemoryLimit;
            let effect = if is_memory { ", which keeps taking memory" } else { "" };
            let opening = format!("This case is tiny, so it is in an endless loop{effect}.");
            Some(endless_loop(&opening, failure))
        }
        Verdict::MemoryLimit => Some(Diagnosis::new(
            None,
            "It takes too much memory on this case. Does it need all that it stores?",
        )),
        _ => None,
    }
}

fn odd_answer(case: &Case, failure: &Failure) -> Option<Diagnosis> {
    let value = case.values_in(&failure.got).find(|value| value.parse::<i64>().is_err())?;
    if NOTHING.contains(&value) {
        let hint = "It returned nothing. Does every path through it end in a `return`?";
        return Some(Diagnosis::new(Some("returns_nothing"), hint));
    }
    let remark = match value.parse::<f64>() {
        Ok(number) if number.is_finite() => {
            "which is not a whole number. Is there a division with `/`?"
        }
        _ => "and the answer must be a whole number.",
    };
    Some(Diagnosis::new(None, format!("It returned {value}, {remark}")))
}

/// If it returned the same thing throughout, and printed a number for each call, those numbers as
/// an answer.
pub(super) fn printed_answer(case: &Case, failure: &Failure) -> Option<String> {
    let returned: Vec<&str> = case.values_in(&failure.got).collect();
    let returns_nothing = returned.iter().all(|value| NOTHING.contains(value) || *value == "0");
    let last_words = failure.raw_output.lines().filter_map(|line| line.split_whitespace().last());
    let mut printed: Vec<&str> = last_words.filter(|word| word.parse::<i64>().is_ok()).collect();
    let is_printing = failure.verdict == Verdict::WrongAnswer && returns_nothing;
    // A 0 may be a real answer beside prints for debugging, unless the print is the right one.
    printed.drain(..printed.len().checked_sub(returned.len()).filter(|_| is_printing)?);
    let answer = case.as_answer(&printed.join(","));
    (returned[0] != "0" || answer == case.expected()).then_some(answer)
}

pub(super) fn is_endless_recursion(failure: &Failure) -> bool {
    regex(RECURSION).is_match(&failure.raw_output)
}

pub(super) fn endless_loop(opening: &str, failure: &Failure) -> Diagnosis {
    let place = failure.line.map(|line| format!(" It was at line {line} when it was stopped."));
    let hint = format!("{opening}{} What should end that loop?", place.unwrap_or_default());
    Diagnosis::new(Some("endless_loop"), hint)
}
