/** Playing Snake, or watching someone else. */

import { addressOf, advance, keep, numberIn, share } from "./address.js";
import { gamePath, request } from "./api.js";
import { NO_LEVEL, chosenBoard, showBoard } from "./boards.js";
import { dailyStanding, fetchDaily } from "./daily.js";
import { copy, field, fill, find, notify, onClick, setTitle } from "./dom.js";
import {
  countIfDaily,
  createGame,
  dailySetup,
  fieldsOf,
  gameFor,
  orDaily,
  tableOf,
} from "./games.js";
import { onKey } from "./keys.js";
import { LiveGame } from "./live.js";
import { ownGames, rememberGame } from "./memory.js";
import { drawPlay } from "./play-screen.js";
import { nameField, noteEdit, playerName, sendName, showName } from "./player-name.js";
import { keepSetting, ownSettings, settingsIn } from "./settings.js";
import { directionOf, onTouch } from "./steer.js";
import { Task, finish } from "./task.js";

/** @import { Game, Options, Schemas } from "./api.js" */
/** @import { Setup } from "./games.js" */
/**
 * What is going on besides the live game.
 * @typedef {{name: "playing"}
 *   | {name: "beginning", actions: (() => void)[]}
 *   | {name: "counting", left: number, timer: number, direction?: string}
 *   | {name: "ended", isNewBest: boolean, summary?: Schemas["GameSummary"]}} Stage
 */
/**
 * @typedef {object} State
 * @property {LiveGame} live
 * @property {Setup} setup
 * @property {Stage} stage
 * @property {number} best Anyone's, on this board and at this speed.
 * @property {string} standing For a daily game, the streak and the best score in words.
 * @property {string} [left] The address of the game in progress that this one replaced.
 * @property {Set<string>} changed The settings that wait for their new game.
 * @property {Task} renaming It outlives the state, since it saves something.
 */

export const TITLE = "Play Snake";
export const FALLBACK_LINK_TEXT = "Play a normal game";
const COUNT_FROM = 3;
const COUNT_MS = 350;

const form = find("snake-settings", HTMLFormElement);
const replacing = new Task({ resumes: false });
const beginning = new Task({ resumes: false });
const summing = new Task({ resumes: true });
/** @type {Options} */
let options;
/** @type {State | undefined} */
let state;

/** @param {Options} given */
export function start(given) {
  options = given;
  fill(
    field(form, "size"),
    options.sizes.map((size) => size.join("×")),
  );
  fill(
    field(form, "speed"),
    options.speeds.map((speed) => speed.name),
  );
  fill(field(form, "level"), [NO_LEVEL, ...options.levels]);
  nameField.addEventListener("focus", pause);
  nameField.addEventListener("input", () => noteEdit(state?.live.game));
  form.addEventListener("change", ({ target }) => {
    if (target === nameField) rename();
    else if (target instanceof Element) changeSetting(target.getAttribute("name") ?? "");
  });
  onClick("snake-new", () => {
    if (state)
      newGame({ settings: state.setup.date ? ownSettings(options) : state.setup.settings });
  });
  onClick("snake-again", playAgain);
  onClick("snake-same", playTheSame);
  onClick("snake-pause", togglePause);
  onClick("snake-retake", () => location.reload());
  onClick("snake-watch", () => share(addressOf("snake", { watch: state?.live.game.id })));
  onClick("snake-share", shareSeed);
  onClick("snake-copy", copyResult);
  onClick("snake-show-settings", () => {
    pause();
    find("snake-side", HTMLElement).scrollIntoView();
  });
  onKey("snake-view", press);
  onTouch(turn);
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", pause);
}

/**
 * @param {URLSearchParams} link
 * @param {AbortSignal} signal
 */
export async function open(link, signal) {
  const watched = link.get("watch");
  const asked = {
    settings: settingsIn(link, ownSettings(options), options),
    seed: numberIn(link, "seed"),
  };
  if (watched !== null)
    return enter(await request(signal, gamePath(watched)), false, asked, signal);
  const { game, setup, paused } = await gameFor(link, asked, signal);
  if (game) {
    if (game.status === "playing" && ownGames().has(game.id)) showName(game);
    await enter(game, true, setup, signal);
  } else {
    const left = paused && addressOf("snake", { game: paused.id });
    await enter(await createGame(setup, playerName(), signal), true, setup, signal, left);
    if (link.has("game") && !setup.date)
      notify("That game is no longer kept, so here is a new one.");
  }
  keep(address());
}

export function close() {
  stopCounting();
  state?.live.close();
  replacing.cancel();
  beginning.cancel();
  summing.cancel();
  state = undefined;
  drawPlay(state);
}

/**
 * @param {Game} game
 * @param {boolean} mayPlay
 * @param {Setup} asked
 * @param {AbortSignal} signal
 * @param {string} [left]
 */
async function enter(game, mayPlay, asked, signal, left) {
  const own = mayPlay ? ownGames().get(game.id) : undefined;
  const date = own?.date;
  const [table, standing, daily] = await Promise.all([
    tableOf(game, signal),
    date ? dailyStanding(signal, "board", date) : "",
    date && asked.seed === undefined ? fetchDaily(signal, date) : undefined,
  ]);
  close();
  left ??= own?.left;
  if (own) rememberGame(game.id, { ...own, left });
  const { width, height } = game.level ? asked.settings : game;
  const speed = game.speed ?? asked.settings.speed;
  const settings = { width, height, level: game.level ?? undefined, wrap: game.wrap, speed };
  const walls = game.level ? undefined : game.walls;
  const ticks = options.speeds.find(({ name }) => name === game.speed)?.tick_ms_by_score ?? [];
  state = {
    live: new LiveGame(game, own?.token, ticks, follow),
    setup: { settings, walls, seed: asked.seed ?? own?.seed ?? daily?.seed, date },
    stage: { name: "playing" },
    best: table?.scores[0]?.score ?? 0,
    standing,
    left,
    changed: new Set(),
    renaming: new Task({ resumes: true }),
  };
  setTitle(own ? TITLE : "Watching Snake");
  showSettings();
  follow();
  if (playerName() !== (game.player ?? "")) rename();
}

function showSettings() {
  if (!state) return;
  state.changed = new Set();
  showBoard(form, state.live.game);
  field(form, "speed").value = state.setup.settings.speed;
}

/** @returns {string} */
function address() {
  if (!state) return "#snake";
  const { settings, seed, date } = state.setup;
  return addressOf("snake", { ...fieldsOf(settings), seed, daily: date, game: state.live.game.id });
}

function follow() {
  if (state && !state.live.canSteer) stopCounting();
  if (state?.live.isOver && state.stage.name !== "ended") end(state);
  drawPlay(state);
}

/** @param {State} ended */
function end(ended) {
  /** @type {Stage} */
  const stage = (ended.stage = { name: "ended", isNewBest: false });
  const { game, isMine } = ended.live;
  const { date } = ended.setup;
  if (date && isMine) {
    countIfDaily(game);
    finish(async (signal) => {
      ended.standing = await dailyStanding(signal, "board", date);
      drawPlay(state);
    });
  }
  summing.run(async (signal) => {
    // Only the server knows the best, since other tabs and players share it.
    const [table, summary] = await Promise.all([
      tableOf(game, signal),
      request(signal, `${gamePath(game.id)}/summary`),
    ]);
    const [first, second] = table?.scores ?? [];
    ended.best = first?.score ?? 0;
    stage.isNewBest = first?.id === game.id && game.score > (second?.score ?? 0);
    stage.summary = summary;
    drawPlay(state);
  });
}

/**
 * Back returns to the game that it replaces, if that had begun.
 * @param {Setup} setup
 * @param {() => void} [onStart]
 */
async function newGame(setup, onStart) {
  const before = state;
  if (!before) return;
  pause();
  const outcome = await replacing.run(async (signal) => {
    const game = await createGame(setup, playerName(), signal);
    const isWorthKeeping = before.live.game.turn > 0 || !before.live.isMine;
    const left = !isWorthKeeping ? before.left : before.live.canSteer ? address() : undefined;
    await enter(game, true, setup, signal, left);
    if (isWorthKeeping) advance(address());
    else keep(address());
    onStart?.();
    scrollTo(0, 0);
  });
  if (outcome === "failed") showSettings();
}

/** @param {string} name */
function changeSetting(name) {
  if (!state) return;
  const settings = {
    ...chosenBoard(form, state.setup.settings),
    speed: field(form, "speed").value,
  };
  const changed = state.changed.add(name);
  newGame({ settings }, () => {
    for (const name of changed) keepSetting(name, settings, options);
  });
}

/** A daily game counts for a day only if it was begun on that day. */
async function playAgain() {
  if (!state) return;
  if (!state.setup.date) return newGame(state.setup);
  replacing.run(async (signal) => {
    newGame(dailySetup(await fetchDaily(signal)));
  });
}

/** The seed is a secret until the game has ended. */
function playTheSame() {
  if (!state) return;
  const same = { ...state.setup, seed: state.live.game.seed ?? state.setup.seed, date: undefined };
  replacing.run(async (signal) => {
    newGame(await orDaily(same, signal));
  });
}

/**
 * A daily game is begun only on its own day, and its card may have stayed open since an earlier one.
 * @param {State} ready
 * @param {string | undefined} direction
 */
function beginDaily(ready, direction) {
  const actions = [() => ready.live.steer(direction)];
  ready.stage = { name: "beginning", actions };
  beginning.run(async (signal) => {
    const today = await fetchDaily(signal).finally(() => (ready.stage = { name: "playing" }));
    if (today.date !== ready.setup.date) {
      notify("A new day has begun, so here is its board.");
      newGame(dailySetup(today));
      return;
    }
    for (const action of actions) action();
  });
}

function rename() {
  if (state?.live.isMine && !state.live.isOver) sendName(state.live.game, state.renaming);
}

function shareSeed() {
  if (!state) return;
  share(addressOf("snake", { ...fieldsOf(state.setup.settings), seed: state.live.game.seed }));
}

function copyResult() {
  if (state?.stage.name === "ended") copy("result", state.stage.summary?.daily_line ?? "");
}

/**
 * @param {import("./keys.js").Key} key
 * @returns {boolean}
 */
function press(key) {
  const direction = directionOf(key);
  if (!state?.live.isMine) return false;
  if (direction) turn(direction);
  else if (key.name === " " || key.name === "p") togglePause();
  else if ((key.name === "enter" || key.name === "r") && state.live.isOver) playAgain();
  else return false;
  return true;
}

/** @param {string | undefined} direction */
function turn(direction) {
  if (!state?.live.canSteer) return;
  // Whoever steers has given up on a new game that is slow to come, or has failed.
  replacing.cancel();
  const { live, stage, setup } = state;
  if (stage.name === "beginning") {
    stage.actions.push(() => live.steer(direction));
    return;
  }
  if (setup.date && live.game.turn === 0) {
    beginDaily(state, direction);
    return;
  }
  if (live.phase === "running" || live.game.turn === 0) return live.steer(direction);
  if (state.stage.name !== "counting") {
    state.stage = { name: "counting", left: COUNT_FROM, timer: setInterval(count, COUNT_MS) };
  }
  state.stage.direction = direction;
  showSettings();
  drawPlay(state);
}

function togglePause() {
  const isUnderWay = state?.stage.name === "counting" || state?.stage.name === "beginning";
  if (isUnderWay || state?.live.phase === "running") pause();
  else turn(undefined);
}

function pause() {
  if (state?.stage.name === "beginning") state.stage.actions.push(pause);
  stopCounting();
  state?.live.pause();
  drawPlay(state);
}

function count() {
  if (state?.stage.name !== "counting") return;
  const { stage, live } = state;
  stage.left = Math.max(0, stage.left - 1);
  if (stage.left === 0 && live.phase !== "joining") {
    stopCounting();
    live.steer(stage.direction);
  }
  drawPlay(state);
}

function stopCounting() {
  if (state?.stage.name !== "counting") return;
  clearInterval(state.stage.timer);
  state.stage = { name: "playing" };
}
