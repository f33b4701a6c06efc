/** The frog puzzle. The server says what is in reach, and what is best. */

import { addressOf, advance, choiceIn, keep, misfit, numberIn, share } from "./address.js";
import { query, request } from "./api.js";
import {
  allRiverProgress,
  dailyStanding,
  fetchDaily,
  keepRiverProgress,
  riverProgress,
} from "./daily.js";
import { classes, enable, fill, find, make, onClick, setText, show } from "./dom.js";
import { onKey } from "./keys.js";
import { Task, finish } from "./task.js";

/** @typedef {import("./api.js").Schemas["Frog"]} Frog */
/** @import { Outcome } from "./task.js" */
/**
 * @typedef {object} Crossing
 * @property {number} seed
 * @property {string} difficulty
 * @property {number[]} route The stones jumped to.
 * @property {number} hints
 * @property {number} [undos]
 * @property {number} [restarts]
 * @property {number[]} hinted The stones from which a hint has been given. Asking again there is free.
 * @property {string} [date] If it is the river of that day.
 */
/** @typedef {(state: State) => unknown} Action */
/**
 * @typedef {object} Shown
 * @property {number[]} nums
 * @property {number} par
 * @property {Frog} frog
 * @property {string} standing
 * @property {Action[]} actions Each waits for the one before, so that quick keys all count.
 */
/** @typedef {Crossing & Shown} State */

export const TITLE = "Frog crossing";
export const FALLBACK_LINK_TEXT = "Cross a new river";
/** A seed short enough to read out. */
const SEEDS = 1_000_000;
const FRESH = { route: [], hinted: [], hints: 0, undos: 0, restarts: 0 };

const river = find("frog-river", HTMLElement);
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
  onClick("frog-undo", () => act(undo));
  onClick("frog-hint", () => act(hint));
  onClick("frog-share", () => state && share(address({ ...state, ...FRESH })));
  onKey("frog-view", ({ name }) => {
    if (/^[1-9]$/.test(name)) act((now) => jump(now, now.frog.position + Number(name)));
    else if (name === "u" || name === "backspace") act(undo);
    else if (name === "h") act(hint);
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
  const today = link.has("daily") || seed !== undefined ? await fetchDaily(signal) : undefined;
  /** @type {Crossing} */
  const crossing = {
    seed: seed ?? today?.seed ?? randomSeed(),
    difficulty: choiceIn(link, "difficulty", difficulties) ?? difficulties[0],
    route: stonesIn(link, "route"),
    hints: numberIn(link, "hints") ?? 0,
    hinted: stonesIn(link, "hinted"),
    undos: numberIn(link, "undos"),
    restarts: numberIn(link, "restarts"),
  };
  if (today && link.has("daily")) crossing.difficulty = today.difficulty;
  // A river that was begun on its day still counts for that day.
  const begun = allRiverProgress().find((one) => one.seed === seed && crossing.route.length > 0);
  const date = crossing.seed === today?.seed ? today.date : begun?.date;
  if (date && crossing.difficulty === today?.difficulty) {
    crossing.date = date;
    crossing.hinted = riverProgress(date).hinted;
  }
  await fetchCrossing(crossing, keep, signal);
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

/**
 * @param {Crossing} crossing
 * @returns {boolean} Whether it is a daily crossing whose jumps were all made in this browser.
 */
function isOwn({ date, route }) {
  return (
    date !== undefined && (route.length === 0 || riverProgress(date).routes.includes(route.join()))
  );
}

/** @returns {number} */
function randomSeed() {
  return Math.floor(Math.random() * SEEDS);
}

/**
 * @param {Crossing} crossing
 * @returns {string}
 */
function address({ seed, difficulty, route, hints, hinted, undos, restarts }) {
  const progress = { route: route.join(), hints, undos, restarts, hinted: hinted.join() };
  const made = Object.entries(progress).filter(([, value]) => value);
  return addressOf("frog", { seed, difficulty, ...Object.fromEntries(made) });
}

/**
 * @param {Crossing} asked
 * @param {(address: string) => void} record
 * @param {AbortSignal} signal
 */
async function fetchCrossing(asked, record, signal) {
  const { seed, difficulty, route, hinted, date } = asked;
  const own = date && isOwn(asked) ? { ...riverProgress(date), hints: hinted.length } : undefined;
  const { hints, undos, restarts } = own ?? asked;
  const crossing = { seed, difficulty, route, hints, undos, restarts, hinted, date };
  const fields = query({ seed, difficulty, route: route.join(), hints, undos, restarts });
  const [{ nums, par, frog }, standing] = await Promise.all([
    request(signal, `v1/jump/puzzle?${fields}`),
    date && isOwn(crossing) ? dailyStanding(signal, "river", date) : "",
  ]);
  state = { ...crossing, nums, par, frog, standing, actions: state?.actions ?? [] };
  record(address(state));
  draw();
  river.querySelector(".frog")?.scrollIntoView({ block: "nearest" });
  if (frog.attempt && date && isOwn(crossing)) addToStreak(state, date);
}

/**
 * @param {State} across
 * @param {string} date
 */
function addToStreak(across, date) {
  finish(async (signal) => {
    across.standing = await dailyStanding(signal, "river", date, { crossing: across.frog.attempt });
    draw();
  });
}

/** @param {Action} action If it returns a task's outcome that is not `done`, the rest are dropped. */
async function act(action) {
  const actions = state?.actions;
  if (!actions || actions.push(action) > 1) return;
  while (state?.actions === actions && actions.length > 0) {
    const outcome = await actions[0](state);
    if (outcome === "failed" || outcome === "cancelled") break;
    actions.shift();
  }
  actions.length = 0;
}

function newRiver() {
  const crossing = { ...FRESH, seed: randomSeed(), difficulty: difficulty.value };
  if (state) state.actions = [];
  act(async () => {
    const outcome = await moving.run((signal) => fetchCrossing(crossing, advance, signal));
    if (outcome === "failed") draw();
    return outcome;
  });
}

/**
 * @param {Crossing} crossing
 * @returns {Promise<Outcome>}
 */
async function undo(crossing) {
  if (crossing.route.length === 0) return "done";
  const route = crossing.route.slice(0, -1);
  if (crossing.date && isOwn(crossing)) {
    const progress = riverProgress(crossing.date);
    keepRiverProgress({ ...progress, route: route.join(), undos: (progress.undos ?? 0) + 1 });
  }
  const undos = (crossing.undos ?? 0) + 1;
  return moving.run((signal) => fetchCrossing({ ...crossing, route, undos }, keep, signal));
}

/**
 * @param {State} now
 * @param {number} stone
 * @returns {Promise<Outcome>}
 */
async function jump(now, stone) {
  if (!now.frog.in_reach.includes(stone)) return "done";
  const route = [...now.route, stone];
  if (now.date && isOwn(now)) {
    const progress = riverProgress(now.date);
    const routes = [...new Set([...progress.routes, route.join()])];
    // It has come back here by another way than Undo, such as a link or a second tab.
    const isRestart = ![undefined, now.route.join(), route.join()].includes(progress.route);
    const restarts = (progress.restarts ?? 0) + Number(isRestart);
    keepRiverProgress({ ...progress, seed: now.seed, routes, route: route.join(), restarts });
  }
  return moving.run((signal) => fetchCrossing({ ...now, route }, keep, signal));
}

/** @param {State} now */
function hint(now) {
  if (now.frog.best_route || now.hinted.includes(now.frog.position)) return;
  now.hints += 1;
  now.hinted = [...now.hinted, now.frog.position];
  if (now.date) keepRiverProgress({ ...riverProgress(now.date), hinted: now.hinted });
  keep(address(now));
  draw();
}

function draw() {
  show("frog-game", state !== undefined);
  if (!state) return;
  const shown = state;
  const { nums, frog, route } = shown;
  const stones = nums.map((_, stone) => stoneButton(shown, stone));
  const hadFocus = river.contains(document.activeElement);
  river.style.setProperty("--stones", String(nums.length));
  river.replaceChildren(...stones);
  enable("frog-undo", route.length > 0);
  if (hadFocus) {
    const next =
      stones[frog.in_reach[0]] ?? find(frog.best_route ? "frog-new" : "frog-undo", HTMLElement);
    next.focus({ preventScroll: true });
  }
  const advice = frog.hint
    ? `Hint: jump +${frog.hint - frog.position}.`
    : "There is no way on from here. Undo.";
  setText("frog-caption", shown.hinted.includes(frog.position) ? advice : frog.caption);
  setText("frog-jumps", route.length);
  setText("frog-par", shown.par);
  setText("frog-hints", shown.hints);
  const notOwn = "This crossing came from a link, so it does not count for your streak.";
  setText("frog-standing", isOwn(shown) ? shown.standing : notOwn);
  show("frog-standing", shown.date !== undefined);
  setText("frog-seed", String(shown.seed));
  difficulty.value = shown.difficulty;
}

/**
 * @param {State} state
 * @param {number} stone
 * @returns {HTMLButtonElement}
 */
function stoneButton({ nums, frog, route, hinted }, stone) {
  const isBank = stone === nums.length - 1;
  const isInReach = frog.in_reach.includes(stone);
  const best = frog.best_route?.includes(stone);
  const className = classes({
    stone: true,
    bank: isBank,
    trap: nums[stone] === 0 && !isBank,
    frog: stone === frog.position,
    visited: stone < frog.position && [0, ...route].includes(stone),
    hinted: hinted.includes(frog.position) && stone === frog.hint,
    best,
  });
  const onclick = () => act((now) => jump(now, stone));
  const note = make("small", {}, isInReach ? `+${stone - frog.position}` : best ? "best" : "");
  const face = isBank ? "⚑" : String(nums[stone]);
  const button = make("button", { className, onclick, disabled: !isInReach }, face, note);
  const name = isBank ? "The far bank" : `Stone ${stone}, longest jump ${nums[stone]}`;
  button.setAttribute("aria-label", stone === frog.position ? `${name}, the frog is here` : name);
  return button;
}
