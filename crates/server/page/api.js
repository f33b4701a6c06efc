/** The server, and the shapes of what it sends. */

/** @typedef {import("openapi").components["schemas"]} Schemas The lint writes these from the OpenAPI document. */
/** @typedef {Schemas["Cell"]} Cell */
/** @typedef {Schemas["Board"]} Board */
/** @typedef {Schemas["Tick"]} Tick */
/** @typedef {Schemas["Position"]} Position */
/** @typedef {Schemas["GameState"]} Game */
/** @typedef {Schemas["Options"]} Options */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Fields */

const TIMEOUT_MS = 10_000;
export const CONNECTION_LOST = "The connection to the server is lost.";

/** A request that is wrong in itself, so that sending it again would not help. */
export class Refusal extends Error {}

/** The server could not be reached. */
export class Unreachable extends Error {}

/**
 * A GET, or a POST if there is a body. A failure throws an error that names the cause.
 * @param {AbortSignal | undefined} signal
 * @param {string} path
 * @param {object} [body]
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export async function request(signal, path, body, token) {
  const headers = new Headers({ "content-type": "application/json" });
  // A proxy that asks for a password needs the Authorization header for itself.
  if (token) headers.set("snake-token", token);
  // A change to a game goes through even if the visitor leaves the page.
  const keepalive = token !== undefined;
  const post = body ? { method: "POST", headers, body: JSON.stringify(body), keepalive } : {};
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, TIMEOUT_MS);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", end);
  const response = await fetch(path, { signal: ending.signal, ...post }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  clearTimeout(timer);
  signal?.removeEventListener("abort", end);
  signal?.throwIfAborted();
  if (ending.signal.aborted) throw new Unreachable("The server is taking too long to answer.");
  if (!response || (response.ok && !reply)) throw new Unreachable(CONNECTION_LOST);
  if (!response.ok) throw failure(response.status, reply?.detail);
  return reply;
}

/**
 * @param {number} status
 * @param {string | undefined} detail A proxy's own error page has none.
 * @returns {Error}
 */
export function failure(status, detail) {
  const cause = detail ?? `the server answered with status ${status}`;
  const sentence = cause[0].toUpperCase() + cause.slice(1) + (/[.?!]$/.test(cause) ? "" : ".");
  if (status < 500) return new Refusal(sentence);
  // A server that is stopping says 503, and is worth waiting for as one that has stopped is.
  return detail === undefined || status === 503 ? new Unreachable(sentence) : new Error(sentence);
}

/**
 * @param {string} id
 * @returns {string}
 */
export function gamePath(id) {
  // A browser would drop dots from the path, and so ask another route.
  return `v1/games/${encodeURIComponent(id.replace(/^\.*$/, "-"))}`;
}

/**
 * The fields that have a value, as a query string.
 * @param {Fields} fields
 * @returns {string}
 */
export function query(fields) {
  const given = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== null && value !== undefined) given.set(name, String(value));
  }
  return given.toString();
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
  socket.onopen = () => {
    for (const text of waiting.splice(0)) socket.send(text);
  };
  socket.onmessage = (event) => onMessage(JSON.parse(event.data));
  socket.onclose = onLost;
  return {
    send(message) {
      if (socket.readyState === WebSocket.CONNECTING) waiting.push(JSON.stringify(message));
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
