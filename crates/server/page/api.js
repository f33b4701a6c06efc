/** The server, and the shapes of what it sends. */

/** @typedef {[row: number, column: number]} Cell */
/** @typedef {{width: number, height: number, wrap: boolean, walls: Cell[], level: string | null}} Board */
/** @typedef {{turn: number, score: number, status: string, cause?: string, crash?: Cell, food: Cell | null}} Standing */
/** @typedef {Standing & {head: Cell, length: number}} Tick */
/** @typedef {Board & Standing & {body: Cell[]}} Position */
/** @typedef {Position & {id: string, player: string | null, speed: string | null, seed?: number, ending?: string}} Game */
/**
 * @typedef {object} Options
 * @property {[number, number][]} sizes
 * @property {{name: string}[]} speeds
 * @property {string[]} levels
 * @property {string[]} difficulties
 * @property {string[]} algorithms
 * @property {string[]} agents
 */
/**
 * @typedef {object} View
 * @property {(options: Options) => void} start Called once.
 * @property {(link: URLSearchParams) => unknown} open
 * @property {() => void} [close]
 */

export const CONNECTION_LOST = "The connection to the server is lost.";

/**
 * A GET, or a POST if there is a body. A failure throws an error that names the cause.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, body && post).catch(() => {
    throw new Error(CONNECTION_LOST);
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.detail, { cause: reply });
  return reply;
}

/**
 * The fields that have a value, as a query string.
 * @param {Record<string, string | number | boolean | null | undefined>} fields
 * @returns {string}
 */
export function query(fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

/**
 * Opens a WebSocket that speaks JSON. Neither callback is called after `close`.
 * @param {string} path
 * @param {(message: any) => void} onMessage
 * @param {() => void} onLost
 * @returns {{send: (message: object) => void, close: () => void}}
 */
export function connect(path, onMessage, onLost) {
  const socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
  /** @type {string[]} */
  const waiting = [];
  socket.onopen = () => waiting.splice(0).forEach((text) => socket.send(text));
  socket.onmessage = (event) => onMessage(JSON.parse(event.data));
  socket.onclose = onLost;
  return {
    send(message) {
      if (socket.readyState === WebSocket.CONNECTING) waiting.push(JSON.stringify(message));
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.onmessage = socket.onclose = null;
      // Closing before it has opened would log an error.
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    },
  };
}
