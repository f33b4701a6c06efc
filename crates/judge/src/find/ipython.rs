//! A notebook's cell as plain Python, on the same lines. It follows IPython's `inputtransformer2`.

use crate::language::Language;
use crate::language::outline::regex;

/// The statements that only IPython understands, such as `!ls`, `x = !ls`, `max?` and `pip install x`.
const COMMANDS: [&str; 4] =
    [r"^\s*[!%?/,;]", r"^[^=]+=\s*[!%]", r"^\s*\S+\?\s*$", r"^\s*(pip|conda) \w"];

/// Without the indent and the prompts that a paste brings.
pub(super) fn without_margin(cell: &str) -> String {
    let first = cell.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let indent = &first[..first.len() - first.trim_start().len()];
    let mut lines: Vec<&str> =
        cell.lines().map(|line| line.strip_prefix(indent).unwrap_or(line)).collect();
    let prompts = [
        (r"^>>>( |$)", r"^(>>>|\.\.\.)( |$)"),
        (r"^In \[\d+\]: ", r"^(In \[\d+\]: |\s*\.{3,}: ?)"),
    ];
    for (first_prompt, any_prompt) in prompts {
        let mut opening = lines.iter().filter(|line| !line.trim().is_empty()).take(2);
        if opening.any(|line| regex(first_prompt).is_match(line)) {
            let prompt = regex(any_prompt);
            for line in &mut lines {
                *line = &line[prompt.find(line).map_or(0, |found| found.end())..];
            }
        }
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// Keeps what `%time` and `%run` would run, and leaves out the other commands.
pub(super) fn without_commands(cell: &str) -> String {
    let code = Language::Python.dialect().syntax.code_only(cell);
    let mut lines = cell.lines().zip(code.lines());
    let mut text = String::new();
    let mut brackets = 0;
    // Within a statement, `%` is an operator.
    let mut starts_statement = true;
    while let Some((mut line, code)) = lines.next() {
        if starts_statement && is_command(line, code) {
            if let Some(timed) = regex(r"^([^%!]*)%time\s+(.*)").captures(line) {
                text += &timed[1];
                text += &timed[2];
            } else {
                text += &in_place_of(line);
                while line.ends_with('\\')
                    && let Some((next, _)) = lines.next()
                {
                    line = next;
                    text.push('\n');
                }
            }
        } else {
            text += line;
            brackets += code.matches(['(', '[', '{']).count();
            brackets = brackets.saturating_sub(code.matches([')', ']', '}']).count());
        }
        starts_statement = brackets == 0 && !line.ends_with('\\');
        text.push('\n');
    }
    text
}

/// Neither is enough alone: `line` may be inside a string, and in `code`, `x = "%d" % n` is `x = % n`.
fn is_command(line: &str, code: &str) -> bool {
    COMMANDS.into_iter().map(regex).any(|command| command.is_match(line) && command.is_match(code))
}

fn in_place_of(command: &str) -> String {
    let indent = &command[..command.len() - command.trim_start().len()];
    match regex(r#"^\s*%run\s+(?:-\w\s+)*["']?([\w./-]+)"#).captures(command) {
        // The harness supplies it.
        Some(script) => format!("{indent}judge_run({:?})", &script[1]),
        None if indent.is_empty() => String::new(),
        None => format!("{indent}pass"),
    }
}
