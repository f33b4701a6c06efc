//! Numbers with no brackets round them: a row, a column, or a table with a `nums` column.

use super::label::Label;
use super::number::is_placeholder;
use super::table::Header;
use super::tokens::{Kind, Token, is_wide};
use super::value::Value;

pub(super) struct Row<'a> {
    pub(super) value: Value<'a>,
    pub(super) numbers: usize,
    /// How many numbers come before the first entry that is something else.
    pub(super) opening_numbers: usize,
    /// Whether a word stands where a number should. Reading the row then blames that word.
    pub(super) has_slip: bool,
    pub(super) ends_its_line: bool,
}

/// Whether a number, perhaps with a sign or in quotes, is at `token`. The `2` of `2. Notes` is not.
pub(super) fn starts_row(token: Token) -> bool {
    let signed = if token.is_quote() { token.next() } else { token };
    let digits = if signed.is("+-") { signed.next() } else { signed };
    let touches_sign = digits == signed || digits.touches_previous();
    digits.is_number() && touches_sign && !is_tag(digits)
}

fn is_tag(number: Token) -> bool {
    let (mark, after) = (number.next(), number.next().next());
    // NumPy prints `2. 3. 1.`
    let is_decimal = mark.is(".") && after.is_number() && after.next().is(".");
    let has_more = !after.is_line_edge() && !after.is(",;") && !after.touches_previous();
    number.previous().is_line_edge() && mark.is(".):") && has_more && !is_decimal
}

impl<'a> Row<'a> {
    /// The numbers from `first` on. If they may be a column or a contest's input, and they end
    /// their line, the lines of numbers after it belong to them.
    pub(super) fn at(first: Token<'a>, may_have_lines: bool) -> Self {
        if let Some(row) = Self::in_a_string(first) {
            return row;
        }
        let mut row = Self::on_one_line(first);
        let mut is_column = row.numbers == 1;
        if is_column && let Some(placeholder) = placeholder_above(first) {
            (row.value.first, row.has_slip) = (placeholder, true);
        }
        while may_have_lines && row.ends_its_line {
            let mut next = next_line(row.value.last);
            if is_slip_in_a_column(next, is_column) {
                row.has_slip = true;
                row.value.last = next.rest_of_line().last().unwrap_or(next);
                next = next_line(next);
            }
            let Some(line) = Self::whole_line(next) else { break };
            if row.opening_numbers == row.numbers && !row.has_slip {
                row.opening_numbers += line.opening_numbers;
            }
            row.value.last = line.value.last;
            row.numbers += line.numbers;
            row.has_slip |= line.has_slip;
            is_column = line.numbers == 1;
        }
        row
    }

    /// As in `"2,3,1"`, but not `"2","3","1"`.
    fn in_a_string(quote: Token<'a>) -> Option<Self> {
        if !quote.is_quote() {
            return None;
        }
        let (mut end, mut numbers) = (quote.next(), 0);
        while end.is_number() || end.is(",;+-.\n") {
            numbers += usize::from(end.is_number());
            end = end.next();
        }
        let has_more = starts_row(end.next().skip(|token| token.is(",;\n")));
        let value = Value { first: quote.next(), last: end.previous() };
        let row =
            Self { value, numbers, opening_numbers: numbers, has_slip: false, ends_its_line: true };
        (end.text() == quote.text() && !has_more).then_some(row)
    }

    fn whole_line(first: Token<'a>) -> Option<Self> {
        starts_row(first).then(|| Self::on_one_line(first)).filter(|line| line.ends_its_line)
    }

    /// One word among numbers is taken for a slip. Two in a row start a remark.
    fn on_one_line(first: Token<'a>) -> Self {
        let value = Value { first, last: first };
        let mut row =
            Self { value, numbers: 0, opening_numbers: 0, has_slip: false, ends_its_line: false };
        let mut word: Option<Value> = None;
        let mut has_commas = false;
        let mut token = first;
        while !ends_row(token, first) {
            let entry = entry_at(token, first);
            let follows_comma = token > first && token.previous().is(",");
            if entry.written().contains(|c: char| c.is_ascii_digit()) {
                row.has_slip |= word.take().is_some() || !starts_row(token);
                row.numbers += 1;
                row.opening_numbers += usize::from(!row.has_slip);
                row.value.last = entry.last;
            } else if word.is_some() || has_commas && !follows_comma {
                return row;
            } else {
                word = Some(entry);
            }
            has_commas |= follows_comma;
            token = entry.last.next().skip(|it| it.is(",;"));
        }
        row.ends_its_line = token.is_line_edge() || token.is_comment_to(first) || token.is("`");
        if let Some(word) = word.filter(|_| row.ends_its_line) {
            row.has_slip = true;
            row.value.last = word.last;
        }
        row
    }
}

fn ends_row(token: Token, first: Token) -> bool {
    let is_arrow = token.is("-") && token.next().is(">") || token.text() == "→";
    let opens_a_remark = token.kind() == Kind::Opener && !token.next().is_number();
    token.is_line_edge()
        || token.is_comment_to(first)
        || token.is("`=?!*|)]}")
        || token.text() == "。"
        || is_arrow
        || opens_a_remark
        || Label::at(token).is_some()
}

/// The tokens up to the next space or separator.
fn entry_at<'a>(first: Token<'a>, row_start: Token<'a>) -> Value<'a> {
    let is_wide = |token: Token| token.text().starts_with(is_wide);
    let mut last = first.group_end();
    loop {
        let next = last.next();
        let is_apart = !next.touches_previous() || next.is(",;") || is_wide(last) || is_wide(next);
        if is_apart || ends_row(next, row_start) {
            return Value { first, last };
        }
        last = next.group_end();
    }
}

/// The first token of the next line that has more than separators.
fn next_line(token: Token<'_>) -> Token<'_> {
    token.skip(|it| !it.is_line_edge()).skip(|it| it.is(",;\n"))
}

/// Whether the line at `first` is a placeholder such as `N/A`, or stands between two cells.
fn is_slip_in_a_column(first: Token, is_column: bool) -> bool {
    if !is_column || first.is_line_edge() || first.is("`[") || Label::at(first).is_some() {
        return false;
    }
    let is_cell = |first| Row::whole_line(first).is_some_and(|line| line.numbers == 1);
    let has_word = Row::whole_line(first).is_none();
    has_word && (is_placeholder(line_at(first)) || is_cell(next_line(first)))
}

/// The start of the line above the one that `first` starts, if it is a placeholder.
fn placeholder_above(first: Token<'_>) -> Option<Token<'_>> {
    let line_end = Some(first.previous()).filter(|token| token.is("\n"))?;
    line_end.earlier_on_line().last().filter(|&above| is_placeholder(line_at(above)))
}

fn line_at(first: Token<'_>) -> &str {
    first.text_onward().split('\n').next().unwrap_or_default()
}

/// The table whose header is the line that `first` starts. It ends at a fence or a label.
pub(super) fn table_at(first: Token<'_>) -> Option<Value<'_>> {
    /// More than this in a column's name make the line a sentence.
    const MOST_WORDS: usize = 3;
    if !first.rest_of_line().any(|token| token.is_one_of("nums")) {
        return None;
    }
    let header = line_at(first);
    let is_name = |name: &str| name.split_whitespace().count() <= MOST_WORDS;
    let is_header = Header::new(header).is_some() && header.split([',', ';', '\t']).all(is_name);
    if !is_header || !next_line(first).rest_of_line().any(Token::is_number) {
        return None;
    }
    let ends_table = |token: Token| {
        token.previous().is_line_edge()
            && (token.text_onward().starts_with("```") || Label::at(token).is_some())
    };
    Some(Value { first, last: first.next().skip(|token| !ends_table(token)).previous() })
}
