/** Keys, swipes and the on-screen pad, as the letters U, D, L and R. */

import { find } from "./dom.js";

const WAYS = [
  { letter: "U", arrow: "↑", code: "KeyW", names: ["arrowup", "k"] },
  { letter: "D", arrow: "↓", code: "KeyS", names: ["arrowdown", "j"] },
  { letter: "L", arrow: "←", code: "KeyA", names: ["arrowleft", "h"] },
  { letter: "R", arrow: "→", code: "KeyD", names: ["arrowright", "l"] },
];
const SWIPE_PIXELS = 22;

/**
 * WASD goes by position, and hjkl by letter.
 * @param {import("./keys.js").Key} key
 * @returns {string | undefined}
 */
export function directionOf({ name, code }) {
  const way = WAYS.find((way) => way.code === code) ?? WAYS.find((way) => way.names.includes(name));
  return way?.letter;
}

/**
 * @param {string} letters
 * @returns {string} As in `↓ or →`.
 */
export function arrows(letters) {
  const ways = WAYS.filter((way) => letters.includes(way.letter));
  return ways.map((way) => way.arrow).join(ways.length === 2 ? " or " : " ");
}

/** @param {(direction: string) => void} turn */
export function onTouch(turn) {
  const board = find("snake-board", HTMLElement);
  /** @type {PointerEvent | undefined} */
  let from;
  board.addEventListener("pointerdown", (event) => (from = event));
  addEventListener("pointerup", () => (from = undefined));
  // The turn comes as the finger moves, not when it lifts, and one stroke can make several.
  board.addEventListener("pointermove", (event) => {
    if (!from || event.buttons === 0) return;
    const right = event.clientX - from.clientX;
    const down = event.clientY - from.clientY;
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    from = event;
    if (Math.abs(right) > Math.abs(down)) turn(right > 0 ? "R" : "L");
    else turn(down > 0 ? "D" : "U");
  });
  for (const button of find("snake-pad", HTMLElement).querySelectorAll("button")) {
    const press = () => turn(button.dataset.direction ?? "");
    button.addEventListener("pointerdown", press);
    // A click that no pointer made comes from a keyboard or a screen reader.
    button.addEventListener("click", (event) => event.detail === 0 && press());
  }
}
