/** Where a snake is drawn between two moves, and what has just happened to it. */

/** @import { Cell, Position } from "./api.js" */
/** @typedef {{cell: Cell, startedAt: number, ms: number}} Effect */

const EFFECT_MS = 380;
const CHEER_MS = 1100;
/** A watcher's moves come unevenly. The drawing may be this many behind, which evens them out. */
const MOST_LAG = 3;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** The body, and then the cells that its tail has just left. @type {Cell[]} */
  path = [];
  /** How far along `path` the head is drawn, and the tail beyond its own place. */
  lag = { head: 0, tail: 0 };
  /** @type {Effect | undefined} */
  meal;
  /** @type {Effect | undefined} */
  crash;
  /** @type {(Effect & {text: string, colour: string}) | undefined} */
  cheer;
  /** @type {Position | undefined} */
  #position;
  #moveMs = 0;
  #now = 0;

  /**
   * @param {Position} position
   * @param {number} moveMs How long a move takes; 0 to jump to it.
   * @param {boolean} isSteered Whether the head must stay with the cell that a key would turn on.
   */
  follow(position, moveMs, isSteered) {
    this.runTo(performance.now());
    const before = this.#position;
    const left = this.path.slice(before?.body.length);
    const moves = position.turn - (before?.turn ?? -Infinity);
    this.#position = position;
    this.#moveMs = moveMs;
    if (!before || moveMs === 0 || stillness.matches || moves < 0 || moves > 1) {
      this.lag = { head: 0, tail: 0 };
      this.meal = this.crash = this.cheer = undefined;
      this.path = position.body;
      return;
    }
    if (position.score > before.score)
      this.meal = { cell: position.body[0], startedAt: this.#now, ms: EFFECT_MS };
    if (position.crash && !before.crash)
      this.crash = { cell: position.crash, startedAt: this.#now, ms: EFFECT_MS };
    if (moves === 1 && !position.crash) {
      const most = isSteered ? 1 : MOST_LAG;
      this.lag.head = Math.min(this.lag.head + 1, most);
      if (position.body.length === before.body.length) {
        left.unshift(before.body[before.body.length - 1]);
        this.lag.tail = Math.min(this.lag.tail + 1, most);
      }
    }
    this.path = [...position.body, ...left.slice(0, MOST_LAG)];
  }

  /**
   * @param {string} text
   * @param {string} colour
   */
  startCheer(text, colour) {
    if (stillness.matches) return;
    this.cheer = { cell: this.path[0], startedAt: this.#now, ms: CHEER_MS, text, colour };
  }

  /** @param {number} now */
  runTo(now) {
    const hurry = Math.max(1, this.lag.head / (MOST_LAG / 2));
    const cells = (hurry * Math.max(0, now - this.#now)) / (this.#moveMs || 1);
    this.#now = now;
    this.lag = {
      head: Math.max(0, this.lag.head - cells),
      tail: Math.max(0, this.lag.tail - cells),
    };
    if (this.meal && this.progress(this.meal) >= 1) this.meal = undefined;
    if (this.crash && this.progress(this.crash) >= 1) this.crash = undefined;
    if (this.cheer && this.progress(this.cheer) >= 1) this.cheer = undefined;
  }

  /**
   * @param {Effect} effect
   * @returns {number} From 0 to 1.
   */
  progress({ startedAt, ms }) {
    return Math.max(0, this.#now - startedAt) / ms;
  }

  /** @returns {boolean} */
  get isMoving() {
    return this.lag.head > 0 || this.lag.tail > 0 || Boolean(this.meal ?? this.crash ?? this.cheer);
  }
}
