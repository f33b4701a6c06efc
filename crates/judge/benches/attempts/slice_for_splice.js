class SnakeGame {
  constructor(width, height, food) {
    this.width = width;
    this.height = height;
    this.food = food;
    this.snake = [[0, 0]];
    this.points = 0;
  }

  move(direction) {
    const [dr, dc] = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] }[direction];
    const head = [this.snake.at(-1)[0] + dr, this.snake.at(-1)[1] + dc];
    if (head[0] < 0 || head[1] < 0 || head[0] >= this.height || head[1] >= this.width) return -1;
    if (String(this.food[0]) === String(head)) {
      this.food.slice(0, 1);
      this.points++;
    } else {
      this.snake.splice(0, 1);
    }
    if (this.snake.some((cell) => String(cell) === String(head))) return -1;
    this.snake.push(head);
    return this.points;
  }
}
