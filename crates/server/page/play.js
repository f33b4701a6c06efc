/** Playing Snake, or watching someone else. */

import { addressOf, advance, keep, numberIn, share } from "./address.js";
import { gamePath, request } from "./api.js";
import { NO_LEVEL, chosenBoard, showBoard } from "./boards.js";
import { dailyStanding, fetchDaily } from "./daily.js";
import { copy, field, fill, find, onClick, setTitle } from "./dom.js";
import { createGame, fieldsOf, gameInProgress, tableOf } from "./games.js";
import { leave, onKey } from "./keys.js";
import { LiveGame } from "./live.js";
import { ownGames, recall, remember, rememberGame } from "./memory.js";
import { drawPlay } from "./play-screen.js";
import { keepSetting, ownSettings, settingsIn } from "./settings.js";
import { directionOf, onTouch } from "./steer.js";
import { Task, finish } from "./task.js";

/** @import { Game, Options, Schemas } from "./api.js" */
/** @import { Daily } from "./daily.js" */
/** @import { Setup } from "./games.js" */
/** @import { Settings } from "./settings.js" */
/**
 * What is going on besides the live game.
 * @typedef {{name: "playing"}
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
 * @property {Task} renaming It outlives the state, since it saves something.
 */

export const TITLE = "Play Snake";
export const FALLBACK_LINK_TEXT = "Play a normal game";
const COUNT_FROM = 3;
const COUNT_MS = 350;

const form = find("snake-settings", HTMLFormElement);
const player = field(form, "player");
const replacing = new Task({ resumes: false });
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
  player.value = recall("localStorage", "player");
  player.addEventListener("focus", pause);
  player.addEventListener("input", () => remember("localStorage", "player", player.value));
  player.addEventListener("keydown", (event) => event.key === "Enter" && leave(player));
  form.addEventListener("change", ({ target }) => {
    if (target === player) rename();
    else if (target instanceof Element) changeSetting(target.getAttribute("name") ?? "");
  });
  onClick("snake-new", () => state && newGame({ settings: state.setup.settings }));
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
  const id = watched ?? link.get("game");
  /** @type {Setup} */
  let setup = {
    settings: settingsIn(link, ownSettings(options), options),
    seed: numberIn(link, "seed"),
  };
  /** @type {Game | undefined} */
  let game;
  if (id !== null) game = await request(signal, gamePath(id));
  else if (link.toString() === "") game = await gameInProgress(signal);
  else if (link.has("daily")) setup = dailySetup(await fetchDaily(signal));
  else if (setup.seed !== undefined) setup = orDaily(setup, await fetchDaily(signal));
  const date = watched === null && game?.turn === 0 ? ownGames().get(game.id)?.date : undefined;
  const today = date && (await fetchDaily(signal));
  // A daily game that was never begun is not played on a later day.
  if (today && today.date !== date) [game, setup] = [undefined, dailySetup(today)];
  const isReopened = game !== undefined;
  game ??= await createGame(setup, playerName(), signal);
  await enter(game, watched === null, setup, signal);
  if (watched === null) keep(address());
  // A name may have been typed and never sent.
  if (isReopened && playerName()) rename();
}

export function close() {
  stopCounting();
  state?.live.close();
  replacing.cancel();
  summing.cancel();
  state = undefined;
  drawPlay(state);
}

/**
 * @param {Daily} daily
 * @returns {Setup}
 */
function dailySetup({ width, height, wrap, speed, level, seed, date }) {
  return { settings: { width, height, wrap, speed, level: level ?? undefined }, seed, date };
}

/**
 * @param {Setup} setup
 * @param {Daily} today
 * @returns {Setup} Today's, if it is the same game.
 */
function orDaily(setup, today) {
  /** @type {(setup: Setup) => string} */
  const link = ({ settings, seed }) => addressOf("snake", { ...fieldsOf(settings), seed });
  return link(setup) === link(dailySetup(today)) ? dailySetup(today) : setup;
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
    renaming: new Task({ resumes: true }),
  };
  setTitle(own ? TITLE : "Watching Snake");
  showSettings();
  follow();
}

function showSettings() {
  if (!state) return;
  showBoard(form, state.live.game);
  field(form, "speed").value = state.setup.settings.speed;
}

/** @returns {string} */
function address() {
  if (!state) return "#snake";
  const { settings, seed } = state.setup;
  return addressOf("snake", { ...fieldsOf(settings), seed, game: state.live.game.id });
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
    finish(async (signal) => {
      ended.standing = await dailyStanding(signal, "board", date, { score: game.score });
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
  newGame({ settings }, () => keepSetting(name, settings, options));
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
    newGame(orDaily(same, await fetchDaily(signal)));
  });
}

/** @returns {string} Without what the server would refuse, such as a tab that was pasted. */
function playerName() {
  const plain = player.value.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
  return [...plain].slice(0, 32).join("").trim();
}

/**
 * A card that has stayed open may be an earlier day's.
 * @param {State} ready
 */
function replaceIfOutOfDate(ready) {
  finish(async (signal) => {
    const today = await fetchDaily(signal);
    if (state === ready && today.date !== ready.setup.date) newGame(dailySetup(today));
  });
}

function rename() {
  if (!state?.live.isMine || state.live.isOver) return;
  const { id } = state.live.game;
  const body = { player: playerName() };
  state.renaming.run((signal) =>
    request(signal, `${gamePath(id)}/player`, body, ownGames().get(id)?.token),
  );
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
  if (state.setup.date && state.live.game.turn === 0) replaceIfOutOfDate(state);
  if (state.live.phase === "running" || state.live.game.turn === 0)
    return state.live.steer(direction);
  if (state.stage.name !== "counting") {
    state.stage = { name: "counting", left: COUNT_FROM, timer: setInterval(count, COUNT_MS) };
  }
  state.stage.direction = direction;
  showSettings();
  drawPlay(state);
}

function togglePause() {
  if (state?.live.phase === "running" || state?.stage.name === "counting") pause();
  else turn(undefined);
}

function pause() {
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
