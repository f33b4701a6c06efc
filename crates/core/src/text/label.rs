//! The labels of a pasted statement or result, such as `Example 2:` and `**Input**`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Input,
    Output,
    /// It overrules an output, which in a result panel may be the wrong answer.
    Expected,
    Prose,
}

/// A row for each language. Its columns are the labels of input, output, what was expected, and prose.
#[rustfmt::skip]
const LABELS: [[&str; 4]; 6] = [
    [
        "input|stdin|example|case|test|test case|testcase|sample input|example input|your input|last executed input",
        "output|stdout|answer|sample output|example output|your output|your answer",
        "expected|expected output|expected answer",
        "explanation|constraints|references",
    ],
    ["输入|示例|样例输入|输入样例|最后执行的输入", "输出|样例输出|输出样例|标准输出", "预期结果", "解释|提示|说明"],
    ["輸入|範例", "輸出", "預期結果", "解釋|說明"],
    ["入力|入力例", "出力|出力例", "期待値", "説明|制約"],
    ["입력|예제 입력|예시", "출력|예제 출력", "기댓값", "설명|제한"],
    ["Ввод|Вход|Пример", "Вывод|Выход", "Ожидается", "Объяснение|Ограничения"],
];
const COLUMNS: [Section; 4] = [Section::Input, Section::Output, Section::Expected, Section::Prose];

/// What may stand between a label and its colon.
const DECORATION: [char; 6] = [' ', '\t', '*', '`', '"', '\''];

/// The label that `text` starts with, and what follows it. In the middle of a line, it needs a colon.
pub(super) fn label(text: &str, starts_line: bool) -> Option<(Section, &str)> {
    let cells = LABELS.iter().flat_map(|row| COLUMNS.into_iter().zip(row));
    let first = text.as_bytes().first()?.to_ascii_lowercase();
    for (section, names) in cells.filter(|(_, names)| names.is_ascii() == first.is_ascii()) {
        for name in names.split('|').filter(|name| name.as_bytes()[0] == first) {
            if !text.get(..name.len()).is_some_and(|word| word.eq_ignore_ascii_case(name)) {
                continue;
            }
            let after = text[name.len()..].trim_start_matches(DECORATION);
            let numbering = |c: char| c.is_ascii_digit() || "#[]".contains(c);
            let after_number = after.trim_start_matches(numbering).trim_start_matches(DECORATION);
            if let Some(rest) = after_number.strip_prefix(':') {
                return Some((section, rest));
            }
            let is_numbered = after.len() - after_number.len() < 4 && !after.starts_with('[');
            let ends_line = after_number.is_empty() || after_number.starts_with('\n');
            if starts_line && is_numbered && ends_line {
                return Some((section, after_number));
            }
            // `Input 2 3 1` and `Input [2,3,1]`, but not `Example 1 has no way through`.
            let is_value = after.starts_with(|c: char| c.is_ascii_digit() || c == '[');
            if starts_line && is_value && is_one_of(name, "input 输入 輸入") {
                return Some((section, after));
            }
        }
    }
    None
}

/// In any letter case. `names` are parted by spaces.
pub(super) fn is_one_of(name: &str, names: &str) -> bool {
    names.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}
