/** The sound and the cheer for what a move has just done. */

import { playSound } from "./sound.js";

/** @import { Game } from "./api.js" */
/** @import { BoardCanvas } from "./board.js" */

/** The game as it was last drawn. @type {Game | undefined} */
let before;

/**
 * @param {Game} game
 * @param {number} best Anyone's score, before this game.
 * @param {BoardCanvas} board
 */
export function markEvents(game, best, board) {
  const last = before;
  before = game;
  if (last?.id !== game.id || game.turn !== last.turn + 1) return;
  if (game.crash) playSound("crash");
  if (game.score === last.score) return;
  const medal = game.medals?.findLast(({ score }) => score === game.score);
  const isRecord = best > 0 && last.score === best;
  const words = [
    medal && `${medal.name[0].toUpperCase()}${medal.name.slice(1)}!`,
    isRecord && "New record!",
  ];
  if (medal || isRecord) board.cheer(words.filter(Boolean).join(" "), medal?.name ?? "gold");
  if (isRecord) playSound("record");
  else playSound(medal ? "medal" : "eat");
}
