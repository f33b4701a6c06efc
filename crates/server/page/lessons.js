/** Fetches the lesson for a pasted case or a stored game, and its handout. */

import { gamePath, query, request } from "./api.js";

/** @import { Schemas } from "./api.js" */
/** @typedef {Schemas["SnakeTrace"]} SnakeTrace */
/** @typedef {{text: string, algorithm: string, case: number, line?: number}} Pasted */
/** @typedef {Pasted | {game: string}} LessonSource */
/**
 * @typedef {object} Lesson
 * @property {string} answer
 * @property {number} last
 * @property {string[]} [warnings]
 * @property {{trace: import("./cells.js").Trace, route?: number[]}} [jump]
 * @property {SnakeTrace} [snake] Only the part in hand.
 * @property {string} [download] Where its record is.
 * @property {string} name For the files that are downloaded.
 */

/** The steps of a game that are fetched at once. */
const PART = 2000;
/** LeetCode's cases have no more moves than this. */
const MOST_SCORES = 10_000;
const CELLS_IN_A_NAME = 12;

/**
 * @param {LessonSource} source
 * @param {number} position
 * @param {AbortSignal} signal
 * @returns {Promise<Lesson>}
 */
export async function fetchLesson(source, position, signal) {
  const part = { from: position - (position % PART), limit: PART };
  if ("game" in source) {
    const trace = await request(signal, `${gamePath(source.game)}/trace?${query(part)}`);
    return snakeLesson(trace, `Replay: score ${trace.score}`, `${gamePath(source.game)}/record`);
  }
  const reply = await ask(source, { trace: true }, signal, part);
  const { scores, jumps, path, farthest, trace, warnings } = reply;
  if (scores) {
    const record = new Blob([JSON.stringify(trace.record)], { type: "application/json" });
    const rest = scores.length > MOST_SCORES ? `,…,${scores.at(-1)}` : "";
    const answer = `[${["null", ...scores.slice(0, MOST_SCORES)]}${rest}]`;
    return { ...snakeLesson(trace, answer, URL.createObjectURL(record)), warnings };
  }
  const answer = path
    ? `Answer ${jumps}: ${path.join(" → ")}`
    : `Answer -1: stuck at index ${farthest}`;
  const { nums, steps } = trace;
  const cells = nums.length > CELLS_IN_A_NAME ? `${nums.length}-cells` : nums.join("-");
  const name = `jump-${source.algorithm}-${cells}`;
  return { answer, warnings, last: steps.length, jump: { trace, route: path }, name };
}

/**
 * @param {SnakeTrace} snake
 * @param {string} answer
 * @param {string} download
 * @returns {Lesson}
 */
function snakeLesson(snake, answer, download) {
  const name = `snake-${snake.width}x${snake.height}-${snake.turn}-moves`;
  return { answer, last: snake.turn, snake, download, name };
}

/**
 * @param {LessonSource} source
 * @param {AbortSignal} signal
 * @returns {Promise<string>} An SVG.
 */
export async function fetchSheet(source, signal) {
  if (!("game" in source)) return (await ask(source, { svg: true }, signal)).svg;
  const text = JSON.stringify(await request(signal, `${gamePath(source.game)}/record`));
  return (await request(signal, "v1/snake/run", { text, svg: true })).svg;
}

/**
 * @param {Pasted} pasted
 * @param {{trace?: boolean, svg?: boolean}} wanted
 * @param {AbortSignal} signal
 * @param {{from: number, limit: number}} [part] Of a game.
 * @returns {Promise<any>}
 */
async function ask({ algorithm, ...pasted }, wanted, signal, part) {
  // The cases of both problems are counted together, but each route counts only its own.
  const { problem, case: number = pasted.case } = await request(signal, "v1/identify", pasted);
  const fields = { ...pasted, case: number, ...wanted };
  if (problem === "snake") return request(signal, "v1/snake/run", { ...fields, ...part });
  return request(signal, "v1/jump/solve", { ...fields, algorithm });
}
