struct SnakeGame { width: i32, height: i32, food: Vec<Vec<i32>>, body: VecDeque<[i32; 2]> }

impl SnakeGame {
    fn new(width: i32, height: i32, food: Vec<Vec<i32>>) -> Self { Self { width, height, food, body: [[0, 0]].into() } }

    fn make_a_move(&mut self, way: String) -> i32 {
        let [row, column] = self.body[0];
        let head = match &*way { "U" => [row - 1, column], "D" => [row + 1, column], "L" => [row, column - 1], _ => [row, column + 1] };
        if self.food.get(self.body.len() - 1).is_none_or(|food| *food != head) { self.body.pop_back(); }
        if !(0..self.height).contains(&head[0]) || !(0..self.width).contains(&head[1]) || self.body.contains(&head) { return -1; }
        self.body.push_front(head);
        self.body.len() as i32 - 1
    }
}
