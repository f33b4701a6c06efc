/** What the reader chose in a pasted text, as buttons that pick another case. */

import { find, make, show } from "./dom.js";

/** @import { Schemas } from "./api.js" */
/** @typedef {Schemas["Identity"]} Reading */
/** @typedef {{case: number, line?: number}} Pick A `line` picks a list that was passed over. */

/** What the buttons were made from. */
let drawn = "";

/**
 * @param {Reading | undefined} reading
 * @param {Pick} current
 * @param {(pick: Pick) => void} onPick
 */
export function drawReading(reading, current, onPick) {
  const { read = [], passed_over: passedOver = [] } = reading ?? {};
  show("explain-reading", read.length + passedOver.length > 0);
  show("explain-read", read.length > 0);
  show("explain-passed", passedOver.length > 0);
  // The buttons stay while the text does, so that the one in use keeps the focus.
  const mentions = JSON.stringify([read, passedOver]);
  if (mentions !== drawn) {
    drawn = mentions;
    const cases = read.map((mention, index) => button(mention, { case: index + 1 }, onPick));
    const others = passedOver.map((mention, index) => {
      const onItsLine = passedOver.slice(0, index + 1).filter(({ line }) => line === mention.line);
      return button(mention, { case: onItsLine.length, line: mention.line }, onPick);
    });
    find("explain-read-list", HTMLElement).replaceChildren(...cases);
    find("explain-passed-list", HTMLElement).replaceChildren(...others);
  }
  for (const each of find("explain-reading", HTMLElement).querySelectorAll("button")) {
    each.setAttribute("aria-pressed", String(each.value === keyOf(current)));
  }
}

/**
 * @param {Schemas["Mention"]} mention
 * @param {Pick} pick
 * @param {(pick: Pick) => void} onPick
 * @returns {HTMLButtonElement}
 */
function button({ text, line, repeats = [] }, pick, onPick) {
  const lines =
    repeats.length > 0 ? `lines ${[line, ...repeats.slice(0, 5)].join(", ")}` : `line ${line}`;
  const properties = { value: keyOf(pick), onclick: () => onPick(pick) };
  return make("button", properties, make("code", {}, text), make("small", {}, ` ${lines}`));
}

/**
 * @param {Pick} pick
 * @returns {string}
 */
function keyOf(pick) {
  return `${pick.line ?? 0}:${pick.case}`;
}
