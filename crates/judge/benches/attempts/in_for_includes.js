class SnakeGame {
  constructor(width, height, food) {
    Object.assign(this, { width, height, food, body: [0], r: 0, c: 0 });
  }

  move(direction) {
    this.r += (direction === "D") - (direction === "U");
    this.c += (direction === "R") - (direction === "L");
    if (this.r < 0 || this.c < 0 || this.r >= this.height || this.c >= this.width) return -1;
    const key = this.r * this.width + this.c;
    const [foodRow, foodColumn] = this.food[this.body.length - 1] ?? [];
    if (foodRow !== this.r || foodColumn !== this.c) this.body.shift();
    if (key in this.body) return -1;
    return this.body.push(key) - 1;
  }
}
