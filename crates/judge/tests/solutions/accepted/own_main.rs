use std::collections::VecDeque;
struct SnakeGame { size: [i32; 2], food: Vec<Vec<i32>>, body: VecDeque<Vec<i32>> }
impl SnakeGame {
    fn new(width: i32, height: i32, food: Vec<Vec<i32>>) -> Self {
        Self { size: [height, width], food, body: [vec![0, 0]].into() }
    }
    fn r#move(&mut self, way: String) -> i32 {
        let mut head = self.body[0].clone();
        match &*way { "U" => head[0] -= 1, "D" => head[0] += 1, "L" => head[1] -= 1, _ => head[1] += 1 }
        if self.food.get(self.body.len() - 1) != Some(&head) { self.body.pop_back(); }
        if (0..2).any(|i| !(0..self.size[i]).contains(&head[i])) || self.body.contains(&head) { return -1; }
        self.body.push_front(head);
        self.body.len() as i32 - 1
    }
}
fn main() { println!("{}", '}'); }
#[test]
fn starts() { assert_eq!(SnakeGame::new(1, 1, vec![]).r#move("U".into()), -1); }
