class SnakeGame {
  body: number[] = [0];
  row = 0;
  column = 0;
  constructor(public width: number, public height: number, public food: number[][]) {}
  move(way: string): number {
    const row = (this.row += +(way === "D") - +(way === "U")), column = (this.column += +(way === "R") - +(way === "L"));
    const food = this.food[this.body.length - 1];
    if (!food || food[0] !== row || food[1] !== column) this.body.shift();
    if (row < 0 || column < 0 || row >= this.height || column >= this.width || this.body.includes(row * this.width + column)) return -1;
    return this.body.push(row * this.width + column) - 1;
  }
}
