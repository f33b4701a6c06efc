var SnakeGame = function (width, height, food) {
  this.limits = { x: width, y: height };
  this.apples = food.map(([y, x]) => ({ x, y }));
  this.parts = [{ x: 0, y: 0 }];
};

SnakeGame.prototype.move = function (direction) {
  const head = { ...this.parts[0] };
  head["LR".includes(direction) ? "x" : "y"] += "RD".includes(direction) ? 1 : -1;
  if (head.x < 0 || head.y < 0 || head.x >= this.limits.x || head.y >= this.limits.y) return -1;
  const apple = this.apples[0];
  if (apple && apple.x === head.x && apple.y === head.y) this.apples.shift();
  else this.parts.pop();
  if (this.parts.some((part) => part.x === head.x || part.y === head.y)) return -1;
  this.parts.unshift(head);
  return this.parts.length - 1;
};
