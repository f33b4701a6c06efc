//! A bot for `snake auto --bot`: it takes the safe move that comes nearest to the food.
//!
//! Each line in is the game as JSON. A cell is [row, column], the body is head first, and turn 0
//! starts a game. Each line out is one or more of U, D, L and R. Print anything else to stderr.

const WAYS: [(char, i32, i32); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

/// Every number in the value of one field, in order.
fn numbers(line: &str, field: &str) -> Vec<i32> {
    let value = line.split('"').skip_while(|&part| part != field).nth(1).unwrap_or_default();
    value.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn choose(line: &str) -> char {
    let (width, height) = (numbers(line, "width")[0], numbers(line, "height")[0]);
    let (body, food) = (numbers(line, "body"), numbers(line, "food"));
    // The cell that the tail is leaving is free.
    let blocked = [&numbers(line, "walls")[..], &body[..body.len() - 2]].concat();

    let mut best = 'U';
    let mut nearest = i32::MAX;
    for (way, down, right) in WAYS {
        let (mut row, mut column) = (body[0] + down, body[1] + right);
        if line.contains("\"wrap\":true") {
            row = row.rem_euclid(height);
            column = column.rem_euclid(width);
        }
        let is_inside = (0..height).contains(&row) && (0..width).contains(&column);
        let is_free = blocked.chunks(2).all(|cell| cell != [row, column]);
        let distance = (row - food[0]).abs() + (column - food[1]).abs();
        if is_inside && is_free && distance < nearest {
            best = way;
            nearest = distance;
        }
    }
    best
}

fn main() {
    // Standard output is flushed at each newline.
    for line in std::io::stdin().lines().map_while(Result::ok) {
        println!("{}", choose(&line));
    }
}
