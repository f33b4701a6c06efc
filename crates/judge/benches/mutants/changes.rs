//! The ways that a solution is changed.

use regex_lite::Regex;

pub(crate) struct Mutant {
    pub(crate) text: String,
    /// The line as it now is.
    pub(crate) change: String,
}

struct Rule {
    pattern: &'static str,
    replacements: &'static [&'static str],
}

const fn rule(pattern: &'static str, replacements: &'static [&'static str]) -> Rule {
    Rule { pattern, replacements }
}

const RULES: [Rule; 19] = [
    // Constants.
    rule(r"\b0\b", &["1", "-1"]),
    rule(r"\b1\b", &["0", "2"]),
    rule(r"\b2\b", &["1", "3"]),
    // Comparisons.
    rule(" < ", &[" <= "]),
    rule(" <= ", &[" < "]),
    rule(" > ", &[" >= "]),
    rule(" >= ", &[" > "]),
    rule(" == ", &[" >= ", " <= "]),
    rule(r" and | && ", &[" or ", " || "]),
    rule(r" or | \|\| ", &[" and ", " && "]),
    // Bounds.
    rule(r"(\.|->)width\b", &["${1}height"]),
    rule(r"(\.|->)height\b", &["${1}width"]),
    rule(r"nums\[i\]", &["nums[i] % 100", "nums[i] % 256", "nums[i] % 1000"]),
    // Key packings, and the value that stands for infinity.
    rule(r"\b100000\b", &["10", "31", "50", "100", "256", "1000", "1024", "5000", "9999"]),
    rule("<< 16", &["<< 4", "<< 8", "<< 10", "<< 13"]),
    rule(r"\| column", &["^ column % 256", "| column % 4096"]),
    rule(r"return (row .* column)", &["return ($1) % 65536", "return int(f'{row}{column}')"]),
    // Integer widths.
    rule(r"^( +(for \()?)int ", &["${1}short ", "${1}signed char ", "${1}unsigned char "]),
    rule(r"\blong\b", &["short", "unsigned short", "float"]),
];

/// Every text that differs from `text` by one rule in one place, or by one dropped line.
pub(crate) fn mutants(text: &str, is_python: bool) -> Vec<Mutant> {
    let lines: Vec<&str> = text.lines().collect();
    let mut mutants = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let mut versions = changed(line);
        let indent = &line[..line.len() - line.trim_start().len()];
        if is_python && !indent.is_empty() && !line.ends_with(':') {
            versions.push(format!("{indent}pass  # {}", line.trim()));
        } else if !indent.is_empty() && line.ends_with(';') {
            versions.push(format!("// {}", line.trim()));
        }
        for version in versions {
            let text = [&lines[..index], &[&version], &lines[index + 1..]].concat().join("\n");
            mutants
                .push(Mutant { text, change: format!("line {}: {}", index + 1, version.trim()) });
        }
    }
    mutants
}

fn changed(line: &str) -> Vec<String> {
    let mut versions = Vec::new();
    for rule in &RULES {
        let pattern = Regex::new(rule.pattern).expect("the patterns are fixed");
        for found in pattern.captures_iter(line) {
            let Some(whole) = found.get(0) else { continue };
            for replacement in rule.replacements.iter().filter(|&&new| new != whole.as_str()) {
                let mut version = line[..whole.start()].to_owned();
                found.expand(replacement, &mut version);
                versions.push(version + &line[whole.end()..]);
            }
        }
    }
    versions
}
