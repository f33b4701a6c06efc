var SnakeGame = function (width, height, food) {
  this.dims = [height, width];
  this.food = food;
  this.cells = new Map([["0|0", [0, 0]]]);
  this.head = [0, 0];
};

SnakeGame.prototype.move = function (direction) {
  const step = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] }[direction];
  this.head = this.head.map((value, axis) => Math.abs(value + step[axis]));
  if (this.head.some((value, axis) => value >= this.dims[axis])) return -1;
  const key = this.head.join("|");
  if (key !== this.food[this.cells.size - 1]?.join("|")) this.cells.delete(this.cells.keys().next().value);
  if (this.cells.has(key)) return -1;
  this.cells.set(key, this.head);
  return this.cells.size - 1;
};
