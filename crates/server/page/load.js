/** The one way to load. A newer load drops the one before, and a failure stays until the next. */

import { Refusal } from "./api.js";
import { find, onClick, setText, show } from "./dom.js";

const PATIENCE_MS = 10_000;

/** @typedef {{label: string, address: string}} WayOn */
/** @typedef {"done" | "failed" | "replaced"} Outcome */

/** @type {AbortController | undefined} */
let current;
/** @type {() => unknown} */
let retry = () => undefined;

onClick("failure-retry", () => retry());
onClick("failure-close", () => show("failure", false));

/**
 * @param {(signal: AbortSignal) => Promise<void>} work It must change nothing until its last
 *   request is answered.
 * @param {WayOn} [wayOn] Where to go if it is refused.
 * @returns {Promise<Outcome>}
 */
export async function load(work, wayOn) {
  dropLoad();
  const mine = (current = new AbortController());
  const late = new Error("The server is taking too long to answer.");
  const timer = setTimeout(() => mine.abort(late), PATIENCE_MS);
  show("loading", true);
  try {
    await work(mine.signal);
    return "done";
  } catch (error) {
    if (mine !== current) return "replaced";
    fail(error, () => load(work, wayOn), wayOn);
    return "failed";
  } finally {
    clearTimeout(timer);
    if (mine === current) show("loading", false);
  }
}

export function dropLoad() {
  current?.abort();
  current = undefined;
  show("loading", false);
  show("failure", false);
}

/**
 * @param {unknown} error
 * @param {() => unknown} again
 * @param {WayOn} [wayOn]
 */
export function fail(error, again, wayOn) {
  const isRefusal = error instanceof Refusal;
  retry = again;
  setText("failure-text", error instanceof Error ? error.message : String(error));
  show("failure-retry", !isRefusal);
  show("failure-way", isRefusal && wayOn !== undefined);
  show("failure-close", isRefusal && wayOn === undefined);
  setText("failure-way", wayOn?.label ?? "");
  find("failure-way", HTMLAnchorElement).href = wayOn?.address ?? "#snake";
  show("failure", true);
}
