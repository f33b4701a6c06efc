struct SnakeGame { grid: Vec<Vec<bool>>, food: Vec<Vec<i32>>, body: VecDeque<[i32; 2]> }

impl SnakeGame {
    fn new(width: i32, height: i32, food: Vec<Vec<i32>>) -> Self {
        Self { grid: vec![vec![false; width as usize]; height as usize], food, body: [[0, 0]].into() }
    }

    fn make_a_move(&mut self, way: String) -> i32 {
        let [row, column] = self.body[0];
        self.grid[row as usize][column as usize] = true;
        let head = match &*way { "U" => [row - 1, column], "D" => [row + 1, column], "L" => [row, column - 1], _ => [row, column + 1] };
        if self.food.get(self.body.len() - 1).is_none_or(|food| *food != head) {
            let tail = self.body.pop_back().unwrap();
            self.grid[tail[0] as usize][tail[1] as usize] = false;
        }
        self.body.push_front(head);
        match self.grid.get(head[0] as usize).and_then(|row| row.get(head[1] as usize)) { Some(false) => self.body.len() as i32 - 1, _ => -1 }
    }
}
