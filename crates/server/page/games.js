/** Finding and starting the games of the Play view. */

import { addressOf } from "./address.js";
import { Refusal, gamePath, query, request } from "./api.js";
import { boardFields } from "./boards.js";
import { fetchDaily, finishDaily } from "./daily.js";
import { lastGame, ownGames, rememberGame } from "./memory.js";

/** @import { Cell, Fields, Game } from "./api.js" */
/** @import { Daily } from "./daily.js" */
/** @import { Table } from "./scores.js" */
/** @import { Settings } from "./settings.js" */
/**
 * What a game is started from.
 * @typedef {object} Setup
 * @property {Settings} settings
 * @property {Cell[]} [walls] Those of a board that is no level.
 * @property {number} [seed]
 * @property {string} [date] If it is the game of that day.
 */

/**
 * @param {Settings} settings
 * @returns {Fields}
 */
export function fieldsOf(settings) {
  return { ...boardFields(settings), speed: settings.speed };
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Game | undefined>} Nothing, if the server no longer keeps it.
 */
export async function keptGame(id, signal) {
  try {
    return await request(signal, gamePath(id));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Game | undefined>} The one that this tab left unfinished.
 */
export async function gameInProgress(signal) {
  const game = lastGame() ? await keptGame(lastGame(), signal) : undefined;
  if (game?.status === "playing") return game.turn > 0 ? game : undefined;
  // It may have ended just as the page was left.
  if (game) countIfDaily(game);
  return undefined;
}

/** @param {Game} game One of this browser's own, that has ended. */
export function countIfDaily({ id, score }) {
  const date = ownGames().get(id)?.date;
  if (date) finishDaily("board", { date, score });
}

/**
 * @param {Setup} setup
 * @param {string} player
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function createGame({ settings, walls, seed, date }, player, signal) {
  const body = { ...fieldsOf(settings), walls, seed, player };
  const { token, ...game } = await request(signal, "v1/games", body);
  rememberGame(game.id, { token, date, seed });
  return game;
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Table | undefined>} That of its board and speed, with the best two scores.
 */
export async function tableOf({ width, height, wrap, level, speed, walls }, signal) {
  const filter = { width, height, wrap, level, speed, kind: speed ? "live" : "bot", limit: 2 };
  /** @type {{tables: Table[]}} */
  const { tables } = await request(signal, `v1/scores?${query(filter)}`);
  return tables.find((table) => table.wall_count === walls.length);
}

/**
 * @param {Daily} daily
 * @returns {Setup}
 */
export function dailySetup({ width, height, wrap, speed, level, seed, date }) {
  return { settings: { width, height, wrap, speed, level: level ?? undefined }, seed, date };
}

/**
 * @param {Setup} setup
 * @param {AbortSignal} signal
 * @returns {Promise<Setup>} Today's, if it is the same game.
 */
export async function orDaily(setup, signal) {
  /** @type {(setup: Setup) => string} */
  const link = ({ settings, seed }) => addressOf("snake", { ...fieldsOf(settings), seed });
  const today = dailySetup(await fetchDaily(signal));
  return link(setup) === link(today) ? today : setup;
}

/**
 * What an address of one's own game stands for: a game to go on with, or else one to start.
 * @param {URLSearchParams} link
 * @param {Setup} asked What the link's settings ask for.
 * @param {AbortSignal} signal
 * @returns {Promise<{game?: Game, setup: Setup, paused?: Game}>} A new game replaces `paused`.
 */
export async function gameFor(link, asked, signal) {
  const id = link.get("game");
  const named = id === null ? undefined : await keptGame(id, signal);
  const ownDate = ownGames().get(id ?? "")?.date;
  const isUnbegunDaily = ownDate !== undefined && named?.turn === 0;
  if (named && !isUnbegunDaily) return { game: named, setup: asked };

  const paused = await gameInProgress(signal);
  if (link.toString() === "") return { game: paused, setup: asked };
  if (!link.has("daily") && ownDate === undefined) {
    return { setup: asked.seed === undefined ? asked : await orDaily(asked, signal), paused };
  }
  const setup = dailySetup(await fetchDaily(signal));
  const game = [named, paused].find((one) => one && ownGames().get(one.id)?.date === setup.date);
  return { game, setup, paused };
}
