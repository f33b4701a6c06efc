/** The controls that play, pause, step and seek through numbered steps. */

import { clamp } from "./board.js";
import { find, onClick, setText } from "./dom.js";
import { onKey } from "./keys.js";

const MOST_FRAMES_A_SECOND = 50;
const FEW_STEPS = 30;
const bar = find("step-seek", HTMLInputElement);
const rate = find("step-rate", HTMLSelectElement);
/** Resolves to whether the step could be shown. @type {(position: number) => Promise<boolean>} */
let showStep = async () => false;
/** Stands for the present spell of playing. @type {object | undefined} */
let playing;

let isRateChosen = false;

rate.addEventListener("change", () => (isRateChosen = true));
bar.addEventListener("input", () => step(0));
onClick("step-back", () => step(-1));
onClick("step-forward", () => step(1));
onClick("step-play", toggle);
onKey("explain-view", ({ name }) => {
  if (find("explain-result", HTMLElement).hidden) return false;
  if (name === "arrowleft") step(-1);
  else if (name === "arrowright") step(1);
  else if (name === " ") toggle();
  else return false;
  return true;
});

/**
 * @param {number} position
 * @param {number} last
 * @param {typeof showStep} onSeek
 */
export function begin(position, last, onSeek) {
  pause();
  showStep = onSeek;
  bar.max = String(last);
  if (!isRateChosen) rate.value = last < FEW_STEPS ? "2" : "10";
  // The count is as wide as it will ever be, so that no control moves.
  find("step-count", HTMLElement).style.minWidth = `${2 * last.toLocaleString("en").length + 4}ch`;
  seek(position);
}

export function pause() {
  playing = undefined;
  setText("step-play", "Play");
}

export async function toggle() {
  if (playing) return pause();
  const mine = (playing = {});
  setText("step-play", "Pause");
  if (bar.value === bar.max) await seek(0);
  while (playing === mine) {
    const frames = Math.min(Number(rate.value), MOST_FRAMES_A_SECOND);
    await new Promise((resolve) => setTimeout(resolve, 1000 / frames));
    if (playing !== mine) return;
    const isShown = await seek(bar.valueAsNumber + Number(rate.value) / frames);
    if (playing === mine && (!isShown || bar.value === bar.max)) pause();
  }
}

/** @param {number} position */
export function stopAt(position) {
  pause();
  seek(position);
}

/** @param {number} by */
function step(by) {
  stopAt(bar.valueAsNumber + by);
}

/**
 * @param {number} position
 * @returns {Promise<boolean>}
 */
function seek(position) {
  bar.valueAsNumber = clamp(Math.round(position), 0, Number(bar.max));
  return showStep(bar.valueAsNumber);
}
