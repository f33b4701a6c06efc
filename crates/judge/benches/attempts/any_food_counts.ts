class SnakeGame {
  private body: string[] = ["0,0"];
  private food: Set<string>;

  constructor(private width: number, private height: number, food: number[][]) {
    this.food = new Set(food.map(String));
  }

  move(direction: string): number {
    let [row, col] = this.body[0].split(",").map(Number);
    if (direction === "U") row--;
    else if (direction === "D") row++;
    else if (direction === "L") col--;
    else col++;
    if (row < 0 || col < 0 || row >= this.height || col >= this.width) return -1;
    const head = `${row},${col}`;
    if (!this.food.delete(head)) this.body.pop();
    if (this.body.includes(head)) return -1;
    return this.body.unshift(head) - 1;
  }
}
