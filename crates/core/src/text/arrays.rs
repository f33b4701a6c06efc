//! The anchors of Jump Game II's arrays in a document.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::vec::Vec;
use core::mem::take;
use core::ops::Range;

use super::code::{COMPUTED, check_unchanged, check_whole};
use super::data::Piece;
use super::document::{Document, Found};
use super::error::Fault;
use super::label::{Section, is_one_of};
use super::number::{is_placeholder, starts_number};
use super::scanner::Scanner;
use super::table::Table;
use super::value::{bracket_after_type, is_in_word, lines, list_end, without_comments, word};

type Arrays = Result<Vec<Found<Vec<u32>>>, Fault>;

/// Where a document may have an array.
struct Anchor<'a> {
    /// Where its label, name or call starts.
    start: usize,
    value: usize,
    /// The variable that holds it.
    name: Option<&'a str>,
}

/// Those under input labels. Failing that, those that are named `nums` or given to a function that jumps.
pub(super) fn anchored(document: &Document) -> Arrays {
    let mut anchors = labelled(document);
    if anchors.is_empty() {
        anchors = named(document);
    }
    if anchors.is_empty() { in_a_table(document) } else { read_all(document, &anchors) }
}

fn labelled(document: &Document) -> Vec<Anchor<'_>> {
    let mut anchors = Vec::new();
    // A label whose array is yet to come, as in `Input: n = 5, nums = [2,3,1,1,4]`.
    let mut open: Option<Anchor> = None;
    for (at, name) in document.words(0) {
        if let Some((section, after)) = document.label_at(at) {
            let anchor = Anchor { start: at, value: document.skip_decoration(after), name: None };
            open = (section == Section::Input).then_some(anchor);
            anchors.extend(open.take_if(|label| starts_array(document, label.value, 1)));
        } else if let Some(label) = open.take_if(|label| label.value <= at)
            && let Some(value) = document.assigned(at + name.len())
        {
            if starts_array(document, value, 2) && !is_one_of(name, "food walls") {
                anchors.push(Anchor { value, ..label });
            } else {
                open = Some(label);
            }
        }
    }
    anchors.dedup_by_key(|anchor| anchor.value);
    anchors
}

fn named(document: &Document) -> Vec<Anchor<'_>> {
    let text = &document.text;
    let mut named = Vec::new();
    for (start, name) in document.words(0) {
        let (end, lower) = (start + name.len(), name.to_ascii_lowercase());
        let bare = lower.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        if bare.ends_with("nums") || bare == "input" {
            let is_heading = document.before(start).trim_matches([' ', '"']).is_empty()
                && text[end..].starts_with([',', ';', '\t', '\n']);
            let value = document
                .assigned(end)
                .or(text[end..].starts_with('{').then_some(end))
                .or(is_heading.then_some(end + 1));
            let value = value
                .filter(|&value| starts_array(document, value, 2) || is_computed(document, value));
            named.extend(value.map(|value| Anchor { start, value, name: Some(name) }));
        } else if lower.contains("jump") && text[end..].starts_with('(') {
            let value = document.skip_decoration(end + 1);
            let is_literal =
                bracket_after_type(text, value).is_some_and(|at| holds_numbers(&text[at..]));
            named.extend(is_literal.then_some(Anchor { start, value, name: None }));
        }
    }
    // A line such as `nums = [0] * n` is part of a program, if the text has a real example too.
    let is_plain = |anchor: &Anchor| {
        read(document, anchor, anchor.value).err().is_none_or(|fault| fault.cause != COMPUTED)
    };
    if named.iter().any(is_plain) {
        named.retain(|anchor| {
            is_plain(anchor) || !document.after(anchor.value).contains(char::is_alphabetic)
        });
    }
    named
}

/// The lines that are nothing but numbers. Failing that, any other lists of numbers.
pub(super) fn unanchored(document: &Document) -> Arrays {
    let text = &document.text;
    let is_one_line = !text.trim().contains('\n');
    let labels = document.words(0).filter_map(|(at, _)| document.label_at(at));
    let others = labels.filter(|(section, _)| *section != Section::Input);
    let outputs: BTreeSet<usize> = others.map(|(_, end)| document.skip_decoration(end)).collect();
    let (mut alone, mut anchors) = (Vec::new(), Vec::new());
    let mut searched = 0;
    // A short list counts only in a row that opens as the row of a longer one does.
    let mut openings = BTreeSet::new();
    for (at, bracket) in text.match_indices(['[', '{', '(']) {
        if at < searched || outputs.contains(&at) || !starts_number(text[at + 1..].trim_start()) {
            continue;
        }
        let Ok(end) = list_end(text, at) else { continue };
        let (literal, before, after) = (&text[at..end], document.before(at), document.after(end));
        let is_alone = before.trim_matches([' ', '"', '`']).is_empty()
            && !after.contains(char::is_alphanumeric);
        let is_long = literal.matches(',').count() >= 2;
        // In a program, brackets of other kinds hold a call's arguments or a row of a table.
        let is_subscript = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ']');
        let follows_type = before.trim_end().ends_with(['=', ']', '>']) || before.ends_with("int");
        let is_wrapped = before.ends_with("Of") || before.ends_with("List");
        let is_list = match bracket {
            "[" => !is_subscript && !after.starts_with([':', '(']),
            "{" => follows_type || is_alone && is_long,
            _ => is_wrapped || is_one_line && before.trim_end().ends_with('='),
        };
        let name = last_name(before);
        let is_answer = is_one_of(name, "output expected answer ans path route dp want result");
        if is_list && !is_answer && !literal.contains(|c: char| c.is_alphabetic()) {
            if is_long || is_alone || is_one_line {
                searched = end;
                openings.insert(before);
            }
            let name = before.contains('=').then_some(name);
            let kind = if is_alone { &mut alone } else { &mut anchors };
            kind.push(Anchor { start: at - before.len(), value: at, name });
        }
    }
    anchors.retain(|anchor| openings.contains(document.before(anchor.value)));
    let lists = read_all(document, if alone.is_empty() { &anchors } else { &alone })?;
    let is_row = |line: &Range<usize>| {
        let next = lists.get(lists.partition_point(|list| list.span.end <= line.start));
        is_data(&text[line.clone()])
            && next.is_none_or(|list| list.at >= line.end)
            && !outputs.contains(&document.skip_decoration(line.start))
    };
    let rows: Vec<Range<usize>> = lines(text, 0).filter(is_row).collect();
    // A number by itself is a count, an answer or a page's number.
    let has_several = |row: &Range<usize>| {
        text[row.clone()]
            .split([' ', '\t', ',', ';'])
            .filter(|run| run.contains(char::is_numeric))
            .count()
            > 1
    };
    if !rows.iter().any(has_several) && rows.windows(2).all(|two| two[0].end != two[1].start) {
        return Ok(lists);
    }
    let span = rows[0].start..rows[rows.len() - 1].end;
    let inside = in_quotes(text, span.start).filter(|inside| inside.end + 2 >= span.end);
    parse(document, span.start, inside.unwrap_or(span))
}

/// The last name in `code`, such as `steps` in `int steps[] = new int[]`.
fn last_name(code: &str) -> &str {
    let target = code.rsplit_once(['=', ':']).map_or("", |(target, _)| target);
    let mut words = target.rsplit(|c| !is_in_word(c));
    words.find(|word| !word.is_empty() && !starts_number(word)).unwrap_or_default()
}

/// Whether a line is numbers alone, but for a comment.
fn is_data(line: &str) -> bool {
    let code = without_comments(line);
    let is_part = |c: char| c.is_ascii_digit() || " \t\n,;.+-\"[]".contains(c);
    is_placeholder(line) || code.contains(|c: char| c.is_ascii_digit()) && code.chars().all(is_part)
}

/// Whether the list that `text` starts with opens with a number, and is no Snake case.
fn holds_numbers(text: &str) -> bool {
    let inside = text.trim_start_matches(['[', '(', '{', ' ', '\t', '\n', '"', '\'']);
    let after_numbers =
        inside.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',' || c == ' ');
    starts_number(inside) && !(text.starts_with("[[") && after_numbers.starts_with('['))
}

/// Whether a list is at `at`, or at least `fewest` bare numbers are.
fn starts_array(document: &Document, at: usize, fewest: usize) -> bool {
    let text = &document.text;
    let quoted = at + usize::from(text[at..].starts_with(['"', '\'']));
    if let Some(bracket) = bracket_after_type(text, quoted) {
        return holds_numbers(&text[bracket..]);
    }
    let near = &text[at..text.floor_char_boundary(at + 100)];
    let words =
        near.split([' ', '\t', '\n', ',', ';', '"', '\'', '[']).filter(|word| !word.is_empty());
    let is_whole_line = !document.after(at).contains(char::is_alphabetic);
    words.take_while(|word| starts_number(word)).count() >= if is_whole_line { fewest } else { 2 }
}

/// Whether the line at `at` has a list of numbers inside an expression, as `sorted([2,1])` does.
fn is_computed(document: &Document, at: usize) -> bool {
    let line = document.after(at);
    let is_literal =
        |(at, _): (usize, &str)| line[..at].ends_with(['(', ' ']) && holds_numbers(&line[at..]);
    line.match_indices('[').any(is_literal)
}

fn read_all(document: &Document, anchors: &[Anchor]) -> Arrays {
    let mut all = Vec::new();
    for (index, anchor) in anchors.iter().enumerate() {
        let next = anchors.get(index + 1).map_or(document.text.len(), |next| next.start);
        all.extend(read(document, anchor, next)?);
    }
    Ok(all)
}

/// `next` is where the anchor after it starts.
fn read(document: &Document, anchor: &Anchor, next: usize) -> Arrays {
    let (text, at) = (&document.text, anchor.value);
    if !starts_array(document, at, 1) {
        return Err(Fault::new(at..at + document.after(at).len(), COMPUTED));
    }
    let unquoted = at + usize::from(text[at..].starts_with(['"', '\'']));
    let Some(bracket) = bracket_after_type(text, unquoted) else {
        let span = in_quotes(text, at).unwrap_or_else(|| bare_numbers(document, at));
        return parse(document, anchor.start, span);
    };
    let span = bracket..list_end(text, bracket)?;
    check_whole(document, span.clone())?;
    let all = parse(document, anchor.start, span.clone())?;
    if let Some(name) = anchor.name {
        check_unchanged(document, name, span.end..next.max(span.end))?;
        // C fills the rest of `int nums[4] = {1}` with zeros, and `nums[0] = [1]` is no array at all.
        let declared = text[anchor.start..bracket].split_once(&format!("{name}["));
        if let Some(Ok(size)) = declared.map(|(_, rest)| word(rest).parse::<usize>())
            && all.iter().any(|found| found.value.len() != size)
        {
            let cause = "this list does not have the length that is declared for it";
            return Err(Fault::new(span, cause));
        }
    }
    Ok(all)
}

/// The inside of the string at `at`, unless that is only the first of several quoted numbers.
fn in_quotes(text: &str, at: usize) -> Option<Range<usize>> {
    let quote = text[at..].chars().next().filter(|first| ['"', '\''].contains(first))?;
    let (inside, after) = text[at + 1..].split_once(quote)?;
    let next = after.trim_start_matches([' ', '\t', '\n', ',', ';']).strip_prefix(quote);
    (!next.is_some_and(starts_number)).then_some(at + 1..at + 1 + inside.len())
}

/// The numbers from `at` on, up to a label, a backtick or a line of something else.
fn bare_numbers(document: &Document, at: usize) -> Range<usize> {
    for line in lines(&document.text, at) {
        let written = &document.text[line.clone()];
        // A row with a slip in it must be refused, and not taken for the prose that ends them.
        let bare = written.trim().trim_start_matches(['[', '"']);
        let words = bare.split(' ').filter(|it| !it.contains(char::is_numeric)).count();
        let is_row = is_data(written)
            || bare.trim_matches([',', ';']).is_empty()
            || starts_number(bare) && words < 2;
        if line.start > at && !is_row {
            return at..line.start;
        }
        let word = written.find(char::is_alphabetic);
        let label = word.filter(|&word| document.label_at(line.start + word).is_some());
        if let Some(length) = label.or(written.find('`')) {
            return at..line.start + length;
        }
    }
    at..document.text.len()
}

/// Reads `span` as data, but for its comments. The first array's anchor is at `start`.
fn parse(document: &Document, start: usize, span: Range<usize>) -> Arrays {
    scan(&without_comments(&document.text[span.clone()]), start, span)
}

fn scan(text: &str, start: usize, span: Range<usize>) -> Arrays {
    let piece = Piece { text, base: span.start, is_last: true };
    let (mut scanner, mut all) = (Scanner::new(piece), Vec::new());
    while scanner.next(piece)? {
        let (value, warnings) = (take(&mut scanner.data.cells), take(&mut scanner.data.warnings));
        all.push(Found { value, span: start..span.end, at: scanner.data.start, warnings });
    }
    Ok(all)
}

/// A table that ends at a fence, a label or the end of the text.
fn in_a_table(document: &Document) -> Arrays {
    let text = &document.text;
    let is_header = |line: &Range<usize>| {
        document.after(line.end).contains(|c: char| c.is_ascii_digit())
            && Table::new(&text[line.clone()]).is_some()
    };
    let Some(header) = lines(text, 0).find(is_header) else { return Ok(Vec::new()) };
    let is_end = |&at: &usize| text[at..].starts_with("```") || document.label_at(at).is_some();
    let end = lines(text, header.end).map(|line| line.start).find(is_end);
    let span = header.start..end.unwrap_or(text.len());
    scan(&text[span.clone()], span.start, span)
}
