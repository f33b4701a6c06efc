/** Steps through a pasted case of either problem, or replays a stored game. */

import { request } from "./api.js";
import { BoardCanvas } from "./board.js";
import { drawCells } from "./cells.js";
import { fill, find, onClick, setText, shareLink, show } from "./dom.js";
import * as stepper from "./stepper.js";

/** @import { Board, Options, Tick } from "./api.js" */

const form = find("explain-form", HTMLFormElement);
const box = find("explain-text", HTMLTextAreaElement);
const algorithm = find("explain-algorithm", HTMLSelectElement);
const board = new BoardCanvas(find("explain-canvas", HTMLCanvasElement));

/** @param {Options} options */
export function start({ algorithms }) {
  fill(algorithm, algorithms);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    present(explainText);
  });
  form.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement && target.dataset.example)) return;
    box.value = target.dataset.example;
    form.requestSubmit();
  });
  box.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit(),
  );
  algorithm.addEventListener("change", () => box.value && form.requestSubmit());
  onClick("explain-share", () => shareLink(location.hash.slice(1)));
}

/** @param {URLSearchParams} link */
export async function open(link) {
  const id = link.get("game");
  show("explain-form", !id);
  show("explain-links", Boolean(id));
  if (!id) return box.value ? present(explainText) : present(async () => {});
  const path = `v1/games/${encodeURIComponent(id)}/record`;
  find("explain-download", HTMLAnchorElement).href = path;
  await present(async () => {
    const result = await request("v1/snake/run", { ...(await request(path)), trace: true });
    showSnake(result, `Replay: score ${result.score}`);
    stepper.toggle();
  });
}

export const close = stepper.pause;

/** @param {() => Promise<void>} load */
async function present(load) {
  stepper.pause();
  show("explain-result", false);
  setText("explain-problem", "");
  await load().catch((error) => setText("explain-problem", error.message));
}

async function explainText() {
  const text = box.value;
  const { problem } = await request("v1/identify", { text });
  if (problem === "snake") {
    const result = await request("v1/snake/run", { text, trace: true });
    return showSnake(result, `[${["null", ...result.scores]}]`);
  }
  const { jumps, path, farthest, trace, warnings } = await request("v1/jump/solve", {
    text,
    algorithm: algorithm.value,
    trace: true,
  });
  reveal(
    false,
    path ? `Answer ${jumps}: ${path.join(" → ")}` : `Answer -1: stuck at index ${farthest}`,
  );
  setText("explain-problem", (warnings ?? []).join("; "));
  stepper.begin(trace.steps.length, (position) => {
    drawCells(find("explain-cells", HTMLElement), trace, position, path);
    setText("explain-caption", trace.steps[position - 1]?.caption ?? "Step forward to begin.");
  });
}

/**
 * @param {{warnings?: string[], trace: Board & {steps: (Tick & {caption: string})[]}}} result
 * @param {string} answer
 */
function showSnake({ warnings = [], trace }, answer) {
  reveal(true, answer);
  setText("explain-problem", warnings.join("; "));
  stepper.begin(trace.steps.length - 1, (position) => {
    const step = trace.steps[position];
    const end = step.crash ? position : position + 1;
    const body = trace.steps
      .slice(end - step.length, end)
      .map(({ head }) => head)
      .reverse();
    board.draw({ ...trace, ...step, body });
    setText("explain-caption", `${step.caption} Score ${step.score}.`);
  });
}

/**
 * @param {boolean} isSnake
 * @param {string} answer
 */
function reveal(isSnake, answer) {
  show("explain-result", true);
  show("explain-board", isSnake);
  show("explain-cells", !isSnake);
  setText("explain-answer", answer);
}
