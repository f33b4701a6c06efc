class SnakeGame {
  constructor(width, height, food) {
    this.w = height; this.h = width; this.food = food;
    this.body = [[0, 0]]; this.score = 0;
  }
  move(d) {
    let [r, c] = this.body[0];
    if (d === "U") r--; else if (d === "D") r++; else if (d === "L") c--; else c++;
    if (r < 0 || c < 0 || r >= this.h || c >= this.w) return -1;
    const f = this.food[this.score];
    if (f === [r, c]) this.score++;
    else this.body.pop();
    if (this.body.some(p => p[0] === r && p[1] === c)) return -1;
    this.body.unshift([r, c]);
    return this.score;
  }
}
