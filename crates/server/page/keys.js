/** Keys go to the view, unless someone is typing or has reached a control with Tab. */

import { find } from "./dom.js";

/** @typedef {{name: string, code: string}} Key `name` is in lower case; `code` is its position. */

let isTabbing = false;

addEventListener("keydown", (event) => (isTabbing ||= event.key === "Tab"), true);
addEventListener("pointerdown", () => (isTabbing = false), true);

/**
 * @param {string} view
 * @param {(key: Key) => boolean} action Returns whether it used the key.
 */
export function onKey(view, action) {
  addEventListener("keydown", (event) => {
    if (find(view, HTMLElement).hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") leave(event.target);
    if (isTaken(event) || !action({ name: nameOf(event), code: event.code })) return;
    event.preventDefault();
    // A button would still be pressed when Space comes up, and in a game by the Enter that ends it.
    if (event.key === " " || view !== "explain-view") leave(event.target);
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isTaken({ key, target }) {
  if (is(target, "textarea")) return true;
  if (is(target, "[type=text], [type=search]")) return key !== "ArrowUp" && key !== "ArrowDown";
  if (is(target, "button, a, [type=checkbox]"))
    return key === "Enter" || (isTabbing && key === " ");
  return isTabbing && is(target, "select, input, .scroller");
}

/**
 * On a layout without Latin letters or plain digits, a key is named for its position.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOf({ key, code }) {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const isPlain = /^[a-z\d]$/i.test(key);
  return (place && !isPlain ? place : key).toLowerCase();
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {boolean}
 */
function is(target, selector) {
  return target instanceof Element && target.matches(selector);
}

/** @param {EventTarget | null} target */
export function leave(target) {
  if (target instanceof HTMLElement) target.blur();
}
