/** What the browser remembers. It may forbid storage, and the page then works without it. */

/** Older games are no longer marked as yours. */
const MOST_GAMES = 1000;

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} name
 * @returns {string}
 */
export function recall(place, name) {
  try {
    return window[place].getItem(name) ?? "";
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
  } catch {
    // It is forgotten with the page.
  }
}

/** Those of this page, in case storage is forbidden. @type {Map<string, string>} */
const tokens = new Map();

/** @returns {Map<string, string>} The token of each game started in this browser, by id. */
export function ownGames() {
  const lines = [recall("localStorage", "games"), recall("sessionStorage", "game")].join("\n");
  for (const line of lines.split("\n")) {
    const [id, token] = line.split(" ");
    if (token) tokens.set(id, token);
  }
  return tokens;
}

/**
 * @param {string} id
 * @param {string} token
 */
export function rememberGame(id, token) {
  const lines = [...ownGames().set(id, token)].map((game) => game.join(" "));
  remember("localStorage", "games", lines.slice(-MOST_GAMES).join("\n"));
  remember("sessionStorage", "game", `${id} ${token}`);
}

/** @returns {string} The id of the game last played in this tab, or nothing. */
export function lastGame() {
  return recall("sessionStorage", "game").split(" ")[0];
}
