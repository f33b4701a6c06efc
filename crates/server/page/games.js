/** Finding and starting the games of the Play view. */

import { Refusal, gamePath, query, request } from "./api.js";
import { boardFields } from "./boards.js";
import { lastGame, rememberGame } from "./memory.js";

/** @import { Cell, Fields, Game } from "./api.js" */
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
 * @param {AbortSignal} signal
 * @returns {Promise<Game | undefined>} The one that this tab left unfinished.
 */
export async function gameInProgress(signal) {
  if (!lastGame()) return undefined;
  try {
    const game = await request(signal, gamePath(lastGame()));
    return game.status === "playing" && game.turn > 0 ? game : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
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
