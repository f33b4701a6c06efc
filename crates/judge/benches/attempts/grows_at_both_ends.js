class SnakeGame {
  constructor(width, height, food) {
    Object.assign(this, { width, height, food, score: 0, parts: [{ y: 0, x: 0 }] });
  }

  move(direction) {
    const y = this.parts[0].y + (direction === "D") - (direction === "U");
    const x = this.parts[0].x + (direction === "R") - (direction === "L");
    if (y < 0 || x < 0 || y >= this.height || x >= this.width) return -1;
    if (this.food[this.score]?.[0] === y && this.food[this.score][1] === x) {
      this.score++;
      this.parts.push({ y, x });
    }
    this.parts.unshift({ y, x });
    this.parts.splice(this.score, 1);
    return this.parts.slice(1).some((part) => part.y === y && part.x === x) ? -1 : this.score;
  }
}
