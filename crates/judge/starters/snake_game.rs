struct SnakeGame {}

impl SnakeGame {
    fn new(width: i32, height: i32, food: Vec<Vec<i32>>) -> Self {
        Self {}
    }

    fn make_a_move(&mut self, direction: String) -> i32 {
        0
    }
}
