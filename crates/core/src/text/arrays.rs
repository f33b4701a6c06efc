//! Which of a document's lists are cases of Jump Game II. `docs/rules.md` states these rules.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::document::Document;
use super::error::Fault;
use super::games::Games;
use super::label::Label;
use super::list::{List, is_nums, jumps, stem};
use super::literals::{Literals, Shape};
use super::prefix::{Position, function_of};
use super::reading::{Found, Reading};
use super::tokens::Token;

/// Indices of lists.
type Chosen = BTreeSet<usize>;

pub(super) struct Arrays<'a> {
    document: &'a Document,
    labels: &'a [Label<'a>],
    lists: Vec<List<'a>>,
    chosen: Chosen,
    /// Whether a name, a label or a tag shows that the text is more than data with a fault in it.
    pub(super) has_landmarks: bool,
}

impl<'a> Arrays<'a> {
    pub(super) fn find(document: &'a Document, found: &'a Literals<'a>, games: &Games) -> Self {
        let mut lists: Vec<List> = found.all.iter().filter_map(|it| List::of(it, found)).collect();
        lists.retain(|list| !games.has_a_value_at(list.literal.value.first.start()));
        let mut chosen = marked_as_cases(&lists, found);
        let has_tags = lists.iter().any(|list| list.position == Position::Tagged);
        let has_landmarks = !chosen.is_empty() || has_tags;
        if chosen.is_empty() && games.is_empty() {
            chosen = found_by_shape(&lists, document.is_one_line());
        } else if chosen.is_empty() {
            // Beside a game, other lists are most often its scores.
            chosen = those(&lists, |list| starts_a_line(list) && !list.has_slip);
        }
        if chosen.iter().any(|&index| !lists[index].needs_a_program()) {
            chosen.retain(|&index| !lists[index].needs_a_program());
        }
        Self { document, labels: &found.labels, lists, chosen, has_landmarks }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.chosen.is_empty()
    }

    pub(super) fn read(&self) -> Result<Reading<Vec<u32>>, Fault> {
        let mut cases = Vec::new();
        for &index in &self.chosen {
            cases.extend(self.lists[index].read()?);
        }
        let values: BTreeSet<&Vec<u32>> = cases.iter().map(|found| &found.value).collect();
        let is_read = |found: &Found<Vec<u32>>| values.contains(&found.value);
        let mut passed_over = Vec::new();
        for (index, list) in self.lists.iter().enumerate() {
            let is_repeat = || !list.has_slip && list.read().is_ok_and(|it| it.iter().all(is_read));
            if !self.chosen.contains(&index) && !list.counts_the_next_list() && !is_repeat() {
                passed_over.push(self.document.mention(list.literal.value.span()));
            }
        }
        Ok(Reading::new(self.document, self.labels, cases, passed_over))
    }

    /// The lists on this line that were passed over, or if there are none, those that were not.
    pub(super) fn read_line(&self, line: u64) -> Result<Reading<Vec<u32>>, Fault> {
        let is_on_line = |&index: &usize| {
            self.document.line_of(self.lists[index].literal.value.first.start()) == line
        };
        let mut wanted: Vec<usize> = (0..self.lists.len()).filter(is_on_line).collect();
        if wanted.iter().any(|index| !self.chosen.contains(index)) {
            wanted.retain(|index| !self.chosen.contains(index));
        }
        let mut cases = Vec::new();
        for index in wanted {
            cases.extend(self.lists[index].read()?);
        }
        Ok(Reading::new(self.document, self.labels, cases, Vec::new()))
    }
}

/// Those that pass `test`, and that the text does not call something else.
fn those(lists: &[List], test: impl Fn(&List) -> bool) -> Chosen {
    let is_chosen = |&index: &usize| !lists[index].is_something_else() && test(&lists[index]);
    (0..lists.len()).filter(is_chosen).collect()
}

/// Rule 1: every list that is named `nums`, reaches a function that jumps, or comes first under
/// an input label.
fn marked_as_cases(lists: &[List], found: &Literals) -> Chosen {
    let variables = given_to_jump(found);
    let mut chosen = those(lists, |list| is_named_nums(list) || reaches_jump(list, &variables));
    let mut start = 0;
    for paragraph in lists.chunk_by(|one, next| one.literal.label == next.literal.label) {
        if paragraph[0].label.is_some_and(Label::heads_an_input) {
            chosen.extend(first_under_a_label(paragraph).iter().map(|index| start + index));
        }
        start += paragraph.len();
    }
    chosen
}

/// An empty list is where a program will put its input.
fn is_named_nums(list: &List) -> bool {
    list.numbers > 0 && list.name().is_some_and(is_nums)
}

fn reaches_jump(list: &List, variables: &BTreeSet<&str>) -> bool {
    let is_given_directly = list.function().is_some_and(jumps);
    let is_given_by_variable = list.name().is_some_and(|name| variables.contains(name));
    list.numbers > 0 && !list.is_row() && (is_given_directly || is_given_by_variable)
}

/// The `steps` of `jump(steps)` and of `minJumps(&steps, 5)`.
fn given_to_jump<'a>(found: &Literals<'a>) -> BTreeSet<&'a str> {
    let mut variables = BTreeSet::new();
    for call in found.all.iter().filter(|literal| literal.shape == Shape::Call) {
        let bracket = call.value.first;
        let argument = bracket.next().skip(|token| token.is("&") || token.text() == "mut");
        let is_jump = function_of(bracket).is_some_and(|function| jumps(function.text()));
        if is_jump && argument.is_word() && argument.next().is(",).") {
            variables.insert(argument.text());
        }
    }
    variables
}

/// `nums` beats any other name. Lists that go on from the first, in its brackets or on the lines
/// under it, come with it.
fn first_under_a_label(paragraph: &[List]) -> Chosen {
    let named_nums = those(paragraph, |list| list.name().is_some_and(is_nums));
    if !named_nums.is_empty() {
        return named_nums;
    }
    let candidates = those(paragraph, |list| stands_out(list) && !list.counts_the_next_list());
    let is_lone_number = |index: usize| paragraph[index].is_row() && paragraph[index].numbers == 1;
    let first = candidates.iter().find(|&&index| !is_lone_number(index)).or(candidates.first());
    let Some(&first) = first else { return Chosen::new() };
    let more = paragraph[first..].windows(2).take_while(|two| goes_on(&two[0], &two[1])).count();
    (first..=first + more).collect()
}

/// The `[0]` in a sentence under a label does not.
fn stands_out(list: &List) -> bool {
    let is_assigned = list.outermost.name.is_some_and(|name| name.is_assigned);
    let is_in_brackets = !list.is_row() && (is_assigned || list.numbers >= 3 && !list.has_slip);
    let is_named_row = list.is_row() && is_assigned && list.numbers >= 2;
    list.follows_input_label()
        || is_in_brackets
        || is_named_row
        || starts_a_line(list)
        || list.is_row() && list.starts_line()
}

fn goes_on(list: &List, next: &List) -> bool {
    let is_in_same_brackets = list.outermost.start == next.outermost.start;
    let line_end = list.literal.value.last.skip(|token| !token.is_line_edge());
    let is_on_next_line = || line_end.next().skip(Token::is_decoration) == next.literal.start;
    is_in_same_brackets || starts_a_line(next) && is_on_next_line()
}

/// Rules 2 and 3, in turn until one finds something.
fn found_by_shape(lists: &[List], is_one_line: bool) -> Chosen {
    let rules: [&dyn Fn(&List) -> bool; 4] = [
        &|list| starts_a_line(list) && (list.numbers >= 3 || list.numbers > 0 && !list.has_slip),
        &is_a_line_of_numbers,
        &|list| is_in_a_sentence(list) && (list.numbers >= 3 || is_one_line),
        // What is left has a slip, which is then blamed, or has no brackets.
        &|list| list.numbers >= 3,
    ];
    let chosen = rules.into_iter().map(|rule| those(lists, rule)).find(|it| !it.is_empty());
    with_neighbours(lists, chosen.unwrap_or_default())
}

fn starts_a_line(list: &List) -> bool {
    !list.is_row() && list.starts_line() && !list.is_footnote()
}

fn is_a_line_of_numbers(list: &List) -> bool {
    list.is_row() && list.starts_line() && !list.has_slip && !list.counts_up()
}

fn is_in_a_sentence(list: &List) -> bool {
    !list.is_row() && !list.has_slip && list.numbers > 0
}

/// What lists have in common when they are written in the same way.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Pattern<'a> {
    StartsLine { is_row: bool },
    Captioned { is_row: bool },
    InBrackets { at: usize },
    GivenTo(&'a str),
    Named(&'a str),
}

impl<'a> Pattern<'a> {
    fn of(list: &List<'a>) -> Option<Self> {
        let is_row = list.is_row();
        let assigned = list.literal.name.filter(|name| name.is_assigned);
        if starts_a_line(list) || is_row && list.starts_line() && !list.counts_up() {
            Some(Self::StartsLine { is_row })
        } else if list.position == Position::Captioned {
            Some(Self::Captioned { is_row })
        } else if list.outermost.start != list.literal.start {
            Some(Self::InBrackets { at: list.outermost.start.start() })
        } else if let Some(function) = list.function() {
            Some(Self::GivenTo(function))
        } else {
            assigned.map(|name| Self::Named(stem(name.token.text())))
        }
    }
}

/// A list that is written like a chosen one is read or blamed, however short or flawed it is.
fn with_neighbours(lists: &[List], mut chosen: Chosen) -> Chosen {
    let patterns: BTreeSet<Pattern> =
        chosen.iter().filter_map(|&index| Pattern::of(&lists[index])).collect();
    chosen.extend(those(lists, |list| Pattern::of(list).is_some_and(|it| patterns.contains(&it))));
    chosen
}
