//! What is said of a wrong solution.

use std::fs;

use anyhow::Result;
use snake_judge::{Limits, Verdict};

use crate::{Diagnosed, has, judge_text, solution_in, solutions};

/// Each change to the plain solution comes with the mistake's id, or with words from the hint.
fn check(name: &str, changes: &[(&str, &str, &str)]) -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let plain = fs::read_to_string(solutions().join("accepted").join(name))?;
    for &(right, wrong, expected) in changes {
        assert!(plain.contains(right), "{right}");
        let report = judge_text(name, &plain.replace(right, wrong))?;
        let (mistakes, hint) = (report.mistakes().join("+"), report.hint().unwrap_or_default());
        assert_eq!(hint.is_empty(), expected.is_empty(), "`{wrong}`: {hint}");
        assert!(
            mistakes == expected || expected.contains(' ') && hint.contains(expected),
            "`{wrong}`: {mistakes} {hint}"
        );
    }
    Ok(())
}

#[test]
fn jump_mistakes_are_named_or_described() -> Result<()> {
    check(
        "plain_jump.py",
        &[
            ("len(nums) - 1", "len(nums)", "jumps_from_last"),
            ("return jumps", "return jumps + (len(nums) > 1)", "counts_cells"),
            ("max(far, i + nums[i])", "i + nums[i]", "forgets_farthest"),
            ("return jumps", "return jumps % 256", "only when the answer is over 255."),
            ("i + nums[i]", "i + nums[i] % 1000", "only when a jump is 1,000."),
            ("return jumps", "return jumps + sum(nums) % 3 - 1", ""),
            ("return jumps", "return max(jumps, 1)", "misses_one_cell"),
            ("return jumps", "return len(nums) - 1", "counts_every_cell"),
            ("return jumps", "print(jumps)", "prints_answer"),
            ("return jumps", "print(jumps + 1)", "prints_answer+counts_cells"),
            ("return jumps", "print(0)", "returns_nothing"),
            ("return jumps", "while len(nums) == 40: pass\n        return jumps", "endless_loop"),
            ("jumps = end", "nums = input()\n        jumps = end", "reads_input"),
        ],
    )
}

#[test]
fn snake_mistakes_are_named_or_described() -> Result<()> {
    check(
        "plain_snake.py",
        &[
            ("[row, column] ==", "head ==", "what are the head and the food? In Python, a list"),
            ("self.food and ", "", "reads_past_food"),
            ("self.food.pop(0)", "self.food.pop(0)()", "only when the snake has eaten"),
            (
                "if self.food and [row, column] == self.food[0]",
                "if self.food:\n            meal = self.food[0]\n        if [row, column] == meal",
                "undefined_name",
            ),
            (
                "self.width, self.height, self.food = width, height, food",
                "self.width, self.height, self.food = 0, 0, food",
                "empty_board",
            ),
            ("= width, height, food", "= height, width, food[::-1]", "sides_swapped+food_reversed"),
            (
                "return self.score",
                "late, self.was = getattr(self, 'ate', 0), getattr(self, 'was', 0)\n        self.ate, self.was = self.score - self.was, self.score\n        return self.score + late",
                "always on a move that comes straight after eating",
            ),
            ("column >= self.width", "column > self.width", "edge_off_by_one"),
            (
                "if head in self.cells",
                "if head in list(self.body)[:15]",
                "only when the snake is longer than 16.",
            ),
            (
                "if head in self.cells",
                "if head in self.cells and row * self.width + column < 65536",
                "only when the board has more than 20,000 cells.",
            ),
            (
                "return self.score",
                "return self.score + (self.width != self.height)",
                "only when the board is not square.",
            ),
        ],
    )
}

#[test]
fn an_endless_loop_gets_its_line_and_is_a_memory_limit_only_past_that_limit() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let spins = judge_text(
        "jump.py",
        "from queue import Queue\ndef jump(nums):\n    half = 1 / 2\n    while nums: print('again')",
    )?;
    assert_eq!((spins.verdict, spins.mistakes()), (Verdict::TimeLimit, vec!["endless_loop"]));
    assert!(spins.hint().unwrap().contains("at line 4") && spins.notes.is_empty());
    assert!(
        spins.output.starts_with("again\n[that line again and again]\n")
            && spins.output.len() < 200
    );
    let grows = solution_in(
        "jump.py",
        "def jump(nums):\n    while nums:\n        nums.append(str(len(nums)))",
    )?;
    for (memory_mib, verdict) in [(2048, Verdict::TimeLimit), (32, Verdict::MemoryLimit)] {
        let report =
            Diagnosed::of(&grows, Limits { memory_mib: Some(memory_mib), ..Limits::default() })?;
        assert_eq!((report.verdict, report.mistakes()), (verdict, vec!["endless_loop"]));
    }
    Ok(())
}

#[test]
fn a_variable_with_no_value_is_not_called_a_leak() -> Result<()> {
    if !has("cc")? {
        return Ok(());
    }
    let plain = fs::read_to_string(solutions().join("accepted/plain_jump.c"))?;
    let report = judge_text("jump.c", &plain.replace("jumps = 0", "jumps"))?;
    assert!(report.earlier_cases.is_empty());
    let said = format!("{:?} {:?}", report.hint(), report.notes);
    assert!(said.contains("never given a value"), "{said}");
    Ok(())
}

#[test]
fn a_mistake_is_not_named_when_an_example_that_passes_rules_it_out() -> Result<()> {
    if !has("cc")? {
        return Ok(());
    }
    let text = include_str!("../../benches/solutions/table_jump.c");
    let report = judge_text("jump.c", &text.replace("best[numsSize - 1]", "best[numsSize - 2]"))?;
    assert_ne!(report.verdict, Verdict::Accepted);
    // Without sanitizers it does not crash, and then shows its real mistake.
    assert!(matches!(report.mistakes()[..], [] | [.., "stops_one_short"]), "{:?}", report.hint());
    Ok(())
}

#[test]
fn a_search_of_every_route_is_called_slow_and_exponential() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let text = "def jump(nums, at=0):\n    ahead = range(at + 1, min(len(nums), at + nums[at] + 1))\n    \
        return at < len(nums) - 1 and 1 + min((jump(nums, to) for to in ahead), default=9999) or 0";
    let report = judge_text("jump.py", text)?;
    assert_eq!(report.mistakes(), ["too_slow"]);
    assert!(report.hint().unwrap().contains("exponential"), "{:?}", report.hint());
    Ok(())
}

#[test]
fn only_a_failure_that_comes_again_is_evidence() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let plain = fs::read_to_string(solutions().join("accepted/plain_jump.py"))?;
    // Every copy of a solution runs in the same folder.
    let once = "if not __import__('os').path.exists('once'): return open('once', 'w').write('wrong')\n        return jumps";
    let report = judge_text("jump.py", &plain.replace("return jumps", once))?;
    assert!(report.verdict == Verdict::WrongAnswer && report.evidence.is_none(), "{report:?}");
    let leak =
        judge_text("jump.py", &fs::read_to_string(solutions().join("wrong_answer/leak.py"))?)?;
    assert!(leak.evidence.is_some() && leak.mistakes() == ["leaks_state"], "{leak:?}");
    Ok(())
}

#[test]
fn a_warning_about_the_solutions_own_line_is_shown_only_on_a_failure() -> Result<()> {
    if !has("cc")? {
        return Ok(());
    }
    let plain = fs::read_to_string(solutions().join("accepted/plain_jump.c"))?;
    let warns = |text: String| -> Result<bool> {
        Ok(judge_text("jump.c", &text)?.notes.iter().any(|note| note.contains("warns of line")))
    };
    assert!(warns(plain.replace("return jumps", "if (jumps = 1) return 1; return jumps"))?);
    assert!(!warns(
        plain.replace("return jumps", "if (jumps = jumps + 0) return jumps; return 0")
    )?);
    Ok(())
}

#[test]
fn a_counter_that_wraps_round_is_stuck_and_not_slow() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let text = "def jump(nums):\n    jumps = end = far = at = 0\n    while end < len(nums) - 1:\n        \
        far = max(far, at + nums[at])\n        if at == end:\n            jumps, end = jumps + 1, far\n        \
        at = (at + 1) % 256\n    return jumps";
    let time_a_case = Some(std::time::Duration::from_secs(1));
    let report =
        Diagnosed::of(&solution_in("a.py", text)?, Limits { time_a_case, ..Limits::default() })?;
    assert_eq!(report.mistakes(), ["endless_loop"], "{:?}", report.hint());
    Ok(())
}

#[test]
fn of_two_mistakes_the_one_in_the_shown_case_leads() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let plain = fs::read_to_string(solutions().join("accepted/plain_snake.py"))?;
    let text = plain.replace("if head in self.cells", "if False");
    let report =
        judge_text("snake.py", &text.replace("return self.score", "return self.score + 1"))?;
    assert_eq!(report.counterexample.as_ref().unwrap().0.length(), 1);
    assert_eq!(report.mistakes(), ["length_for_score", "no_self_collision"]);
    Ok(())
}

#[test]
fn a_nudge_speaks_only_of_code_that_is_there() -> Result<()> {
    if !has("javac")? {
        return Ok(());
    }
    let hint = |steer: &str| -> Result<String> {
        let text = format!(
            "class SnakeGame {{ int column, width;
               SnakeGame(int width, int height, int[][] food) {{ this.width = width; }}
               int move(String way) {{ {steer} return column < width ? 0 : -1; }} }}"
        );
        Ok(judge_text("SnakeGame.java", &text)?.hint().unwrap().into())
    };
    assert!(hint(r#"if (way == "R") column++;"#)?.contains("`==` does not compare"));
    assert!(!hint(r#"switch (way) { case "r": column++; }"#)?.contains("=="));
    Ok(())
}
