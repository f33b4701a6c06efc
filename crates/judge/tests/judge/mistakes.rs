//! Usual mistakes are caught, and shrunk to a case that can be read.

use std::fs;

use anyhow::Result;
use snake_judge::{Limits, Verdict};

use crate::{has, report_on, solution_in, solutions};

/// Each mistake is a change to the plain solution, with the most cells or moves that may show it.
fn check_mistakes(name: &str, mistakes: &[(&str, &str, usize)]) -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let plain = fs::read_to_string(solutions().join("accepted").join(name))?;
    for &(right, wrong, most) in mistakes {
        assert!(plain.contains(right), "{right}");
        let report =
            report_on(&solution_in(name, &plain.replace(right, wrong))?, Limits::default())?;
        let Some((case, _)) = &report.counterexample else { panic!("missed `{wrong}`") };
        assert_ne!(report.verdict, Verdict::TimeLimit, "`{wrong}`");
        assert!(case.length() <= most, "`{wrong}`: {} long", case.length());
    }
    Ok(())
}

#[test]
fn jump_mistakes_get_tiny_counterexamples() -> Result<()> {
    let hopping = |appeal: &str| {
        let walk = "at = jumps = 0\n        while at < len(nums) - 1 and jumps < 99999:\n            ahead = range(at + 1, min(at + nums[at] + 1, len(nums)))";
        format!(
            "{walk}\n            at = max(ahead, key=lambda to: (to == len(nums) - 1, {appeal}, to))\n            jumps += 1\n        return jumps"
        )
    };
    check_mistakes(
        "plain_jump.py",
        &[
            ("len(nums) - 1", "len(nums)", 1),
            ("return jumps", &hopping("0"), 6),
            ("return jumps", &hopping("nums[to]"), 6),
            ("if i == end", "if far > end", 6),
            ("i + nums[i]", "nums[i]", 6),
            ("return jumps", "return min(jumps, 1001)", 1005),
            ("max(far, i + nums[i])", "i + nums[i]", 6),
            ("i + nums[i]", "i + nums[i] % 256", 6),
            ("i + nums[i]", "i + max(1, min(nums[i], 100))", 102),
            ("return jumps", "return max(jumps, 1)", 1),
        ],
    )
}

#[test]
fn snake_mistakes_get_tiny_counterexamples() -> Result<()> {
    let edge = "if row < 0 or";
    check_mistakes(
        "plain_snake.py",
        &[
            ("= width, height, food", "= height, width, food", 2),
            ("[row, column] ==", "[column, row] ==", 2),
            ("column >= self.width", "column > self.width", 2),
            ("row < 0", "row < -1", 2),
            ("self.food and ", "", 2),
            (edge, "if head in self.cells or row < 0 or", 4),
            (edge, "if len(self.body) > 1 and head == self.body[1] or row < 0 or", 2),
            (
                "self.food and [row, column] == self.food[0]:\n            self.food.pop(0)",
                "[row, column] in self.food:\n            self.food.remove([row, column])",
                2,
            ),
            ("if head in self.cells", "if False", 3),
            (
                "self.cells.add(head)",
                "self.cells.add(head); self.cells.discard(self.body[-1] if len(self.body) < 9 else 0); self.cells.discard(head if len(self.body) == 3 else 0)",
                6,
            ),
            (
                "self.cells.discard(self.body.pop())\n        if head in self.cells:\n            return -1\n        self.body.appendleft(head)\n        self.cells.add(head)",
                "tail = self.body.pop()\n            if head in self.cells and head != tail:\n                return -1\n            self.body.appendleft(head)\n            self.cells.add(head)\n            self.cells.discard(tail)\n            return self.score\n        self.body.appendleft(head)\n        self.cells.add(head)",
                6,
            ),
            ("if head in self.cells", "if head in list(self.body)[:20]", 46),
            (
                "if head in self.cells",
                "if row * self.height + column in [r * self.height + c for r, c in self.cells]",
                6,
            ),
            ("row >= self.height", "row >= min(self.height, 1000)", 1000),
        ],
    )
}
