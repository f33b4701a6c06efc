// A bot for `snake auto --bot`: it takes the safe move that comes nearest to the food.
//
// Each line in is the game as JSON. A cell is [row, column], the body is head first, and turn 0
// starts a game. Each line out is one or more of U, D, L and R. Print anything else to stderr.

const readline = require("node:readline");

const WAYS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/**
 * @param {{width: number, height: number, wrap: boolean, walls: number[][], body: number[][], food: number[]}} game
 * @returns {string}
 */
function choose({ width, height, wrap, walls, body, food }) {
  // The cell that the tail is leaving is free.
  const blocked = [...walls, ...body.slice(0, -1)];
  let best = { way: "U", distance: Infinity };
  for (const [way, [down, right]] of Object.entries(WAYS)) {
    let [row, column] = [body[0][0] + down, body[0][1] + right];
    if (wrap) [row, column] = [(row + height) % height, (column + width) % width];
    const isInside = row >= 0 && row < height && column >= 0 && column < width;
    const isFree = !blocked.some((cell) => cell[0] === row && cell[1] === column);
    const distance = Math.abs(row - food[0]) + Math.abs(column - food[1]);
    if (isInside && isFree && distance < best.distance) best = { way, distance };
  }
  return best.way;
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(choose(JSON.parse(line)));
});
