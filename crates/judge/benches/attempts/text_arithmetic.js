class SnakeGame {
  constructor(width, height, food) {
    this.size = { width, height };
    this.food = food.map((cell) => cell.join());
    this.trail = ["0,0"];
  }

  move(direction) {
    let [r, c] = this.trail[0].split(",");
    if (direction === "U") r -= 1;
    if (direction === "D") r += 1;
    if (direction === "L") c -= 1;
    if (direction === "R") c += 1;
    if (r < 0 || c < 0 || r >= this.size.height || c >= this.size.width) return -1;
    const head = r + "," + c;
    if (head === this.food[0]) this.food.shift();
    else this.trail.pop();
    if (this.trail.includes(head)) return -1;
    return this.trail.unshift(head) - 1;
  }
}
