/** Keys, swipes and the on-screen pad, as the letters U, D, L and R. */

import { find } from "./dom.js";

const KEYS = {
  U: ["arrowup", "w", "k"],
  D: ["arrowdown", "s", "j"],
  L: ["arrowleft", "a", "h"],
  R: ["arrowright", "d", "l"],
};
const SWIPE_PIXELS = 22;

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function directionOf(key) {
  return Object.entries(KEYS).find(([, keys]) => keys.includes(key))?.[0];
}

/** @param {(direction: string) => void} turn */
export function onTouch(turn) {
  const board = find("snake-board", HTMLElement);
  /** @type {PointerEvent | undefined} */
  let from;
  board.addEventListener("pointerdown", (event) => (from = event));
  // The turn comes as the finger moves, not when it lifts, and one stroke can make several.
  board.addEventListener("pointermove", (event) => {
    if (!from || event.buttons === 0) return;
    const [right, down] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    from = event;
    if (Math.abs(right) > Math.abs(down)) turn(right > 0 ? "R" : "L");
    else turn(down > 0 ? "D" : "U");
  });
  find("snake-pad", HTMLElement).addEventListener("pointerdown", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.direction) turn(target.dataset.direction);
  });
}
