class SnakeGame {
  grid: Int32Array;
  row = 0;
  column = 0;
  score = 0;
  turn = 100000;
  constructor(public width: number, public height: number, public food: number[][]) { this.grid = new Int32Array(width * height); }
  move(way: string): number {
    this.grid[this.row * this.width + this.column] = this.turn++;
    const row = (this.row += +(way === "D") - +(way === "U")), column = (this.column += +(way === "R") - +(way === "L"));
    if (row < 0 || column < 0 || row >= this.height || column >= this.width) return -1;
    if (this.food[this.score]?.[0] === row && this.food[this.score][1] === column) this.score++;
    return this.turn - this.grid[row * this.width + column] > this.score ? this.score : -1;
  }
}
