type Cell = [number, number];
const STEPS: Record<string, Cell> = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

export class SnakeGame {
  private body = new Queue<Cell>([[0, 0]]);
  private cells = new Set(["0,0"]);
  private score = 0;

  constructor(private width: number, private height: number, private food: number[][]) {}

  move(direction: string): number {
    const [down, right] = STEPS[direction];
    const head: Cell = [this.body.back()[0] + down, this.body.back()[1] + right];
    if (head[0] < 0 || head[1] < 0 || head[0] >= this.height || head[1] >= this.width) return -1;
    if (_.isEqual(head, this.food[this.score])) this.score++;
    else this.cells.delete(String(this.body.dequeue()));
    if (this.cells.has(String(head))) return -1;
    this.body.enqueue(head);
    this.cells.add(String(head));
    return this.score;
  }
}
