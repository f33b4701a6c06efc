class SnakeGame {
  constructor(width, height, food) {
    Object.assign(this, { width, height, food, row: 0, col: 0, eaten: 0 });
    this.body = new Set(["00"]);
  }

  move(direction) {
    this.row += { U: -1, D: 1 }[direction] ?? 0;
    this.col += { L: -1, R: 1 }[direction] ?? 0;
    if (this.row < 0 || this.col < 0 || this.row >= this.height || this.col >= this.width) return -1;
    const key = `${this.row}${this.col}`;
    if (this.food[this.eaten]?.join("") === key) this.eaten++;
    else this.body.delete(this.body.values().next().value);
    if (this.body.has(key)) return -1;
    this.body.add(key);
    return this.eaten;
  }
}
