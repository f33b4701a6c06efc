struct SnakeGame {
    body: std::collections::VecDeque<(usize, usize)>,
    food: Vec<Vec<i32>>,
    size: (usize, usize),
}

impl SnakeGame {
    fn new(width: i32, height: i32, food: Vec<Vec<i32>>) -> Self {
        Self { body: [(0, 0)].into(), food, size: (height as usize, width as usize) }
    }

    fn make_a_move(&mut self, direction: String) -> i32 {
        let (r, c) = self.body[0];
        let head = match direction.as_str() {
            "U" => (r.saturating_sub(1), c),
            "D" => (r + 1, c),
            "L" => (r, c.saturating_sub(1)),
            _ => (r, c + 1),
        };
        if self.food.get(self.body.len() - 1) != Some(&vec![head.0 as i32, head.1 as i32]) {
            self.body.pop_back();
        }
        if head.0 >= self.size.0 || head.1 >= self.size.1 || self.body.contains(&head) {
            return -1;
        }
        self.body.push_front(head);
        self.body.len() as i32 - 1
    }
}
