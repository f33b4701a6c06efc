//! What stands before a literal: its type, its name, a function, or a tag at the start of its line.
//!
//! Each looks back only a few tokens, which keeps the pass over a document linear.

use super::tokens::{Kind, Token};

/// The functions that only make a list of what they are given.
const WRAPPERS: &str =
    "array arrayOf intArrayOf listOf mutableListOf asList of list from c deque tuple";
const PLAIN_TYPES: &str = "int list tuple str number string i32 u32 usize";
const LONGEST_TYPE: usize = 24;
const LONGEST_TAG: usize = 10;

#[derive(Clone, Copy)]
pub(super) struct Name<'a> {
    pub(super) token: Token<'a>,
    /// With `=` or `:`. Otherwise the word only stands before the literal, as in `food [[1,2]]`.
    pub(super) is_assigned: bool,
}

/// The function whose arguments `bracket` opens.
pub(super) fn function_of(bracket: Token<'_>) -> Option<Token<'_>> {
    if !bracket.is("(") || !bracket.touches_previous() {
        return None;
    }
    let before = bracket.previous();
    let function = generic_type_ending_at(before).unwrap_or(before);
    (function.is_word() && function.text().is_ascii()).then_some(function)
}

/// Whether `bracket` is that of `List.of(` or the like.
pub(super) fn is_wrapper(bracket: Token) -> bool {
    function_of(bracket).is_some_and(|function| function.is_one_of(WRAPPERS))
}

/// Where the expression starts that has this bracket: at `new int[]`, `vec!` or `np.array(`.
pub(super) fn type_start(bracket: Token<'_>) -> Token<'_> {
    let mut start = bracket;
    for _ in 0..LONGEST_TYPE {
        let Some(part) = part_of_type_before(start, bracket) else { break };
        start = part;
    }
    start
}

fn part_of_type_before<'a>(start: Token<'a>, bracket: Token<'a>) -> Option<Token<'a>> {
    let before = start.previous();
    let touches = start.touches_previous();
    let word_before = |token: Token<'a>| {
        Some(token.previous()).filter(|word| word.is_word() && token.touches_previous())
    };
    match before.text() {
        "new" | "&" => Some(before),
        "!" if start == bracket => word_before(before),
        "." if touches && start.is_word() => word_before(before),
        ":" if touches && start.is_word() && before.previous().is(":") => {
            word_before(before.previous())
        }
        ">" if start.kind() == Kind::Opener => generic_type_ending_at(before),
        "]" if bracket.is("{") && (touches || start == bracket) => size_ending_at(before),
        // A browser's console prints `Array(5) [2, 3, 1, 1, 4]`, and C# has `new List<int>() {2}`.
        ")" if start == bracket => size_ending_at(before).filter(|&size| is_wrapper(size)),
        "(" if start == bracket && bracket.is("[{") && is_wrapper(before) => Some(before),
        // A word before a square bracket is what it indexes.
        _ if start == bracket && bracket.is("[") => None,
        _ if start.kind() == Kind::Opener => word_before(start).filter(|it| it.text().is_ascii()),
        _ => None,
    }
}

/// The opener of `[]`, `[5]` or `(5)`.
fn size_ending_at(closer: Token<'_>) -> Option<Token<'_>> {
    closer.partner().filter(|opener| opener.next() == closer || opener.next().next() == closer)
}

/// The `vector` of `vector<vector<int>>`.
fn generic_type_ending_at(last: Token<'_>) -> Option<Token<'_>> {
    if !last.is(">") {
        return None;
    }
    let mut depth = 1;
    for token in last.earlier_on_line().take(LONGEST_TYPE) {
        match token.text() {
            ">" => depth += 1,
            "<" if depth == 1 => return Some(token.previous()).filter(|name| name.is_word()),
            "<" => depth -= 1,
            _ if token.is_word() || token.is_number() || token.is(",:[]") => {}
            _ => break,
        }
    }
    None
}

/// Whether `token` is the `=` or `:` that gives a name its value.
pub(super) fn assigns(token: Token) -> bool {
    let before = token.previous();
    let is_end_of_operator = token.touches_previous() && before.is("=!<>+-*/");
    let is_start_of_operator = token.next().touches_previous() && token.next().is("=>:");
    match token.text() {
        "=" => !is_end_of_operator && !is_start_of_operator,
        ":" => !before.is(":") && !is_start_of_operator,
        _ => false,
    }
}

/// The name of the literal whose expression begins at `start`, and whose value begins at `first`.
pub(super) fn name_of<'a>(start: Token<'a>, first: Token<'a>) -> Option<Name<'a>> {
    if let Some(token) = one_of_several_targets(start) {
        return Some(Name { token, is_assigned: true });
    }
    let before = start.previous().skip_back(Token::is_decoration);
    if assigns(before) {
        return target_of(before, first).map(|token| Name { token, is_assigned: true });
    }
    // C++ declares with `vector<int> nums{2,3}` and `SnakeGame game(3, 2, food)`.
    let follows_a_type = start.previous().is_word() || start.previous().is(">");
    let is_declared = follows_a_type || start.next() == first && first.is("{");
    if start < first && start.is_word() && start.text() != "new" && is_declared {
        return Some(Name { token: start, is_assigned: first.is("{") });
    }
    let word = if first.is_number() { before.skip_back(|it| it.is(",;\"")) } else { before };
    let is_linked = word == start.previous() && word.is_one_of("is are at");
    let word = if is_linked { word.previous() } else { word };
    let is_heading = word.previous().skip_back(|it| it.is("\"*`")).is_line_edge();
    let is_beside = is_linked || word == start.previous().skip_back(|it| it.is("*`"));
    (word.is_word() && (is_heading || is_beside))
        .then_some(Name { token: word, is_assigned: false })
}

/// In `w, h = 3, 2`, the `w` for `3` and the `h` for `2`.
pub(super) fn one_of_several_targets(start: Token<'_>) -> Option<Token<'_>> {
    const MOST_TARGETS: usize = 4;
    let (mut sign, mut place) = (start.previous(), 0);
    while place < MOST_TARGETS && sign.is(",") && sign.previous().is_number() {
        (sign, place) = (sign.previous().previous(), place + 1);
    }
    if !sign.is("=") || !sign.previous().previous().is(",") {
        return None;
    }
    let first = sign.earlier_on_line().take(2 * MOST_TARGETS).last()?;
    let targets = || first.rest_of_line().take_while(|&token| token < sign);
    let are_names = targets().step_by(2).all(Token::is_word)
        && targets().skip(1).step_by(2).all(|token| token.is(","));
    targets().nth(2 * place).filter(|_| are_names && first.previous().is_line_edge())
}

/// The name before `sign`, past any type or size: `nums: List[int] =` or `int nums[5] =`.
fn target_of<'a>(sign: Token<'a>, first: Token<'a>) -> Option<Token<'a>> {
    let last = sign.previous().skip_back(|token| token.is("\"'`*:"));
    if sign.is("=")
        && let Some(name) = annotated_name(last)
    {
        return Some(name);
    }
    let mut target = last;
    if first.is("{") || sign.is(":") {
        while let Some(size) = size_ending_at(target).filter(|size| size.is("[")) {
            target = size.previous();
        }
    }
    target.is_word().then_some(target)
}

/// The name before the colon, if `last` ends a type that follows one.
fn annotated_name(last: Token<'_>) -> Option<Token<'_>> {
    let mut before_type = match last.partner() {
        Some(opener) if last.is("]") => opener.previous(),
        _ => generic_type_ending_at(last).unwrap_or(last),
    };
    let is_class = last.text().starts_with(char::is_uppercase) && last.text().len() > 1;
    if before_type == last && !last.is_one_of(PLAIN_TYPES) && !is_class {
        return None;
    }
    before_type = before_type.skip_back(|token| token.is("[]"));
    if before_type.is_word() {
        before_type = before_type.previous();
    }
    let name = before_type.previous();
    (before_type.is(":") && name.text().starts_with(char::is_lowercase)).then_some(name)
}

/// Whether the list at `start` is shared out, as in `let [jumps, end, far] = [0, 0, 0]`.
pub(super) fn is_unpacked(start: Token) -> bool {
    let sign = start.previous();
    sign.is("=") && sign.previous().kind() == Kind::Closer
}

/// Whether `start` follows `==`, `->`, `=>` or `→`, as an answer does.
pub(super) fn follows_an_arrow(start: Token) -> bool {
    let last = start.previous();
    last.text() == "→" || last.is("=>") && last.touches_previous() && last.previous().is("=-")
}

/// How a literal stands on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    /// First, or after marks such as a bullet.
    First,
    /// After a tag such as `2.`, `b)`, `Q2:` or `Problem 2:`.
    Tagged,
    /// After other words and a colon, as in `a hard one:`.
    Captioned,
    Inside,
}

pub(super) fn position_of(start: Token) -> Position {
    let before = || start.earlier_on_line().take(LONGEST_TAG);
    if start.earlier_on_line().nth(LONGEST_TAG).is_some() || before().any(|it| it.is("=,;")) {
        return Position::Inside;
    }
    let last = start.previous().skip_back(|token| token.is("\"'*$`"));
    let has_words = before().any(|token| token.is_word() && !is_word_of_a_tag(token, start));
    if !before().any(|token| token.is_word() || token.is_number()) {
        Position::First
    } else if !has_words && (last.is(".):|-") || last.is_word()) {
        Position::Tagged
    } else if last.is(":") {
        Position::Captioned
    } else {
        Position::Inside
    }
}

/// `start` is where the literal after the tag starts.
fn is_word_of_a_tag(word: Token, start: Token) -> bool {
    let text = word.text();
    let number = word.next().skip(|token| token.is("#[") && token < start);
    let is_numbered =
        text.ends_with(|c: char| c.is_ascii_digit()) || number.is_number() && number < start;
    let is_roman = text.bytes().all(|letter| b"ivx".contains(&letter));
    is_numbered || (text.len() == 1 || is_roman) && word.next().is(".):")
}
