/** Draws a Snake board on a canvas, at the screen's rate while anything on it moves. */

import { Brush, moved, pointsAlong, stepBetween } from "./brush.js";
import { onResize } from "./dom.js";
import { Motion } from "./motion.js";
import { drawApple, drawHead, drawLabel, drawSparks } from "./sprites.js";

/** @import { Cell, Position } from "./api.js" */
/**
 * @typedef {object} Extras
 * @property {Cell[]} [route]
 * @property {number} [moveMs] How long the snake takes to glide one cell. Without it, it jumps.
 * @property {Cell} [steering] The step that its player has asked for next.
 */

/** A board with a longer side than this scrolls with the head. */
const MOST_WHOLE = 64;
const WINDOW = { columns: 28, rows: 21 };
/** The body fades from head to tail in this many steps. */
const BANDS = 40;
const COLOURS = "floor tile wall head tail food leaf stem mouth route eye pupil".split(" ");

export class BoardCanvas {
  /** @type {(Extras & {position: Position}) | undefined} */
  #shown;
  #canvas;
  #brush;
  #motion = new Motion();
  #window = { top: 0, left: 0, rows: 1, columns: 1 };
  /** @type {Record<string, string>} */
  #colours = {};
  #frame = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#brush = new Brush(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
    onResize([canvas], () => this.#paint());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#paint());
  }

  /**
   * @param {Position} position
   * @param {Extras} extras
   */
  draw(position, extras = {}) {
    const { width, height, wrap } = position;
    const scrolls = Math.max(width, height) > MOST_WHOLE;
    const columns = scrolls ? Math.min(width, WINDOW.columns) : width;
    const rows = scrolls ? Math.min(height, WINDOW.rows) : height;
    this.#window = { top: 0, left: 0, rows, columns };
    this.#shown = { position, ...extras };
    this.#motion.follow(position, extras.moveMs ?? 0, extras.steering !== undefined);
    const frame = this.#canvas.parentElement;
    frame?.style.setProperty("--ratio", String(columns / rows));
    frame?.style.setProperty("--widest", `${columns * 5}rem`);
    this.#canvas.classList.toggle("wraps", wrap || scrolls);
    if (this.#motion.isMoving) this.#frame ||= requestAnimationFrame(() => this.#paint());
    else this.#paint();
  }

  /**
   * Marks the head's cell with sparks and words, for a moment.
   * @param {string} text
   * @param {string} metal
   */
  cheer(text, metal) {
    this.#motion.startCheer(
      text,
      getComputedStyle(this.#canvas).getPropertyValue(`--${metal}-medal`),
    );
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  /** The next position is of another game, so nothing glides to it. */
  reset() {
    this.#motion = new Motion();
    this.#shown = undefined;
  }

  /**
   * @param {DOMRect} box
   * @returns {number} How many it hides of the head and the food, or of the head and the crash.
   */
  hiddenBy(box) {
    if (!this.#shown) return 0;
    const { top, left, rows, columns } = this.#window;
    const { body, food, crash } = this.#shown.position;
    const other = crash ?? food;
    const canvas = this.#canvas.getBoundingClientRect();
    const side = canvas.width / columns;
    return (other ? [body[0], other] : [body[0]]).filter(([row, column]) => {
      const x = canvas.left + side * clamp(column - left, 0, columns - 1);
      const y = canvas.top + side * clamp(row - top, 0, rows - 1);
      return x + side > box.left && x < box.right && y + side > box.top && y < box.bottom;
    }).length;
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (!this.#shown || this.#canvas.clientWidth === 0) return;
    const { position, route = [] } = this.#shown;
    const motion = this.#motion;
    motion.runTo(performance.now());
    const style = getComputedStyle(this.#canvas);
    for (const name of COLOURS) this.#colours[name] = style.getPropertyValue(`--${name}`);

    this.#aim(position);
    this.#paintFloor(position);
    this.#brush.line([position.body[0], ...route], this.#colours.route, 0.14);
    if (motion.meal) this.#paintMeal(motion.meal.cell, motion.progress(motion.meal));
    this.#paintSnake(position);
    if (position.food) this.#paintFood(position.food, position);
    if (position.crash) this.#paintCrash(position.crash);
    this.#paintCheer();
    if (motion.isMoving) this.#frame = requestAnimationFrame(() => this.#paint());
  }

  /**
   * Makes a cell one unit, with the head in view.
   * @param {Position} position
   */
  #aim({ width, height }) {
    const [canvas, motion, { context }] = [this.#canvas, this.#motion, this.#brush];
    const { rows, columns } = this.#window;
    const [head] = pointsAlong(motion.path, motion.lag.head);
    const top = clamp(head[0] - (rows >> 1), 0, height - rows);
    const left = clamp(head[1] - (columns >> 1), 0, width - columns);
    this.#window = { top, left, rows, columns };
    const size = Math.ceil((canvas.clientWidth * devicePixelRatio) / columns);
    if (canvas.width !== size * columns) canvas.width = size * columns;
    if (canvas.height !== size * rows) canvas.height = size * rows;
    const sinceCrash = motion.crash ? motion.progress(motion.crash) : 1;
    const shake = 0.12 * (1 - sinceCrash) * Math.sin(20 * sinceCrash);
    const [x, y] = [(0.5 - left + shake) * size, (0.5 - top) * size];
    context.setTransform(size, 0, 0, size, x, y);
    context.lineCap = context.lineJoin = "round";
  }

  /** @param {Position} position */
  #paintFloor({ walls, width, height, wrap }) {
    const [{ context }, { top, left, rows, columns }] = [this.#brush, this.#window];
    context.fillStyle = this.#colours.floor;
    context.fillRect(left - 1, top - 1, columns + 1, rows + 1);
    context.fillStyle = this.#colours.tile;
    // Larger squares on a scrolling board, where single cells would flicker.
    const scrolls = rows < height || columns < width;
    const side = scrolls ? 4 : 1;
    for (let row = Math.floor(top / side); row * side < top + rows; row++) {
      for (let column = Math.floor(left / side); column * side < left + columns; column++) {
        if ((row + column) % 2) context.fillRect(column * side - 0.5, row * side - 0.5, side, side);
      }
    }
    context.fillStyle = context.strokeStyle = this.#colours.wall;
    context.beginPath();
    for (const [row, column] of walls)
      context.roundRect(column - 0.47, row - 0.47, 0.94, 0.94, 0.14);
    context.fill();
    context.lineWidth = 0.3;
    if (scrolls && !wrap) context.strokeRect(-0.5, -0.5, width, height);
  }

  /** @param {Position} position */
  #paintSnake({ body, food }) {
    const { path, lag } = this.#motion;
    const { head, tail } = this.#colours;
    const length = body.length - 1 + lag.tail - lag.head;
    for (let band = BANDS - 1; band >= 0; band--) {
      const colour = `color-mix(in oklab, ${head}, ${tail} ${Math.round((100 * band) / BANDS)}%)`;
      const start = lag.head + (length * band) / BANDS;
      this.#brush.line(path, colour, 0.8 - (0.24 * band) / BANDS, start, start + length / BANDS);
    }
    const index = Math.floor(lag.head);
    const [front, behind] = [path[index], path[index + 1]];
    const facing = behind ? stepBetween(behind, front) : (this.#shown?.steering ?? [0, 1]);
    // Its eyes turn as soon as a key is pressed.
    const looking = this.#shown?.steering ?? facing;
    const isHungry = [1, 2].some((cells) => String(moved(body[0], facing, cells)) === String(food));
    for (const centre of pointsAlong(path, lag.head)) {
      if (body.length === 1) this.#paintStub(centre, facing);
      drawHead(this.#brush, centre, this.#colours, { facing, looking, isHungry });
    }
  }

  /**
   * A snake of one cell has a short tail, so that it is seen to have a front and a back.
   * @param {Cell} centre
   * @param {Cell} facing
   */
  #paintStub(centre, facing) {
    for (let back = 0.3; back < 0.7; back += 0.05) {
      this.#brush.dot(moved(centre, facing, -back), this.#colours.head, 0.5 - 0.6 * back);
    }
  }

  /**
   * @param {Cell} cell
   * @param {number} progress
   */
  #paintMeal(cell, progress) {
    drawApple(this.#brush, cell, this.#colours, 1 - 2 * progress);
    drawSparks(this.#brush, cell, this.#colours.food, 1, progress);
  }

  /** Its words go in the half of the board that the head is not in. */
  #paintCheer() {
    const { cheer } = this.#motion;
    if (!cheer) return;
    const { top, left, rows, columns } = this.#window;
    const progress = this.#motion.progress(cheer);
    drawSparks(this.#brush, cheer.cell, cheer.colour, 3, progress);
    const row = top - 0.5 + rows * (cheer.cell[0] - top < rows / 2 ? 0.8 : 0.2);
    const label = {
      ...cheer,
      outline: this.#colours.pupil,
      height: Math.min(columns / 14, rows / 4),
    };
    drawLabel(this.#brush, [row, left - 0.5 + columns / 2], label, progress);
  }

  /**
   * Food beyond the window is an arrowhead at its rim.
   * @param {Cell} food
   * @param {Position} position
   */
  #paintFood([row, column], { width, height, body }) {
    const [{ context }, { top, left, rows, columns }] = [this.#brush, this.#window];
    const [y, x] = [clamp(row, top, top + rows - 1), clamp(column, left, left + columns - 1)];
    if (row >= height || column >= width) return;
    if (y === row && x === column) return drawApple(this.#brush, [y, x], this.#colours, 1.05);
    const angle = Math.atan2(row - body[0][0], column - body[0][1]);
    context.fillStyle = this.#colours.food;
    context.beginPath();
    for (const turn of [0, 2.5, -2.5])
      context.lineTo(x + Math.cos(angle + turn) / 2, y + Math.sin(angle + turn) / 2);
    context.fill();
  }

  /** @param {Cell} cell */
  #paintCrash(cell) {
    const { crash } = this.#motion;
    if (crash) this.#brush.ripple(cell, this.#colours.food, this.#motion.progress(crash));
    this.#brush.dot(cell, this.#colours.food, 0.48);
    for (const lean of [-1, 1]) {
      const arm = [moved(cell, [1, lean], -0.2), moved(cell, [1, lean], 0.2)];
      this.#brush.line(arm, this.#colours.eye, 0.13);
    }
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
