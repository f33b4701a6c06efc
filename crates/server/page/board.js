/** Draws a Snake board on a canvas. */

import { onResize } from "./dom.js";

/** @import { Cell, Position } from "./api.js" */

/** A board with a longer side than this scrolls with the head. */
const MOST_WHOLE = 64;
const WINDOW = { columns: 28, rows: 21 };

export class BoardCanvas {
  /** @type {{position: Position, route: Cell[]} | undefined} */
  #shown;
  #canvas;
  #context;
  #window = { top: 0, left: 0, rows: 1, columns: 1 };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    onResize([canvas], () => this.#paint());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#paint());
  }

  /**
   * @param {Position} position
   * @param {Cell[]} route
   */
  draw(position, route = []) {
    const { width, height, body, wrap } = position;
    const scrolls = Math.max(width, height) > MOST_WHOLE;
    const columns = scrolls ? Math.min(width, WINDOW.columns) : width;
    const rows = scrolls ? Math.min(height, WINDOW.rows) : height;
    const top = clamp(body[0][0] - (rows >> 1), 0, height - rows);
    const left = clamp(body[0][1] - (columns >> 1), 0, width - columns);
    this.#window = { top, left, rows, columns };
    this.#shown = { position, route };
    const frame = this.#canvas.parentElement;
    frame?.style.setProperty("--ratio", String(columns / rows));
    frame?.style.setProperty("--widest", `${columns * 5}rem`);
    this.#canvas.classList.toggle("wraps", wrap || scrolls);
    this.#paint();
  }

  /** @returns {boolean} Whether the head is in the lower half of the picture. */
  isHeadLow() {
    return (this.#shown?.position.body[0][0] ?? 0) - this.#window.top >= this.#window.rows / 2;
  }

  #paint() {
    const [canvas, context, { top, left, rows, columns }] = [
      this.#canvas,
      this.#context,
      this.#window,
    ];
    if (!this.#shown || canvas.clientWidth === 0) return;
    const { position, route } = this.#shown;
    const size = Math.ceil((canvas.clientWidth * devicePixelRatio) / columns);
    [canvas.width, canvas.height] = [size * columns, size * rows];
    // From here on a cell is one unit, with its centre at (column, row).
    context.setTransform(size, 0, 0, size, (0.5 - left) * size, (0.5 - top) * size);
    context.lineCap = context.lineJoin = "round";
    this.#paintFloor(position);
    this.#stroke([position.body[0], ...route], this.#colour("route"), 0.14);
    this.#paintSnake(position.body);
    if (position.food) this.#paintFood(position.food, position);
    if (position.crash) this.#paintCrash(position.crash);
  }

  /**
   * @param {string} name
   * @returns {string}
   */
  #colour(name) {
    return getComputedStyle(this.#canvas).getPropertyValue(`--${name}`);
  }

  /** @param {Position} position */
  #paintFloor({ walls, width, height, wrap }) {
    const [context, { top, left, rows, columns }] = [this.#context, this.#window];
    context.fillStyle = this.#colour("floor");
    context.fillRect(left - 0.5, top - 0.5, columns, rows);
    context.fillStyle = this.#colour("tile");
    // Larger squares on a scrolling board, where single cells would flicker.
    const square = rows < height || columns < width ? 2 : 0;
    for (let row = top; row < top + rows; row++) {
      for (let column = left; column < left + columns; column++) {
        if (((row >> square) + (column >> square)) % 2)
          context.fillRect(column - 0.5, row - 0.5, 1, 1);
      }
    }
    context.fillStyle = context.strokeStyle = this.#colour("wall");
    context.beginPath();
    for (const [row, column] of walls)
      context.roundRect(column - 0.47, row - 0.47, 0.94, 0.94, 0.14);
    context.fill();
    context.lineWidth = 0.3;
    if (square && !wrap) context.strokeRect(-0.5, -0.5, width, height);
  }

  /** @param {Cell[]} body */
  #paintSnake(body) {
    const [head, tail] = [this.#colour("head"), this.#colour("tail")];
    const band = Math.ceil(body.length / 40);
    for (let first = body.length - 1 - ((body.length - 1) % band); first >= 0; first -= band) {
      const colour = `color-mix(in oklab, ${head}, ${tail} ${Math.round((100 * first) / body.length)}%)`;
      this.#stroke(body.slice(first, first + band + 1), colour, 0.72);
    }
    const [[row, column], neck = [row, column - 1]] = body;
    const [down, right] = [row - neck[0], column - neck[1]].map((step) =>
      Math.abs(step) > 1 ? -Math.sign(step) : step,
    );
    this.#dot([row, column], head, 0.46);
    for (const side of [-0.2, 0.2]) {
      this.#dot(
        [row + 0.14 * down + side * right, column + 0.14 * right + side * down],
        this.#colour("eye"),
        0.1,
      );
    }
  }

  /**
   * Food beyond the window is an arrowhead at its rim.
   * @param {Cell} food
   * @param {Position} position
   */
  #paintFood([row, column], { width, height, body }) {
    const [context, { top, left, rows, columns }] = [this.#context, this.#window];
    const [y, x] = [clamp(row, top, top + rows - 1), clamp(column, left, left + columns - 1)];
    if (row >= height || column >= width) return;
    if (y === row && x === column) return this.#dot([y, x], this.#colour("food"), 0.33);
    const angle = Math.atan2(row - body[0][0], column - body[0][1]);
    context.fillStyle = this.#colour("food");
    context.beginPath();
    for (const turn of [0, 2.5, -2.5])
      context.lineTo(x + Math.cos(angle + turn) / 2, y + Math.sin(angle + turn) / 2);
    context.fill();
  }

  /** @param {Cell} cell */
  #paintCrash([row, column]) {
    this.#dot([row, column], this.#colour("food"), 0.48);
    for (const lean of [-0.2, 0.2]) {
      this.#stroke(
        [
          [row - 0.2, column - lean],
          [row + 0.2, column + lean],
        ],
        this.#colour("eye"),
        0.13,
      );
    }
  }

  /**
   * @param {Cell} centre
   * @param {string} colour
   * @param {number} radius
   */
  #dot(centre, colour, radius) {
    this.#stroke([centre], colour, 2 * radius);
  }

  /**
   * A line through the cells, broken where it crosses a wrapped edge.
   * @param {Cell[]} cells
   * @param {string} colour
   * @param {number} width
   */
  #stroke(cells, colour, width) {
    const context = this.#context;
    [context.strokeStyle, context.lineWidth] = [colour, width];
    context.beginPath();
    cells.forEach(([row, column], index) => {
      const before = cells[index - 1];
      if (!before || Math.abs(before[0] - row) + Math.abs(before[1] - column) > 1)
        context.moveTo(column + 0.001, row);
      context.lineTo(column, row);
    });
    context.stroke();
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
