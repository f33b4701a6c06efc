//! One input to a solution, and the ways that it is written.

use snake_core::jump::min_jumps;
use snake_core::snake::Record;
use snake_core::{Problem, named_choices};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Case {
    Jump(Vec<u32>),
    Snake(Record),
}

named_choices! {
    /// A kind of case. They are run in this order.
    pub enum Group {
        Examples = "examples",
        /// Every case up to a few cells or moves.
        Small = "small",
        /// Cases built around the usual mistakes, and random ones.
        Shaped = "shaped",
        Large = "large",
    }
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

impl Case {
    pub(crate) fn problem(&self) -> Problem {
        if matches!(self, Self::Jump(_)) { Problem::Jump } else { Problem::Snake }
    }

    /// The input as LeetCode writes it.
    pub fn text(&self) -> String {
        match self {
            Self::Jump(nums) => format!("[{}]", joined(nums, ",")),
            Self::Snake(Record { board, food, moves, .. }) => {
                let calls = r#","move""#.repeat(moves.len());
                let ways = joined(moves, r#""],[""#);
                let (width, height) = (board.width(), board.height());
                let food = joined(food, ",");
                format!("[\"SnakeGame\"{calls}]\n[[{width},{height},[{food}]],[\"{ways}\"]]")
            }
        }
    }

    /// The right answer as LeetCode writes it.
    pub fn expected(&self) -> String {
        self.as_answer(&match self {
            Self::Jump(nums) => min_jumps(nums).map_or("-1".into(), |jumps| jumps.to_string()),
            Self::Snake(record) => joined(record.start().scores(&record.moves), ","),
        })
    }

    /// What a harness replied, as LeetCode writes it.
    pub(crate) fn as_answer(&self, reply: &str) -> String {
        match self {
            Self::Jump(_) => reply.into(),
            Self::Snake(_) => format!("[null,{reply}]"),
        }
    }

    /// What each call returned, in an answer as LeetCode writes it.
    pub(crate) fn values_in<'a>(&self, answer: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let scores = answer.strip_prefix("[null,").and_then(|rest| rest.strip_suffix(']'));
        let (text, most) = match self {
            Self::Jump(_) => (answer, 1),
            Self::Snake(_) => (scores.unwrap_or(answer), usize::MAX),
        };
        text.splitn(most, ',')
    }

    /// A game up to the first move on which `got` is wrong. Anything else is left whole.
    pub fn up_to_first_difference(&self, got: &str) -> Self {
        let mut case = self.clone();
        let expected = self.expected();
        let mut pairs = self.values_in(&expected).zip(self.values_in(got));
        if let Self::Snake(record) = &mut case
            && got.starts_with("[null,")
            && let Some(index) = pairs.position(|(expected, got)| expected != got)
        {
            record.moves.truncate(index + 1);
        }
        case
    }

    /// The input as a harness reads it.
    pub(crate) fn line(&self) -> String {
        match self {
            Self::Jump(nums) => format!("{} {}\n", nums.len(), joined(nums, " ")),
            Self::Snake(record @ Record { board, food, .. }) => {
                let mut line = format!("{} {} {}", board.width(), board.height(), food.len());
                for cell in food {
                    line += &format!(" {} {}", cell.row, cell.column);
                }
                format!("{line} {}\n", record.letters())
            }
        }
    }

    /// Its cells or its moves.
    pub fn length(&self) -> usize {
        match self {
            Self::Jump(nums) => nums.len(),
            Self::Snake(record) => record.moves.len(),
        }
    }

    /// Whether even trying every route through it takes no time.
    pub(crate) fn is_tiny(&self) -> bool {
        self.length() <= 14 && !self.is_large()
    }

    /// Whether a correct solution may need seconds for it.
    pub(crate) fn is_large(&self) -> bool {
        const LONG: usize = 500;
        const VAST: u32 = 100_000;
        self.length() > LONG
            || matches!(self, Self::Snake(record) if record.board.open_cells() > VAST)
    }
}
