//! The first moment at which a solution's own variable is wrong.

use anyhow::Result;
use snake_judge::Fault;

use crate::has;
use crate::traces::trace;

/// It shifts its segments in the wrong order, which shows only at length 3.
const SHIFTS_WRONGLY: &str = "class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height, self.food = width, height, food
        self.head = [0, 0]
        self.snake = [CELL(0, 0)]

    def move(self, way):
        row = self.head[0] + (way == 'D') - (way == 'U')
        column = self.head[1] + (way == 'R') - (way == 'L')
        self.head = [row, column]
        if self.food and self.food[0] == self.head:
            self.food.pop(0)
            self.snake.append(self.snake[-1])
        for i in range(1, len(self.snake)):
            self.snake[i] = self.snake[i - 1]
        self.snake[0] = CELL(row, column)
        if not (0 <= row < self.height and 0 <= column < self.width):
            return -1
        return -1 if self.snake[0] in self.snake[1:] else len(self.snake) - 1
";

fn sentence(text: &str) -> Result<Option<String>> {
    Ok(trace("a.py", text, None)?.state.map(|state| state.sentence))
}

#[test]
fn a_body_is_found_in_each_form() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    for cell in ["(a, b)", "[b, a]", "a * self.width + b", "a * 10000 + b", "f'{a}-{b}'"] {
        let text = SHIFTS_WRONGLY.replace("CELL", &format!("(lambda a, b: {cell})"));
        let expected = "self.snake is no longer the snake. Line 16 changed it last, after line 15.";
        let said = sentence(&text)?.unwrap_or_default();
        assert!(said.ends_with(expected), "{cell}: {said}");
    }
    Ok(())
}

#[test]
fn a_grid_that_forgets_a_cell_is_found() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let text = SHIFTS_WRONGLY
        .replace("CELL", "")
        .replace("in range(1, len(self.snake))", "in range(len(self.snake) - 1, 0, -1)")
        .replace("[0, 0]\n", "[0, 0]; self.grid = [[0] * width for _ in range(height)]\n")
        .replace(
            "return -1 if self.snake[0] in self.snake[1:] else",
            "hit = self.grid[row][column]
        self.grid[row][column] = 1
        self.grid[self.last[0]][self.last[1]] = 0
        return -1 if hit and self.last != (row, column) else",
        )
        .replace(
            "self.head = [row, column]",
            "self.head, self.last = [row, column], self.snake[-1]",
        );
    let said = sentence(&text)?.unwrap_or_default();
    assert!(said.contains("self.grid is no longer the snake"), "{said}");
    Ok(())
}

#[test]
fn nothing_is_said_of_a_right_body_or_of_a_head() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let right_body = SHIFTS_WRONGLY
        .replace("CELL", "")
        .replace("in range(1, len(self.snake))", "in range(len(self.snake) - 1, 0, -1)");
    assert_eq!(sentence(&right_body.replace("self.snake[1:]", "self.snake[3:]"))?, None);
    let only_a_head = SHIFTS_WRONGLY.replace("CELL", "(lambda a, b: object())");
    assert_eq!(sentence(&only_a_head)?, None);
    Ok(())
}

#[test]
fn a_table_is_found_by_what_is_returned() -> Result<()> {
    if !has("python3")? {
        return Ok(());
    }
    let table = "def jump(nums):
    reach = [at + length for at, length in enumerate(nums)]
    best = [0] * len(nums)
    for at in range(len(nums) - 2, -1, -1):
        best[at] = 1 + min(best[at + 1:reach[at] + 1][:2], default=99)
    return best[0]";
    assert_eq!(
        sentence(table)?.unwrap(),
        "The first wrong entry is best[0]. It ends as 101, but the fewest jumps from cell 0 to the last \
         is 1. Line 5 set it last."
    );
    assert_eq!(sentence(&table.replace("return best[0]", "return best[0] + 1"))?, None);
    Ok(())
}

#[test]
fn a_list_with_spare_room_is_read_only_to_its_true_length() -> Result<()> {
    if !has("cc")? || !has("gdb")? {
        return Ok(());
    }
    let text = include_str!("../traced/spare_room.c");
    let state = trace("a.c", text, None)?.state.unwrap();
    let Fault::Body { move_number, cells } = state.fault else { panic!("{state:?}") };
    assert_eq!((&*state.variable, move_number, cells), ("g->keys", 2, vec![[0, 0], [0, 2]]));
    Ok(())
}
