/** Play, pause, step and seek through numbered steps. */

import { clamp } from "./board.js";
import { find, onClick, onKey, setText } from "./dom.js";

const MOST_FRAMES_A_SECOND = 50;
const bar = find("step-seek", HTMLInputElement);
const rate = find("step-rate", HTMLSelectElement);
/** @type {(position: number) => void} */
let draw = () => {};
let timer = 0;

bar.addEventListener("input", () => step(0));
onClick("step-back", () => step(-1));
onClick("step-forward", () => step(1));
onClick("step-play", toggle);
onKey("explain-view", (key) => {
  if (key === "arrowleft") step(-1);
  else if (key === "arrowright") step(1);
  else if (key === " ") toggle();
  else return false;
  return true;
});

/**
 * Starts on steps 0 to `last`.
 * @param {number} last
 * @param {(position: number) => void} drawStep
 */
export function begin(last, drawStep) {
  pause();
  [bar.max, draw, rate.value] = [String(last), drawStep, last < 30 ? "2" : "10"];
  seek(0);
}

export function pause() {
  clearTimeout(timer);
  timer = 0;
  setText("step-play", "Play");
}

export function toggle() {
  if (timer) return pause();
  if (bar.value === bar.max) seek(0);
  setText("step-play", "Pause");
  schedule();
}

function schedule() {
  const frames = Math.min(Number(rate.value), MOST_FRAMES_A_SECOND);
  timer = setTimeout(() => {
    seek(bar.valueAsNumber + Number(rate.value) / frames);
    if (bar.value === bar.max) pause();
    else schedule();
  }, 1000 / frames);
}

/** @param {number} by */
function step(by) {
  pause();
  seek(bar.valueAsNumber + by);
}

/** @param {number} position */
function seek(position) {
  const last = Number(bar.max);
  bar.valueAsNumber = clamp(Math.round(position), 0, last);
  setText(
    "step-count",
    `${bar.valueAsNumber.toLocaleString("en")} of ${last.toLocaleString("en")}`,
  );
  draw(bar.valueAsNumber);
}
