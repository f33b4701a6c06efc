/** Playing Snake, or watching someone else. */

import { CONNECTION_LOST, query, request } from "./api.js";
import { BoardCanvas } from "./board.js";
import { attempt, fill, find, onClick, onKey, setText, shareLink, show } from "./dom.js";
import { LiveGame } from "./live.js";
import { chosenBoard, field, offerLevels, restore, stored } from "./settings.js";
import { directionOf, onTouch } from "./steer.js";

/** @import { Game, Options } from "./api.js" */



const form = find("snake-settings", HTMLFormElement);
const canvas = find("snake-canvas", HTMLCanvasElement);
const board = new BoardCanvas(canvas);
/** @type {LiveGame | undefined} */
let live;
/** From a shared link; it lasts until the settings change. @type {number | undefined} */
let sharedSeed;
let best = 0;
/** Counts the games asked for, so that a slow reply can't replace a later one. */
let asked = 0;

/** @param {Options} options */
export function start({ sizes, speeds, levels }) {
  fill(
    field(form, "size"),
    sizes.map((size) => size.join("×")),
  );
  fill(
    field(form, "speed"),
    speeds.map((speed) => speed.name),
  );
  offerLevels(form, levels);
  restore(form, new URLSearchParams(stored("localStorage", "settings") || "speed=normal"));
  field(form, "player").value = stored("localStorage", "player");
  form.addEventListener("change", () => {
    sharedSeed = undefined;
    attempt(newGame);
  });
  // A choice made with the mouse hands the arrow keys back to the snake.
  form.addEventListener("input", ({ target }) => {
    if (target instanceof Element && target.matches(":is(select, [type=checkbox]):hover"))
      canvas.focus({ preventScroll: true });
  });
  onClick("snake-new", playAgain);
  onClick("snake-again", playAgain);
  onClick("snake-pause", togglePause);
  onClick("snake-watch", () => shareLink(`snake?watch=${live?.game.id}`));
  onClick(
    "snake-share",
    () => live && shareLink(`snake?${query({ ...settingsOf(live.game), seed: live.game.seed })}`),
  );
  onKey("snake-view", press);
  onTouch(turn);
  addEventListener("blur", () => live?.send({ type: "pause" }));
}

/** @param {URLSearchParams} link */
export async function open(link) {
  const watched = link.get("watch");
  show("snake-side", !watched);
  if (watched) return join(() => request(`v1/games/${encodeURIComponent(watched)}`));
  restore(form, link);
  chosenBoard(form);
  sharedSeed = link.has("seed") ? Number(link.get("seed")) : undefined;
  const [id, token] = stored("sessionStorage", "game").split(" ");
  const left =
    id && link.size === 0 ? await request(`v1/games/${id}`).catch(() => undefined) : undefined;
  if (!canvas.checkVisibility()) return;
  await (left?.status === "playing" ? join(async () => ({ ...left, token })) : newGame());
  canvas.focus({ preventScroll: true });
}

export function close() {
  asked++;
  live?.close();
  live = undefined;
}

async function newGame() {
  const settings = { ...chosenBoard(form), speed: field(form, "speed").value };
  stored("localStorage", "settings", query(settings));
  const player = field(form, "player").value;
  stored("localStorage", "player", player);
  await join(() => request("v1/games", { ...settings, player, seed: sharedSeed }));
}

async function playAgain() {
  canvas.focus({ preventScroll: true });
  await newGame();
}

/** @param {() => Promise<Game & {token?: string}>} fetchGame */
async function join(fetchGame) {
  const number = ++asked;
  const { token, ...game } = await fetchGame();
  const { tables } = await request(
    `v1/scores?${query({ ...settingsOf(game), width: game.width, height: game.height, limit: 1 })}`,
  );
  if (number !== asked) return;
  live?.close();
  if (token) stored("sessionStorage", "game", `${game.id} ${token}`);
  best =
    tables.find(
      (/** @type {{wall_count: number}} */ table) => table.wall_count === game.walls.length,
    )?.scores[0].score ?? 0;
  live = new LiveGame(game, token, draw);
  draw();
}

/**
 * @param {Game} game
 * @returns {Parameters<typeof query>[0]}
 */
function settingsOf({ width, height, level, wrap, speed }) {
  return level ? { level, wrap, speed } : { width, height, wrap, speed };
}

/**
 * @param {string} key
 * @returns {boolean}
 */
function press(key) {
  const direction = directionOf(key);
  if (direction) turn(direction);
  else if (key === " " || key === "p") togglePause();
  else if ((key === "enter" || key === "r") && live?.isSteered && live.game.status !== "playing")
    attempt(newGame);
  else return false;
  return true;
}

/** @param {string} direction */
function turn(direction) {
  live?.send({ type: "turn", direction });
}

function togglePause() {
  live?.send({ type: live.phase === "running" ? "pause" : "resume" });
}

function draw() {
  if (!live) return;
  const { game } = live;
  board.draw(game);
  setText("snake-score", game.score);
  setText("snake-best", Math.max(best, game.score));
  setText("snake-turn", game.turn);
  setText("snake-pause", live.phase === "paused" && game.turn > 0 ? "Resume" : "Pause");
  const [title, detail] = message(live);
  setText("snake-title", title);
  setText("snake-detail", detail);
  show("snake-message", title !== "");
  show("snake-actions", game.status !== "playing");
  show("snake-again", live.isSteered);
  show("snake-share", game.seed !== undefined);
  find("snake-message", HTMLElement).classList.toggle("high", board.isHeadLow());
  find("snake-replay", HTMLAnchorElement).href = `#explain?game=${game.id}`;
}

/**
 * @param {LiveGame} live
 * @returns {[title: string, detail: string]}
 */
function message({ game, phase, reason, isSteered }) {
  const result = `Score ${game.score}${game.score > best ? ", a new best!" : "."}${game.seed === undefined ? "" : ` Seed ${game.seed}.`}`;
  if (game.status !== "playing")
    return [game.status === "won" ? "You win!" : "Game over", `${game.ending ?? ""} ${result}`];
  if (phase === "lost")
    return [CONNECTION_LOST, `The game is paused. Reconnecting… ${reason && `(${reason})`}`];
  if (phase === "running") return ["", ""];
  if (!isSteered) return [`Watching ${game.player ?? "a game"}`, "Waiting for the next move."];
  return [game.turn === 0 ? "Ready" : "Paused", "Press an arrow key, or swipe."];
}
