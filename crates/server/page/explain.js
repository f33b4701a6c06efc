/** Steps through a pasted case of either problem, or replays a stored game. */

import { addressOf, advance, choiceIn, keep, numberIn, share } from "./address.js";
import { Refusal, request } from "./api.js";
import { BoardCanvas } from "./board.js";
import { drawCells } from "./cells.js";
import { drawCode } from "./code.js";
import { enable, fill, find, make, onClick, setText, setTitle, show } from "./dom.js";
import { leave } from "./keys.js";
import { fetchLesson, fetchSheet } from "./lessons.js";
import { drawRace } from "./race.js";
import { drawReading } from "./reading.js";
import { recall, remember } from "./memory.js";
import * as stepper from "./stepper.js";
import { Task, finish } from "./task.js";

/** @import { Options } from "./api.js" */
/** @import { Lesson, SnakeTrace, LessonSource } from "./lessons.js" */
/** @import { Pick, Reading } from "./reading.js" */
/**
 * @typedef {object} State
 * @property {LessonSource} source
 * @property {number} position
 * @property {Reading} [reading] What its text holds, once that is known.
 * @property {Lesson} [lesson] Missing while it loads, and if it is refused.
 * @property {string} [refusal]
 */

export const TITLE = "Explain a case";
export const FALLBACK_LINK_TEXT = "Paste a case";
/** A longer text stays with the browser's history, since its address could not be sent. */
const LONGEST_LINKED = 100_000;
/** Long enough for any browser to have begun the download. */
const KEEP_DOWNLOAD_MS = 60_000;

/** @type {Pick} */
const FIRST = { case: 1 };

const form = find("explain-form", HTMLFormElement);
const box = find("explain-text", HTMLTextAreaElement);
const algorithm = find("explain-algorithm", HTMLSelectElement);
const board = new BoardCanvas(find("explain-canvas", HTMLCanvasElement));
const fetching = new Task({ resumes: true });
/** @type {string[]} */
let algorithms = [];
/** @type {State | undefined} */
let state;

/** @param {Options} options */
export function start(options) {
  algorithms = options.algorithms;
  fill(algorithm, algorithms);
  form.addEventListener("submit", () => submit(FIRST, box.value));
  box.addEventListener("input", keepDraft);
  form.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement && target.dataset.example)) return;
    showExample(target.dataset.example);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  algorithm.addEventListener("change", () => {
    const text = box.value || textOnShow();
    if (text) submit(pickFor(text), text);
  });
  onClick("explain-previous", () => turnToCase(-1));
  onClick("explain-next", () => turnToCase(1));
  onClick("explain-sheet", downloadSheet);
  onClick("explain-sealed", () => {
    const snake = state?.lesson?.snake;
    stepper.stopAt(snake?.sealed_after ?? snake?.loop_start ?? 0);
  });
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
  box.value = draftOver(text);
  const pick = { case: numberIn(link, "case", 1) ?? 1, line: numberIn(link, "line", 1) };
  const source = { text, algorithm: algorithm.value, ...pick };
  if (text) await present(source, position ?? 0, signal);
}

export function close() {
  fetching.cancel();
  replaceState(undefined);
}

/** @param {State | undefined} next */
function replaceState(next) {
  stepper.pause();
  URL.revokeObjectURL(state?.lesson?.download ?? "");
  state = next;
  draw();
}

/** @returns {string} */
function textOnShow() {
  return state && "text" in state.source ? state.source.text : "";
}

/**
 * @param {string} text
 * @returns {Pick} The case on show, unless that is from another text.
 */
function pickFor(text) {
  const source = state?.source;
  if (!source || !("text" in source) || source.text !== text) return FIRST;
  return { case: source.case, line: source.line };
}

/**
 * Edits that have not been sent stay in the box.
 * @param {string} example
 */
function showExample(example) {
  const hasEdits = box.value.trim() !== "" && box.value !== textOnShow();
  if (!hasEdits) box.value = example;
  submit(FIRST, example);
}

/** @param {number} by */
function turnToCase(by) {
  const text = textOnShow();
  if (text) submit({ case: pickFor(text).case + by }, text);
}

function downloadSheet() {
  if (!state?.lesson) return;
  const { source, lesson } = state;
  finish(async (signal) => {
    const sheet = new Blob([await fetchSheet(source, signal)], { type: "image/svg+xml" });
    const href = URL.createObjectURL(sheet);
    make("a", { href, download: `${lesson.name}.svg` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
  });
}

/** Edits that have not been submitted are kept with the text that they were made to. */
function keepDraft() {
  const over = textOnShow();
  remember("sessionStorage", "draft-over", over);
  remember("sessionStorage", "draft", box.value === over ? "" : box.value);
}

/**
 * @param {string} text The address's.
 * @returns {string} What the box should hold.
 */
function draftOver(text) {
  const isOverIt = text === "" || text === recall("sessionStorage", "draft-over");
  return (isOverIt && recall("sessionStorage", "draft")) || text;
}

/**
 * @param {Pick} pick
 * @param {string} text
 */
function submit(pick, text) {
  const source = { text, algorithm: algorithm.value, ...pick };
  // The case switcher stays, so that it keeps the focus.
  const reading = text === textOnShow() ? state?.reading : undefined;
  replaceState({ source, position: 0, reading });
  keepDraft();
  advance(address({ source, position: 0 }), isLinkable(source) ? null : { text: source.text });
  fetching.run(async (signal) => {
    await present(source, 0, signal);
    if (state?.lesson) leave(box);
  });
}

/**
 * @param {LessonSource} source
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
  const number = source.case > 1 ? source.case : undefined;
  const { algorithm, line } = source;
  return addressOf("explain", { algorithm, line, case: number, step: position, ...text });
}

/**
 * @param {LessonSource} source
 * @param {number} position
 * @param {AbortSignal} signal
 */
async function present(source, position, signal) {
  /** @type {State} */
  const loading = { source, position, reading: state?.reading };
  state = loading;
  try {
    if ("text" in source) {
      loading.reading ??= await request(signal, "v1/identify", { text: source.text });
    }
    const lesson = await fetchLesson(source, position, signal);
    // A case was submitted while the address's own was loading.
    if (state !== loading) return;
    state = { ...loading, lesson };
    stepper.begin(position, lesson.last, seek);
    const outcome = find("explain-outcome", HTMLElement);
    outcome.scrollIntoView({ block: outcome.offsetHeight > innerHeight ? "start" : "nearest" });
  } catch (error) {
    if (state !== loading) return;
    // A fault in the text belongs beside the text.
    if (!(error instanceof Refusal) || "game" in source) throw error;
    state = { ...loading, refusal: error.message };
    draw();
  }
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
  if (isInHand) {
    // A part that is still on its way is no longer wanted.
    if (now.position !== position) fetching.cancel();
    arrive();
    return true;
  }
  const outcome = await fetching.run(async (signal) => {
    now.lesson = await fetchLesson(source, position, signal);
    URL.revokeObjectURL(lesson.download ?? "");
    arrive();
  });
  return outcome === "done";
}

function draw() {
  const lesson = state?.lesson;
  setText("explain-problem", state?.refusal ?? lesson?.warnings?.join("; ") ?? "");
  show("explain-result", lesson !== undefined);
  drawCases();
  if (!state || !lesson) return;
  const { position, source } = state;
  setText("explain-answer", lesson.answer);
  setText("step-count", `${position.toLocaleString("en")} of ${lesson.last.toLocaleString("en")}`);
  show("explain-board", lesson.snake !== undefined);
  show("explain-cells", lesson.jump !== undefined);
  show("explain-race", lesson.jump !== undefined);
  // A stored game was played by a person or a bot, and not by this code.
  for (const id of ["explain-code", "explain-line"]) show(id, "text" in source);
  show("code-stages", lesson.snake !== undefined);
  const sealed = lesson.snake?.sealed_after ?? lesson.snake?.loop_start;
  const lost = lesson.snake?.loop_start === undefined ? "Sealed in at" : "Stalled from";
  show("explain-sealed", sealed !== undefined);
  setText("explain-sealed", `${lost} move ${sealed?.toLocaleString("en")}`);
  show("explain-download", lesson.download !== undefined);
  const link = find("explain-download", HTMLAnchorElement);
  link.href = lesson.download ?? "";
  link.download = `${lesson.name}.json`;
  enable("explain-share", isLinkable(state.source));
  setText("explain-share", isLinkable(state.source) ? "Share" : "Too long to share");
  if (lesson.snake) drawSnake(lesson.snake, position);
  if (lesson.jump && "text" in source) {
    const { trace, route } = lesson.jump;
    const step = trace.steps[position - 1];
    drawCells(trace, position, route);
    drawCode(trace.code, step ?? {});
    drawRace(trace.race, source.algorithm, step?.work ?? 0);
    setText("explain-caption", step?.caption ?? "Step forward to begin.");
  }
}

/** A case that is refused still leads to its neighbours. */
function drawCases() {
  const text = textOnShow();
  const { case: number, line } = pickFor(text);
  const { cases, read = [] } = state?.reading ?? {};
  drawReading(state?.reading, { case: number, line }, (pick) => submit(pick, text));
  // Where every case has a button of its own, there is no need to step.
  const hasOthers = number > 1 || (cases ?? 1) > 1;
  show("explain-cases", hasOthers && line === undefined && read.length !== cases);
  setText("explain-case", cases ? `Case ${number} of ${cases}` : `Case ${number}`);
  enable("explain-previous", number > 1);
  enable("explain-next", number !== cases);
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
  const body = [...heads, ...trace.body].slice(0, step.length);
  board.draw({ ...trace, ...step, body });
  drawCode(trace.code, step);
  setText("explain-caption", `${step.caption} Score ${step.score}.`);
}
