function SnakeGame(width, height, food) {
  Object.assign(this, { width, height, food, body: ["0,0"] });
}
SnakeGame.prototype.move = function (way) {
  let [row, column] = this.body[0].split(",").map(Number);
  row += (way === "D") - (way === "U");
  column += (way === "R") - (way === "L");
  if (String(this.food[0]) === `${row},${column}`) this.food.shift(); else this.body.pop();
  if (row < 0 || column < 0 || row >= this.height || column >= this.width || this.body.includes(`${row},${column}`)) return -1;
  return this.body.unshift(`${row},${column}`) - 1;
};
module.exports = SnakeGame;
