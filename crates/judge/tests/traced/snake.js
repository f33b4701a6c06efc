class SnakeGame {
  #body = ["0,0"];

  constructor(width, height, food) {
    this.food = food.map(String);
  }

  move(way) {
    const [row, column] = this.#body[0].split(",").map(Number);
    const head = `${row + (way === "D") - (way === "U")},${column + (way === "R") - (way === "L")}`;
    if (head !== this.food[this.#body.length - 1]) this.#body.pop();
    this.#body.unshift(head);
    console.log(this.#body.join(" ")); // shows this.#body
    return this.#body.length - 1;
  }
}
