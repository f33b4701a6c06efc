/**
 * The frog puzzle. The server carries out each action on the crossing's record. A daily river's
 * record is stored in the browser, and any other's is in the address.
 */

import { addressOf, advance, choiceIn, keep, misfit, numberIn, share } from "./address.js";
import { request } from "./api.js";
import {
  dailyStanding,
  fetchDaily,
  finishDaily,
  isSame,
  keepRiverRecord,
  riverRecord,
} from "./daily.js";
import { fill, find, onClick } from "./dom.js";
import { onKey } from "./keys.js";
import { drawRiver, showLanding } from "./river.js";
import { playSound } from "./sound.js";
import { Task, finish } from "./task.js";

/** @import { Schemas } from "./api.js" */
/** @import { Outcome } from "./task.js" */
/** @typedef {Schemas["CrossingReply"]} Puzzle */
/** @typedef {Schemas["FrogAction"]} Action */
/** @typedef {(state: State) => Promise<Outcome>} Step */
/**
 * @typedef {object} State
 * @property {Puzzle} puzzle
 * @property {string} standing
 * @property {Step[]} steps Each waits for the one before, so that quick keys all count.
 */

export const TITLE = "Frog crossing";
export const FALLBACK_LINK_TEXT = "Cross a new river";
/** A seed short enough to read out. */
const SEEDS = 1_000_000;
const FROM_A_LINK = "This crossing came from a link, so it does not count for your streak.";
/** @type {Record<string, Action>} */
const KEYS = { u: "undo", backspace: "undo", h: "hint", r: "restart" };

const difficulty = find("frog-difficulty", HTMLSelectElement);
/** @type {string[]} */
let difficulties = [];
/** @type {State | undefined} */
let state;
const moving = new Task({ resumes: false });

/** @param {import("./api.js").Options} options */
export function start(options) {
  difficulties = options.difficulties;
  fill(difficulty, difficulties);
  difficulty.addEventListener("change", newRiver);
  onClick("frog-new", newRiver);
  onClick("frog-undo", () => act("undo"));
  onClick("frog-hint", () => act("hint"));
  onClick("frog-restart", () => act("restart"));
  onClick("frog-share", () => {
    if (state)
      share(addressOf("frog", { seed: state.puzzle.seed, difficulty: state.puzzle.difficulty }));
  });
  onKey("frog-view", ({ name }) => {
    if (/^[1-9]$/.test(name)) queue((now) => jump(now, now.puzzle.frog.position + Number(name)));
    else if (Object.hasOwn(KEYS, name)) act(KEYS[name]);
    else if (name === "n") newRiver();
    else return false;
    return true;
  });
}

/**
 * @param {URLSearchParams} link
 * @param {AbortSignal} signal
 */
export async function open(link, signal) {
  const seed = numberIn(link, "seed");
  const difficulty = choiceIn(link, "difficulty", difficulties) ?? difficulties[0];
  const record = {
    route: stonesIn(link, "route").join(),
    hinted: stonesIn(link, "hinted"),
    undos: numberIn(link, "undos") ?? 0,
    restarts: numberIn(link, "restarts") ?? 0,
  };
  const today = link.has("daily") || seed !== undefined ? await fetchDaily(signal) : undefined;
  const isTodays = today?.seed === seed && today?.difficulty === difficulty;
  if (today && (link.has("daily") || (isTodays && record.route === ""))) {
    const puzzle = await fetchBegunOrToday(link.get("daily") ?? "", today.date, signal);
    arrive(puzzle, await standingOf(puzzle, signal), keep);
  } else {
    const river = { seed: seed ?? randomSeed(), difficulty, record };
    arrive(await fetchPuzzle(river, signal), isTodays ? FROM_A_LINK : "", keep);
  }
}

export function close() {
  moving.cancel();
  state = undefined;
  draw();
}

/**
 * @param {URLSearchParams} link
 * @param {string} name
 * @returns {number[]}
 */
function stonesIn(link, name) {
  const text = link.get(name) ?? "";
  if (!/^(\d+(,\d+)*)?$/.test(text)) throw misfit(name, text, "stones such as 2,5");
  return text ? text.split(",").map(Number) : [];
}

/** @returns {number} */
function randomSeed() {
  return Math.floor(Math.random() * SEEDS);
}

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function address({ seed, difficulty, date, record }) {
  if (date) return addressOf("frog", { daily: date });
  const progress = Object.entries({ ...record, hinted: record.hinted.join() });
  const made = progress.filter(([, value]) => value);
  return addressOf("frog", { seed, difficulty, ...Object.fromEntries(made) });
}

/**
 * @param {Schemas["CrossingRequest"]} body
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
function fetchPuzzle(body, signal) {
  return request(signal, "v1/jump/puzzle", body);
}

/**
 * @param {string} date
 * @param {Action | undefined} action
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>} Today's, if that day's was never begun.
 */
async function fetchDailyPuzzle(date, action, signal) {
  const record = riverRecord(date);
  const puzzle = await fetchPuzzle({ date, record, action }, signal);
  const isOvertaken = puzzle.date !== date || !isSame(riverRecord(date), record);
  if (isOvertaken) return fetchDailyPuzzle(puzzle.date ?? date, undefined, signal);
  if (action) keepRiverRecord(date, puzzle.record);
  if (puzzle.frog.attempt) finishDaily("river", { date, crossing: puzzle.frog.attempt });
  return puzzle;
}

/**
 * @param {string} date
 * @param {string} today
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>} That of `date` only if the frog is still in the middle of it.
 */
async function fetchBegunOrToday(date, today, signal) {
  const isEarlier = date !== today && riverRecord(date)?.route;
  const earlier = isEarlier ? await fetchDailyPuzzle(date, undefined, signal) : undefined;
  return earlier && !earlier.frog.attempt ? earlier : fetchDailyPuzzle(today, undefined, signal);
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
async function standingOf({ date }, signal) {
  return date ? dailyStanding(signal, "river", date) : "";
}

/**
 * @param {Puzzle} puzzle
 * @param {string} standing
 * @param {(address: string) => void} record
 */
function arrive(puzzle, standing, record) {
  const hasMoved = puzzle.frog.position !== state?.puzzle.frog.position;
  state = { puzzle, standing, steps: state?.steps ?? [] };
  record(address(puzzle));
  draw();
  if (hasMoved) showLanding();
}

/** @param {Step} step If it is not `done`, those after it are dropped. */
async function queue(step) {
  const steps = state?.steps;
  if (!steps || steps.push(step) > 1) return;
  while (state?.steps === steps && steps.length > 0 && (await steps[0](state)) === "done") {
    steps.shift();
  }
  steps.length = 0;
}

function newRiver() {
  const river = { seed: randomSeed(), difficulty: difficulty.value };
  if (state) state.steps = [];
  queue(async () => {
    const outcome = await moving.run(async (signal) => {
      arrive(await fetchPuzzle(river, signal), "", advance);
    });
    if (outcome === "failed") draw();
    return outcome;
  });
}

/** @param {Action} action */
function act(action) {
  queue((now) => carryOut(now, action));
}

/**
 * @param {State} now
 * @param {number} stone
 * @returns {Promise<Outcome>}
 */
async function jump(now, stone) {
  return now.puzzle.frog.in_reach.includes(stone) ? carryOut(now, { jump: stone }) : "done";
}

/**
 * @param {State} now
 * @param {Action} action
 * @returns {Promise<Outcome>}
 */
function carryOut({ puzzle: { seed, difficulty, date, record, frog }, standing }, action) {
  return moving.run(async (signal) => {
    // If another tab has moved the frog, this one only catches up.
    const isBehind = date && (riverRecord(date)?.route ?? "") !== record.route;
    const puzzle = await (date
      ? fetchDailyPuzzle(date, isBehind ? undefined : action, signal)
      : fetchPuzzle({ seed, difficulty, record, action }, signal));
    arrive(puzzle, standing, keep);
    if (puzzle.frog.position > frog.position) playSound(soundOfLanding(puzzle));
    if (date && (puzzle.frog.attempt || puzzle.date !== date)) updateStanding(puzzle);
  });
}

/**
 * @param {Puzzle} puzzle
 * @returns {import("./sound.js").Sound}
 */
function soundOfLanding({ frog }) {
  if (frog.attempt) return "medal";
  return frog.in_reach.length === 0 ? "splash" : "hop";
}

/** @param {Puzzle} puzzle */
function updateStanding(puzzle) {
  finish(async (signal) => {
    const standing = await standingOf(puzzle, signal);
    if (state && state.puzzle.date === puzzle.date) state.standing = standing;
    draw();
  });
}

function draw() {
  drawRiver(state, (stone) => queue((now) => jump(now, stone)));
}
