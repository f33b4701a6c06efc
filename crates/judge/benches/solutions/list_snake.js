class SnakeGame {
  constructor(width, height, food) { Object.assign(this, { width, height, food, body: [[0, 0]], score: 0 }); }
  move(way) {
    const row = this.body[0][0] + (way === "D") - (way === "U"), column = this.body[0][1] + (way === "R") - (way === "L");
    const isHead = (cell) => cell?.[0] === row && cell[1] === column;
    if (isHead(this.food[this.score])) this.score++; else this.body.pop();
    if (row < 0 || column < 0 || row >= this.height || column >= this.width || this.body.some(isHead)) return -1;
    this.body.unshift([row, column]);
    return this.score;
  }
}
