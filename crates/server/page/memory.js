/** What the browser remembers. It may forbid storage, and the page then works without it. */

/** Older games are no longer marked as yours. */
const MOST_GAMES = 1000;

/** What could not be stored, which lasts as long as the page. @type {Map<string, string>} */
const unstored = new Map();

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} name
 * @returns {string}
 */
export function recall(place, name) {
  try {
    return unstored.get(name) ?? window[place].getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} name
 * @param {string} value
 */
export function remember(place, name, value) {
  try {
    window[place].setItem(name, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/**
 * @typedef {object} OwnGame
 * @property {string} token
 * @property {string} [date] That of a daily game.
 * @property {number} [seed] If the player chose it.
 * @property {string} [left] The address of the game in progress that this one replaced.
 */

/** @returns {Map<string, OwnGame>} Each game started in this browser, by id. */
export function ownGames() {
  const games = new Map();
  const lines = [recall("localStorage", "games"), recall("sessionStorage", "game")].join("\n");
  for (const line of lines.split("\n")) {
    const [id, token, date, seed, left] = line.split(" ").map((word) => word || undefined);
    if (id && token) games.set(id, { token, date, seed: seed ? Number(seed) : undefined, left });
  }
  return games;
}

/**
 * @param {string} id
 * @param {OwnGame} game
 */
export function rememberGame(id, game) {
  /** @type {(entry: [string, OwnGame]) => string} */
  const line = ([id, { token, date, seed, left }]) =>
    [id, token, date, seed, left].join(" ").trimEnd();
  const lines = [...ownGames().set(id, game)].map(line);
  remember("localStorage", "games", lines.slice(-MOST_GAMES).join("\n"));
  remember("sessionStorage", "game", line([id, game]));
}

/** @returns {string} The id of the game last played in this tab, or nothing. */
export function lastGame() {
  return recall("sessionStorage", "game").split(" ")[0];
}
