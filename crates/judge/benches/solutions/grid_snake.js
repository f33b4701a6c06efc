class SnakeGame {
  constructor(width, height, food) {
    Object.assign(this, { food, row: 0, column: 0, score: 0, turn: 100000 });
    this.grid = Array.from({ length: height }, () => new Array(width).fill(0));
  }
  move(way) {
    this.grid[this.row][this.column] = this.turn++;
    const row = (this.row += (way === "D") - (way === "U")), column = (this.column += (way === "R") - (way === "L"));
    if (this.food[this.score]?.[0] === row && this.food[this.score][1] === column) this.score++;
    return this.turn - this.grid[row]?.[column] > this.score ? this.score : -1;
  }
}
