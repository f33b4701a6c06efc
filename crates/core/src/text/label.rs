//! The labels of a pasted statement or result, and the names in code.

/// The parts of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Input,
    Output,
    Prose,
}

#[rustfmt::skip]
const INPUT_LABELS: &[&str] = &[
    "input", "stdin", "example", "case", "test case", "testcase", "sample input", "example input",
    "your input", "last executed input",
    "输入", "輸入", "示例", "範例", "最后执行的输入", "入力", "入力例",
];
#[rustfmt::skip]
const OUTPUT_LABELS: &[&str] = &[
    "output", "stdout", "expected", "answer", "sample output", "example output", "your output",
    "expected output", "expected answer", "your answer",
    "输出", "輸出", "预期结果", "預期結果", "标准输出", "出力", "出力例",
];
#[rustfmt::skip]
const PROSE_LABELS: &[&str] = &[
    "explanation", "constraints", "references",
    "解释", "解釋", "提示", "说明", "說明", "説明", "制約",
];

/// What Markdown and lists put around a label.
const DECORATION: [char; 7] = [' ', '\t', '*', '>', '#', '-', '`'];

/// A label such as `Example 2:` or `**Input**`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub(super) section: Section,
    /// Its bytes, with its decoration, number and colon.
    pub(super) length: usize,
}

fn all_labels() -> impl Iterator<Item = (Section, &'static str)> {
    let of =
        |section, names: &'static [&'static str]| names.iter().map(move |&name| (section, name));
    of(Section::Input, INPUT_LABELS)
        .chain(of(Section::Output, OUTPUT_LABELS))
        .chain(of(Section::Prose, PROSE_LABELS))
}

/// The label that starts `text`. A sentence that begins with the same word has none.
pub(super) fn label(text: &str) -> Option<Label> {
    let start = text.trim_start_matches(DECORATION);
    if !start.starts_with(char::is_alphabetic) {
        return None;
    }
    let is_heading = text[..text.len() - start.len()].contains('#');
    for (section, name) in all_labels() {
        if !start.get(..name.len()).is_some_and(|word| word.eq_ignore_ascii_case(name)) {
            continue;
        }
        let Some(rest) = after_label(&start[name.len()..], name) else { continue };
        // With more after it, `# expected: 2` is a comment and no heading.
        if is_heading && !ends_line(rest) && !text.trim_start().starts_with("##") {
            return None;
        }
        return Some(Label { section, length: text.len() - rest.len() });
    }
    None
}

/// The text after a label's number and colon, given that after its name.
fn after_label<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let undecorated = |text: &'a str| text.trim_start_matches([' ', '\t', '*']);
    let after_name = undecorated(text);
    let after_number =
        undecorated(after_name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '#'));
    if let Some(value) = after_number.strip_prefix([':', '=']) {
        return Some(undecorated(value));
    }
    if ends_line(after_number) || after_number.starts_with('[') && after_number != text {
        return Some(after_number);
    }
    // `Input 2 3 1` and `Input nums = …`, but not `Example 1 has no way through`.
    let is_value =
        after_name.starts_with(|c: char| c.is_ascii_digit()) || after_name.starts_with("nums");
    let is_input = is_one_of(name, &["input", "输入", "輸入"]);
    (is_input && is_value && after_name != text).then_some(after_name)
}

fn ends_line(text: &str) -> bool {
    let rest = text.trim_start_matches([' ', '\t', '.', ',', ';', '`']);
    rest.is_empty() || rest.starts_with('\n')
}

pub(super) fn has_input_label(text: &str) -> bool {
    text.lines().filter_map(label).any(|label| label.section == Section::Input)
}

pub(super) fn has_east_asian_label(text: &str) -> bool {
    all_labels().any(|(_, name)| !name.is_ascii() && text.contains(name))
}

/// The section that a variable or a key of this name belongs to, if it is named like a label.
pub(super) fn section_of(name: &str) -> Option<Section> {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let (section, _) = all_labels().find(|(_, label)| label.eq_ignore_ascii_case(name))?;
    Some(section)
}

/// The letters, digits and underscores at the start of `text`.
pub(super) fn identifier(text: &str) -> &str {
    &text[..text.find(|c| !is_name_part(c)).unwrap_or(text.len())]
}

/// The same, at its end.
pub(super) fn last_identifier(text: &str) -> &str {
    &text[text.trim_end_matches(is_name_part).len()..]
}

pub(super) fn is_name_part(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub(super) fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

pub(super) fn starts_line_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with('#')
}
