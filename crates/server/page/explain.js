/** Steps through a pasted case of either problem, or replays a stored game. */

import { addressOf, advance, choiceIn, keep, numberIn, share } from "./address.js";
import { Refusal, request } from "./api.js";
import { BoardCanvas } from "./board.js";
import { drawCells } from "./cells.js";
import { enable, fill, find, onClick, setText, setTitle, show } from "./dom.js";
import { leave } from "./keys.js";
import { dropLoad, load } from "./load.js";
import * as stepper from "./stepper.js";

/** @import { Board, Cell, Options, Tick } from "./api.js" */
/** @typedef {Board & {steps: (Tick & {caption: string})[], body?: Cell[]}} SnakeTrace `body` is at the first step. */
/** @typedef {{text: string, algorithm: string} | {game: string}} Source */
/**
 * @typedef {object} Lesson
 * @property {string} answer
 * @property {number} last
 * @property {string[]} [warnings]
 * @property {{trace: import("./cells.js").Trace, route?: number[]}} [jump]
 * @property {SnakeTrace} [snake] For a stored game, only the part in hand.
 * @property {string} [download] Where its record is.
 */
/** @typedef {{source: Source, position: number, lesson?: Lesson, refusal?: string}} State */

export const TITLE = "Explain a case";
export const WAY_ON = "Paste a case";
/** A longer text stays with the browser's history, since its address could not be sent. */
const LONGEST_LINKED = 100_000;
/** The steps of a stored game that are fetched at once. */
const PART = 2000;

const form = find("explain-form", HTMLFormElement);
const box = find("explain-text", HTMLTextAreaElement);
const algorithm = find("explain-algorithm", HTMLSelectElement);
const board = new BoardCanvas(find("explain-canvas", HTMLCanvasElement));
/** @type {string[]} */
let algorithms = [];
/** @type {State | undefined} */
let state;

/** @param {Options} options */
export function start(options) {
  algorithms = options.algorithms;
  fill(algorithm, algorithms);
  form.addEventListener("submit", submit);
  form.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement && target.dataset.example)) return;
    box.value = target.dataset.example;
    submit();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  algorithm.addEventListener("change", () => box.value && submit());
  onClick("explain-share", () => state && share(address(state)));
}

/**
 * @param {URLSearchParams} link
 * @param {AbortSignal} signal
 */
export async function open(link, signal) {
  const game = link.get("game");
  const position = numberIn(link, "step");
  show("explain-form", game === null);
  if (game !== null) {
    setTitle("Replay");
    await present({ game }, position ?? 0, signal);
    if (position === undefined) stepper.toggle();
    return;
  }
  algorithm.value = choiceIn(link, "algorithm", algorithms) ?? algorithms[0];
  const text = link.get("text") ?? history.state?.text ?? "";
  if (link.has("long") && !text) throw new Refusal("That case was too long for a link to hold.");
  box.value = text;
  if (text) await present({ text, algorithm: algorithm.value }, position ?? 0, signal);
}

export function close() {
  stepper.pause();
  if (state?.lesson?.download) URL.revokeObjectURL(state.lesson.download);
  state = undefined;
  draw();
}

function submit() {
  const source = { text: box.value, algorithm: algorithm.value };
  close();
  advance(address({ source, position: 0 }), isLinkable(source) ? null : { text: source.text });
  load(async (signal) => {
    await present(source, 0, signal);
    if (state?.lesson) leave(box);
  });
}

/**
 * @param {Source} source
 * @returns {boolean}
 */
function isLinkable(source) {
  return "game" in source || source.text.length <= LONGEST_LINKED;
}

/**
 * @param {State} state
 * @returns {string}
 */
function address({ source, position }) {
  if ("game" in source) return addressOf("explain", { ...source, step: position });
  const text = isLinkable(source) ? { text: source.text } : { long: 1 };
  return addressOf("explain", { algorithm: source.algorithm, step: position, ...text });
}

/**
 * @param {Source} source
 * @param {number} position
 * @param {AbortSignal} signal
 */
async function present(source, position, signal) {
  try {
    const lesson = await ("game" in source
      ? replay(source.game, position, signal)
      : solve(source, signal));
    state = { source, position, lesson };
    stepper.begin(position, lesson.last, seek);
    find("explain-result", HTMLElement).scrollIntoView({ block: "nearest" });
  } catch (error) {
    // A fault in the text belongs beside the text.
    if (!(error instanceof Refusal) || "game" in source) throw error;
    state = { source, position, refusal: error.message };
    draw();
  }
}

/**
 * @param {{text: string, algorithm: string}} source
 * @param {AbortSignal} signal
 * @returns {Promise<Lesson>}
 */
async function solve({ text, algorithm }, signal) {
  const { problem } = await request(signal, "v1/identify", { text });
  if (problem === "snake") {
    const { scores, warnings, trace } = await request(signal, "v1/snake/run", {
      text,
      trace: true,
    });
    const record = new Blob([JSON.stringify(trace.record)], { type: "application/json" });
    const answer = `[${["null", ...scores]}]`;
    return {
      answer,
      warnings,
      last: trace.steps.length - 1,
      snake: trace,
      download: URL.createObjectURL(record),
    };
  }
  const solved = await request(signal, "v1/jump/solve", { text, algorithm, trace: true });
  const { jumps, path, farthest, trace, warnings } = solved;
  const answer = path
    ? `Answer ${jumps}: ${path.join(" → ")}`
    : `Answer -1: stuck at index ${farthest}`;
  return { answer, warnings, last: trace.steps.length, jump: { trace, route: path } };
}

/**
 * @param {string} game
 * @param {number} position
 * @param {AbortSignal} signal
 * @returns {Promise<Lesson>}
 */
async function replay(game, position, signal) {
  const path = `v1/games/${encodeURIComponent(game || "-")}`;
  const part = await request(
    signal,
    `${path}/trace?from=${position - (position % PART)}&limit=${PART}`,
  );
  return {
    answer: `Replay: score ${part.score}`,
    last: part.turn,
    snake: part,
    download: `${path}/record`,
  };
}

/**
 * @param {number} position
 * @returns {Promise<boolean>}
 */
async function seek(position) {
  const now = state;
  if (!now?.lesson) return false;
  const arrive = () => {
    now.position = position;
    keep(address(now));
    draw();
  };
  const { source, lesson } = now;
  const isInHand = !lesson.snake || lesson.snake.steps[position - lesson.snake.steps[0].turn];
  if (isInHand || !("game" in source)) {
    // A part that is still on its way is no longer wanted.
    if (now.position !== position) dropLoad();
    arrive();
    return true;
  }
  return load(async (signal) => {
    now.lesson = await replay(source.game, position, signal);
    arrive();
  });
}

function draw() {
  const lesson = state?.lesson;
  setText("explain-problem", state?.refusal ?? lesson?.warnings?.join("; ") ?? "");
  show("explain-result", lesson !== undefined);
  if (!state || !lesson) return;
  const { position } = state;
  setText("explain-answer", lesson.answer);
  setText("step-count", `${position.toLocaleString("en")} of ${lesson.last.toLocaleString("en")}`);
  show("explain-board", lesson.snake !== undefined);
  show("explain-cells", lesson.jump !== undefined);
  show("explain-download", lesson.download !== undefined);
  find("explain-download", HTMLAnchorElement).href = lesson.download ?? "";
  enable("explain-share", isLinkable(state.source));
  setText("explain-share", isLinkable(state.source) ? "Share" : "Too long to share");
  if (lesson.snake) drawSnake(lesson.snake, position);
  if (lesson.jump) {
    const { trace, route } = lesson.jump;
    drawCells(trace, position, route);
    setText("explain-caption", trace.steps[position - 1]?.caption ?? "Step forward to begin.");
  }
}

/**
 * The body is the last places that the head was in.
 * @param {SnakeTrace} trace
 * @param {number} position
 */
function drawSnake(trace, position) {
  const index = position - trace.steps[0].turn;
  const step = trace.steps[index];
  const moved = trace.steps
    .slice(Math.max(1, index - step.length), index + 1)
    .filter(({ crash }) => !crash);
  const heads = moved.map(({ head }) => head).reverse();
  const body = [...heads, ...(trace.body ?? [trace.steps[0].head])].slice(0, step.length);
  board.draw({ ...trace, ...step, body });
  setText("explain-caption", `${step.caption} Score ${step.score}.`);
}
