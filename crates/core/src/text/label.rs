//! The labels of a pasted statement or result, such as `Example 2:` and `**Input**`.

use super::tokens::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Input,
    /// It heads an input too, but its words are common in prose, as in `Edge case:`.
    Example,
    Output,
    /// It overrules an output, which in a result panel may be the wrong answer.
    Expected,
    Prose,
}

#[rustfmt::skip]
const LABELS: [(Section, &[&str]); 5] = [
    (Section::Input, &[
        "input", "stdin", "sample input", "example input", "your input", "last executed input",
        "输入", "样例输入", "输入样例", "最后执行的输入", "輸入", "入力", "入力例", "입력", "예제 입력", "Ввод", "Вход",
    ]),
    (Section::Example, &[
        "example", "case", "test", "test case", "testcase", "示例", "範例", "예시", "Пример",
    ]),
    (Section::Output, &[
        "output", "stdout", "answer", "sample output", "example output", "your output", "your answer",
        "输出", "样例输出", "输出样例", "标准输出", "輸出", "出力", "出力例", "출력", "예제 출력", "Вывод", "Выход",
    ]),
    (Section::Expected, &[
        "expected", "expected output", "expected answer", "预期结果", "預期結果", "期待値", "기댓값", "Ожидается",
    ]),
    (Section::Prose, &[
        "explanation", "constraints", "references", "解释", "提示", "说明", "解釋", "說明", "説明", "制約",
        "설명", "제한", "Объяснение", "Ограничения",
    ]),
];

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub(super) section: Section,
    pub(super) first: Token<'a>,
    /// The token after it.
    pub(super) after: Token<'a>,
    /// The first token after it that is no decoration.
    pub(super) value: Token<'a>,
}

impl<'a> Label<'a> {
    pub(super) fn at(first: Token<'a>) -> Option<Self> {
        if !first.is_word() {
            return None;
        }
        let text = first.text_onward();
        let (section, rest) = label(text, || starts_line(first))?;
        if section == Section::Example && first.previous().is_word() {
            return None;
        }
        let end = first.start() + text.len() - rest.len();
        let after = first.skip(|token| token.start() < end);
        Some(Self { section, first, after, value: after.skip(Token::is_decoration) })
    }

    pub(super) fn heads_an_input(&self) -> bool {
        matches!(self.section, Section::Input | Section::Example)
    }
}

fn starts_line(first: Token) -> bool {
    first.previous().skip_back(|token| token.is("*`")).is_line_edge()
}

/// The label that `text` starts with, and what follows it.
pub(super) fn label(text: &str, starts_line: impl Fn() -> bool) -> Option<(Section, &str)> {
    let initial = text.as_bytes().first()?;
    for (section, names) in LABELS {
        for name in names.iter().filter(|name| name.as_bytes()[0].eq_ignore_ascii_case(initial)) {
            let has_name = text.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
            if has_name && let Some(rest) = after_ending(name, &text[name.len()..], starts_line()) {
                return Some((section, rest));
            }
        }
    }
    None
}

/// A label's name may have a number after it. Then comes a colon, unless it is a heading.
fn after_ending<'a>(name: &str, after_name: &'a str, starts_line: bool) -> Option<&'a str> {
    const DECORATION: [char; 6] = [' ', '\t', '*', '`', '"', '\''];
    const LONGEST_NUMBERING: usize = 3;
    let after = after_name.trim_start_matches(DECORATION);
    let is_numbering = |c: char| c.is_ascii_digit() || "#[]".contains(c);
    let after_number = after.trim_start_matches(is_numbering).trim_start_matches(DECORATION);
    if let Some(rest) = after_number.strip_prefix(':') {
        return Some(rest);
    }
    if !starts_line {
        return None;
    }
    let is_numbered =
        after.len() - after_number.len() <= LONGEST_NUMBERING && !after.starts_with('[');
    if is_numbered && (after_number.is_empty() || after_number.starts_with('\n')) {
        return Some(after_number);
    }
    // `Input 2 3 1` and `Input [2,3,1]`, but not `Example 1 has no way through`.
    let is_value = after.starts_with(|c: char| c.is_ascii_digit() || c == '[');
    (is_value && is_one_of(name, "input 输入 輸入")).then_some(after)
}

/// In any letter case. `names` are parted by spaces.
pub(super) fn is_one_of(name: &str, names: &str) -> bool {
    let mut known = names.as_bytes().split(|&byte| byte == b' ');
    known.any(|known| known.eq_ignore_ascii_case(name.as_bytes()))
}
