class SnakeGame {
  constructor(width, height, food) {
    Object.assign(this, { width, height, food, snake: [[0, 0]] });
  }

  move(direction) {
    const before = [...this.snake];
    const head = this.snake[0];
    head[0] += (direction === "D") - (direction === "U");
    head[1] += (direction === "R") - (direction === "L");
    if (head[0] < 0 || head[1] < 0 || head[0] >= this.height || head[1] >= this.width) return -1;
    const eats = `${head}` === `${this.food[before.length - 1]}`;
    const rest = eats ? before : before.slice(0, -1);
    this.snake = [[...head], ...rest];
    return rest.slice(1).some((part) => `${part}` === `${head}`) ? -1 : rest.length;
  }
}
