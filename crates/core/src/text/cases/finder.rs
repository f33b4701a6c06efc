//! Walks through a text, following its labels, and hands what may be a case to the right reader.

use alloc::format;
use alloc::vec::Vec;

use super::case::Case;
use super::code::Code;
use super::fields::Fields;
use super::literal::{LOOKS_LIKE_JUMP, Literals, starts_case};
use super::value::Parser;
use crate::text::error::{Fault, Warnings};
use crate::text::input::first_line;
use crate::text::label::{Section, has_input_label, identifier, is_name_part, label, section_of};
use crate::text::number::starts_number;
use crate::words::quoted;

pub(super) const NO_CASE: &str =
    r#"no case found; try something like [[3,2,[[1,2],[0,1]]],["R"],["D"]]"#;
pub(super) const NOT_A_CASE: &str = r#"expected a case such as [[3,2,[[1,2],[0,1]]],["R"],["D"]]"#;

/// At least one case and at most `most`, or why not.
pub(super) fn find(text: &str, most: usize) -> Result<Vec<Case>, Fault> {
    let mut finder = Finder::new(text, most, has_input_label(text));
    finder.walk()?;
    if finder.cases.is_empty() && finder.is_labelled {
        // The labels were about something else.
        finder = Finder::new(text, most, false);
        finder.walk()?;
    }
    let Some(last) = finder.cases.last_mut() else {
        return Err(finder.clue.unwrap_or_else(|| Fault::new(0..0, NO_CASE)));
    };
    last.warnings.extend(finder.code.into_warnings());
    last.warnings.extend(finder.warnings.0);
    Ok(finder.cases)
}

struct Finder<'a> {
    parser: Parser<'a>,
    /// If so, only what stands under an input label, or at the very top, is a case.
    is_labelled: bool,
    section: Section,
    literals: Literals<'a>,
    code: Code<'a>,
    /// Cases that are whole but not yet checked.
    found: Vec<Fields<'a>>,
    cases: Vec<Case>,
    most: usize,
    warnings: Warnings,
    /// The first list that was not a case: the best thing to say if no case turns up.
    clue: Option<Fault>,
}

impl<'a> Finder<'a> {
    fn new(text: &'a str, most: usize, is_labelled: bool) -> Self {
        let top = first_line(text.trim_start());
        let starts_with_case = top.starts_with(['[', '{']) || top.contains('=');
        Self {
            parser: Parser::new(text),
            is_labelled,
            section: if is_labelled && !starts_with_case { Section::Prose } else { Section::Input },
            literals: Literals::default(),
            code: Code::default(),
            found: Vec::new(),
            cases: Vec::new(),
            most,
            warnings: Warnings::default(),
            clue: None,
        }
    }

    fn walk(&mut self) -> Result<(), Fault> {
        loop {
            // Before comments are skipped, since a Markdown heading looks like one.
            self.parser.at = self.parser.text.len() - self.parser.rest().trim_start().len();
            if self.take_label() || self.parser.skip_comment() {
                continue;
            }
            let rest = self.parser.rest();
            let Some(next) = rest.chars().next() else { break };
            if next == '[' || next == '{' {
                self.bracket()?;
            } else if !is_name_part(next) {
                self.parser.at += next.len_utf8();
            } else if self.section == Section::Input {
                self.code.read(&mut self.parser, &mut self.found)?;
            } else {
                self.parser.at += identifier(rest).len();
            }
            self.check_found()?;
        }
        self.code.finish(&mut self.found);
        self.check_found()?;
        self.literals.check_finished()
    }

    /// Enters the section whose label is under the cursor, if there is one.
    fn take_label(&mut self) -> bool {
        let rest = self.parser.rest();
        let name = identifier(rest);
        if self.parser.starts_line()
            && let Some(label) = label(rest)
        {
            self.section = label.section;
            self.parser.at += label.length;
            return true;
        }
        if rest[name.len()..].starts_with(':')
            && let Some(section) = section_of(name)
        {
            self.section = section;
            self.parser.at += name.len();
            return true;
        }
        false
    }

    fn bracket(&mut self) -> Result<(), Fault> {
        let rest = self.parser.rest();
        if !starts_case(rest) {
            self.other_list()?;
            self.parser.at += 1;
        } else if self.section == Section::Input || !self.is_labelled {
            let value = self.parser.value()?;
            self.section = Section::Input;
            self.code.finish(&mut self.found);
            self.literals.read(value, &mut self.found)?;
        } else {
            if self.parser.starts_line() {
                self.leave_out("as it is not under an input label");
            }
            self.parser.at += 1;
        }
        Ok(())
    }

    /// Refuses or notes a list that stands where a case might.
    fn other_list(&mut self) -> Result<(), Fault> {
        let start = self.parser.at;
        let before = &self.parser.text[..start];
        let Some(inside) = self.parser.rest().strip_prefix('[') else { return Ok(()) };
        let inside = inside.trim_start();
        let is_subscript = before.ends_with(|c| is_name_part(c) || c == ']' || c == '[');
        let is_answer = inside.starts_with("null") || inside.starts_with("None");
        if self.section != Section::Input || is_subscript || is_answer {
            return Ok(());
        }
        let cause = if starts_number(inside) { LOOKS_LIKE_JUMP } else { NOT_A_CASE };
        let fault = Fault::new(start..start + 1, cause);
        if starts_number(inside) || inside.starts_with('[') {
            if self.parser.starts_line() && self.cases.is_empty() {
                return Err(fault);
            }
            if !before.trim_end().ends_with(',') {
                self.leave_out("as it is no part of a case");
            }
        }
        self.clue.get_or_insert(fault);
        Ok(())
    }

    /// Warns that what starts at the cursor is not being used.
    fn leave_out(&mut self, why: &str) {
        let parser = &self.parser;
        self.warnings.add(|| {
            let line = parser.text[..parser.at].matches('\n').count() + 1;
            format!("line {line}: {} was left out, {why}", quoted(first_line(parser.rest())))
        });
    }

    fn check_found(&mut self) -> Result<(), Fault> {
        for fields in self.found.drain(..) {
            if self.cases.len() == self.most {
                return Err(Fault::new(
                    fields.span,
                    "a second case starts here; give one at a time",
                ));
            }
            self.cases.push(fields.into_case()?);
        }
        Ok(())
    }
}
