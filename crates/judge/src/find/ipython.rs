//! A notebook's cell as plain Python, on the same lines. It follows IPython's `inputtransformer2`.

use crate::language::Language;
use crate::language::outline::regex;

/// The commands that only IPython understands, such as `!ls`, `max?` or `pip install x`.
const COMMAND: &str =
    r"^(\s*)(%%?[A-Za-z]|![^=]|\?|[\w.]+\?+\s*$|[\w, ]+=\s*[!%]\w+\b[^;]*$|(pip|conda) \w)";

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
    let mut text = String::new();
    let mut brackets = 0;
    for (line, code) in cell.lines().zip(code.lines()) {
        // Inside brackets, `%` is an operator.
        match regex(COMMAND).captures(code).filter(|_| brackets == 0) {
            Some(found) => text += &in_place_of(line, &found[1]),
            None => {
                text += line;
                brackets += code.matches(['(', '[', '{']).count();
                brackets = brackets.saturating_sub(code.matches([')', ']', '}']).count());
            }
        }
        text.push('\n');
    }
    text
}

fn in_place_of(command: &str, indent: &str) -> String {
    let timed = regex(r"^([\w, .]*=?\s*)%time\s+(.*)").captures(command);
    let script = regex(r#"^\s*%run\s+(?:-\w\s+)*["']?([\w./-]+)"#).captures(command);
    match (timed, script) {
        (Some(found), _) => format!("{}{}", &found[1], &found[2]),
        // The harness supplies it.
        (_, Some(found)) => format!("{indent}judge_run({:?})", &found[1]),
        _ if indent.is_empty() => String::new(),
        _ => format!("{indent}pass"),
    }
}
