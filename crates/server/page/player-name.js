/** The name field. It shows the name of the game in progress, and a new game takes what it holds. */

import { gamePath, request } from "./api.js";
import { field, find } from "./dom.js";
import { leave } from "./keys.js";
import { ownGames, recall, remember } from "./memory.js";

/** @import { Game } from "./api.js" */
/** @import { Task } from "./task.js" */

/** Holds the id of a game whose name has been edited, until the server has the edit. */
const UNSENT = "unsent-name";

export const nameField = field(find("snake-settings", HTMLFormElement), "player");

nameField.value = recall("localStorage", "player");
nameField.addEventListener("keydown", (event) => event.key === "Enter" && leave(nameField));

/** @returns {string} Without what the server would refuse, such as a tab that was pasted. */
export function playerName() {
  const plain = nameField.value.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
  return [...plain].slice(0, 32).join("").trim();
}

/** @param {Game | undefined} game The one on show. */
export function noteEdit(game) {
  remember("localStorage", "player", nameField.value);
  remember("localStorage", UNSENT, game?.id ?? "");
}

/**
 * For a game that is opened again. An edit that was never sent stays in the field.
 * @param {Game} game
 */
export function showName({ id, player }) {
  const isEdited = recall("localStorage", UNSENT) === id;
  nameField.value = isEdited ? recall("localStorage", "player") : (player ?? "");
}

/**
 * @param {Game} game
 * @param {Task} task
 */
export function sendName({ id }, task) {
  const player = playerName();
  task.run(async (signal) => {
    await request(signal, `${gamePath(id)}/player`, { player }, ownGames().get(id)?.token);
    const isLatest = recall("localStorage", UNSENT) === id && playerName() === player;
    if (isLatest) remember("localStorage", UNSENT, "");
  });
}
