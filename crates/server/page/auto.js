/** Watching an agent. The page asks for moves as fast as it wants to show them. */

import { CONNECTION_LOST, connect, query } from "./api.js";
import { BoardCanvas } from "./board.js";
import { fill, find, onClick, onKey, setText } from "./dom.js";
import { chosenBoard, field, offerLevels } from "./settings.js";

/** @import { Cell, Options, Position } from "./api.js" */

const MOST_FRAMES_A_SECOND = 30;
/** @type {Record<string, string>} */
const OUTCOMES = {
  won: "It filled the board.",
  crashed: "It crashed.",
  stalled: "It can find no safe way to the food.",
};

const form = find("auto-settings", HTMLFormElement);
const board = new BoardCanvas(find("auto-canvas", HTMLCanvasElement));
/** @type {ReturnType<typeof connect> | undefined} */
let socket;
let isPlaying = true;
let timer = 0;
let askedAt = 0;

/** @param {Options} options */
export function start({ agents, levels }) {
  fill(field(form, "agent"), agents);
  offerLevels(form, levels);
  form.addEventListener("change", open);
  onClick("auto-new", open);
  onClick("auto-play", () => setPlaying(!isPlaying));
  onClick("auto-step", step);
  onKey("auto-view", (key) => {
    if (key === " ") setPlaying(!isPlaying);
    else if (key === "arrowright") step();
    else return false;
    return true;
  });
}

export function open() {
  close();
  const path = `v1/auto?${query({ ...chosenBoard(form), agent: field(form, "agent").value })}`;
  socket = connect(path, take, () => end(CONNECTION_LOST));
  setText("auto-status", "The thin line is the route that it has planned.");
}

export function close() {
  clearTimeout(timer);
  socket?.close();
  socket = undefined;
}

/** @param {string} reason */
function end(reason) {
  close();
  setText("auto-status", reason);
}

/** @param {Position & {route: Cell[], outcome: string | null, seed: number, detail?: string}} frame */
function take(frame) {
  if (frame.detail) return end(`Not started: ${frame.detail}.`);
  board.draw(frame, frame.route);
  setText("auto-score", frame.score);
  setText("auto-turn", frame.turn);
  setText("auto-seed", String(frame.seed));
  if (frame.outcome) end(OUTCOMES[frame.outcome]);
  else setPlaying(isPlaying);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  isPlaying = playing;
  setText("auto-play", playing ? "Pause" : "Play");
  clearTimeout(timer);
  if (!playing) return;
  const rate = Number(find("auto-rate", HTMLSelectElement).value);
  const frames = Math.min(rate, MOST_FRAMES_A_SECOND);
  timer = setTimeout(
    () => ask(Math.round(rate / frames)),
    askedAt + 1000 / frames - performance.now(),
  );
}

function step() {
  setPlaying(false);
  ask(1);
}

/** @param {number} moves */
function ask(moves) {
  askedAt = performance.now();
  socket?.send({ moves });
}
