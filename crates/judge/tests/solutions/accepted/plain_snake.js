class SnakeGame {
  constructor(width, height, food) {
    Object.assign(this, { width, height, food, row: 0, column: 0, score: 0, body: new Queue([0]), cells: new Set([0]) });
  }
  move(way) {
    const row = (this.row += (way === "D") - (way === "U")), column = (this.column += (way === "R") - (way === "L"));
    if (row < 0 || column < 0 || row >= this.height || column >= this.width) return -1;
    if (this.food[this.score]?.[0] === row && this.food[this.score][1] === column) this.score++;
    else this.cells.delete(this.body.dequeue());
    const head = row * this.width + column;
    if (this.cells.has(head)) return -1;
    this.body.enqueue(head);
    this.cells.add(head);
    return this.score;
  }
}
