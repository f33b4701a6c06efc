/** Watching an agent. Its game follows from the seed, so an address can hold any moment of it. */

import { addressOf, advance, choiceIn, keep, numberIn, share } from "./address.js";
import { BoardCanvas } from "./board.js";
import { NO_LEVEL, boardFields, boardIn, chosenBoard, showBoard } from "./boards.js";
import { enable, field, fill, find, onClick, setText, show } from "./dom.js";
import { onKey } from "./keys.js";
import { Pilot } from "./pilot.js";
import { Task } from "./task.js";

/** @import { Options } from "./api.js" */
/** @import { BoardChoice } from "./boards.js" */
/** @import { Frame } from "./pilot.js" */
/** @typedef {{board: BoardChoice, agent?: string, seed?: number, turn: number, rate: string, isPlaying: boolean}} Choices */
/**
 * @typedef {object} State
 * @property {Pilot} pilot
 * @property {Frame} frame
 * @property {BoardChoice} board
 * @property {string} rate
 * @property {boolean} isPlaying
 * @property {number} wanted The turn that an address or a step has asked for. It is behind once reached.
 * @property {boolean} isLost
 * @property {number} timer
 */

export const TITLE = "Autopilot";
export const FALLBACK_LINK_TEXT = "Watch a normal game";
const USUAL_BOARD = { width: 20, height: 20, wrap: false };
const USUAL_RATE = "30";
const MOST_FRAMES_A_SECOND = 30;
const STEP_MS = 120;
/** Further behind than this, it says that it is catching up. */
const FEW_MOVES = 50;
/** @type {Record<string, string>} */
const OUTCOMES = {
  won: "It filled the board.",
  crashed: "It crashed.",
  stalled: "It can find no safe way to the food.",
};
/** @type {Record<string, string>} */
const AGENTS = {
  planner: "planner plans a short route that keeps a way round the whole board, so it always wins.",
  cycle: "cycle follows one fixed tour of the board, so it always wins, slowly.",
  greedy: "greedy heads for the food when that looks safe. It needs no tour, and can get stuck.",
};

const form = find("auto-settings", HTMLFormElement);
const rate = find("auto-rate", HTMLSelectElement);
const board = new BoardCanvas(find("auto-canvas", HTMLCanvasElement));
const replacing = new Task({ resumes: false });
const reconnecting = new Task({ resumes: true });
/** @type {Options} */
let options;
/** @type {State | undefined} */
let state;

/** @param {Options} given */
export function start(given) {
  options = given;
  fill(field(form, "agent"), options.agents);
  fill(field(form, "level"), [NO_LEVEL, ...options.levels]);
  form.addEventListener("change", newGame);
  rate.addEventListener("change", () => change({ rate: rate.value }));
  onClick("auto-new", newGame);
  onClick("auto-play", toggle);
  onClick("auto-step", step);
  onClick("auto-share", () => share(address()));
  onKey("auto-view", ({ name }) => {
    if (name === " ") toggle();
    else if (name === "arrowright") step();
    else return false;
    return true;
  });
}

/**
 * @param {URLSearchParams} link
 * @param {AbortSignal} signal
 */
export async function open(link, signal) {
  const rates = [...rate.options].map((option) => option.value);
  const choices = {
    board: boardIn(link, USUAL_BOARD, options.levels),
    agent: choiceIn(link, "agent", options.agents),
    seed: numberIn(link, "seed"),
    turn: numberIn(link, "turn") ?? 0,
    rate: choiceIn(link, "rate", rates) ?? USUAL_RATE,
    isPlaying: !link.has("paused"),
  };
  await fly(choices, signal);
  change({});
}

export function close() {
  clearInterval(state?.timer);
  state?.pilot.close();
  replacing.cancel();
  reconnecting.cancel();
  state = undefined;
  draw();
}

/**
 * @param {Choices} choices
 * @param {AbortSignal} signal
 */
async function fly({ agent, seed, turn, ...rest }, signal) {
  const pilot = new Pilot({ ...boardFields(rest.board), agent, seed });
  const frame = await pilot.firstFrame(signal);
  close();
  const flight = (state = { ...rest, pilot, frame, wanted: turn, isLost: false, timer: 0 });
  pilot.onFrame = (frame) => {
    flight.frame = frame;
    // A few steps behind, their own requests are still on the way.
    if (pilot.isIdle || flight.wanted - frame.turn > FEW_MOVES) catchUp(flight);
    draw();
    keep(address());
  };
  pilot.onError = (error) => {
    change({ isLost: true });
    reconnecting.fail(error, () => reconnecting.run(restart(flight, placeOf(flight))));
  };
  showSettings();
}

async function newGame() {
  if (!state) return;
  const agent = field(form, "agent").value;
  const board = chosenBoard(form, state.board);
  const outcome = await replacing.run(async (signal) => {
    await fly({ board, agent, turn: 0, rate: rate.value, isPlaying: true }, signal);
    advance(address());
    change({});
    scrollTo(0, 0);
  });
  if (outcome === "failed") showSettings();
}

/**
 * @param {State} state
 * @param {number} turn
 * @returns {(signal: AbortSignal) => Promise<void>} What opens the same game again at that turn.
 */
function restart({ board, rate, isPlaying, frame: { agent, seed } }, turn) {
  return async (signal) => {
    await fly({ board, rate, agent, seed, turn, isPlaying }, signal);
    change({});
  };
}

function toggle() {
  if (state?.isLost)
    return reconnecting.run(restart({ ...state, isPlaying: true }, placeOf(state)));
  if (!state?.frame.outcome) return change({ isPlaying: !state?.isPlaying });
  replacing.run(restart({ ...state, isPlaying: true }, 0));
}

function step() {
  if (state && canMove(state)) change({ isPlaying: false, wanted: placeOf(state) + 1 });
}

/** @param {Partial<State>} changes */
function change(changes) {
  if (!state) return;
  const now = Object.assign(state, changes);
  catchUp(now);
  draw();
  keep(address());
  clearInterval(now.timer);
  if (!now.isPlaying) return;
  const frames = Math.min(Number(now.rate), MOST_FRAMES_A_SECOND);
  const moves = Math.round(Number(now.rate) / frames);
  now.timer = setInterval(() => {
    if (canMove(now) && now.pilot.canAsk && now.frame.turn >= now.wanted) now.pilot.ask({ moves });
  }, 1000 / frames);
}

/**
 * One request gets only a moment of the server's time, so a long way takes many.
 * @param {State} state
 */
function catchUp(state) {
  const { pilot, frame, wanted } = state;
  const moves = wanted - frame.turn;
  const requests = Math.ceil(moves / FEW_MOVES);
  for (let sent = 0; sent < requests && canMove(state) && pilot.canAsk; sent++) {
    pilot.ask({ moves, until: wanted });
  }
}

/**
 * @param {State} state
 * @returns {number} The turn that it is at, or on its way to.
 */
function placeOf({ frame, wanted }) {
  return frame.outcome ? frame.turn : Math.max(frame.turn, wanted);
}

/**
 * @param {State} state
 * @returns {boolean}
 */
function canMove({ frame, isLost }) {
  return !frame.outcome && !isLost;
}

/** @returns {string} */
function address() {
  if (!state) return "#auto";
  const { agent, seed } = state.frame;
  const turn = placeOf(state);
  const rate = state.rate === USUAL_RATE ? undefined : state.rate;
  const paused = state.isPlaying ? undefined : 1;
  return addressOf("auto", { agent, ...boardFields(state.board), seed, turn, rate, paused });
}

function showSettings() {
  if (!state) return;
  showBoard(form, state.frame);
  field(form, "agent").value = state.frame.agent;
  rate.value = state.rate;
}

function draw() {
  show("auto-stage", state !== undefined);
  show("auto-side", state !== undefined);
  if (!state) return board.reset();
  const { frame, isPlaying, wanted } = state;
  const isWatchable = Number(state.rate) <= MOST_FRAMES_A_SECOND;
  const moveMs = !isPlaying ? STEP_MS : isWatchable ? 1000 / Number(state.rate) : 0;
  board.draw(frame, { route: frame.route, moveMs });
  setText("auto-score", frame.score);
  setText("auto-turn", frame.turn);
  setText("auto-seed", String(frame.seed));
  setText("auto-agent", AGENTS[frame.agent] ?? "");
  setText(
    "auto-play",
    frame.outcome ? "Watch again" : isPlaying && !state.isLost ? "Pause" : "Play",
  );
  enable("auto-step", canMove(state));
  show("auto-message", frame.outcome !== null || wanted - frame.turn > FEW_MOVES);
  const catchingUp = `Catching up to move ${wanted.toLocaleString("en")}…`;
  setText("auto-status", OUTCOMES[frame.outcome ?? ""] ?? catchingUp);
}
