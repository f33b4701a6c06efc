/** The game and the river of the day, and how this browser has done at them. */

import { query, request } from "./api.js";
import { recall, remember } from "./memory.js";

/** @import { Schemas } from "./api.js" */
/** @typedef {Schemas["Daily"]} Daily */

/**
 * @param {AbortSignal} signal
 * @param {string} [date] Today, if left out.
 * @returns {Promise<Daily>}
 */
export function fetchDaily(signal, date) {
  return request(signal, `v1/daily?${query({ date })}`);
}

/**
 * @param {string} name
 * @returns {any} Nothing, if what is stored is not JSON.
 */
function recallJson(name) {
  try {
    return JSON.parse(recall("localStorage", name));
  } catch {
    return undefined;
  }
}

/**
 * Adds any `result` to this browser's streak, and says how that stands.
 * @param {AbortSignal} signal
 * @param {"board" | "river"} kind
 * @param {string} date
 * @param {{score?: number, crossing?: Schemas["Attempt"] | null}} [result]
 * @returns {Promise<string>}
 */
export async function dailyStanding(signal, kind, date, result) {
  const before = recallJson(`daily-${kind}`);
  const body = { date, stored: before?.best ? before : undefined, ...result };
  /** @type {Schemas["StreakReply"]} */
  const { stored, days, best } = await request(signal, "v1/daily/streak", body);
  if (result) remember("localStorage", `daily-${kind}`, JSON.stringify(stored));
  const today = best ? `Your best: ${best}.` : "Not finished yet.";
  const streak = days > 0 ? ` Streak: ${days} ${days === 1 ? "day" : "days"}.` : "";
  return `The ${kind} of ${date}. ${today}${streak}`;
}

/**
 * What this browser has done on a day's river.
 * @typedef {object} RiverProgress
 * @property {string} date
 * @property {number[]} hinted The stones from which it has been given a hint.
 * @property {string[]} routes Those that it has jumped itself, and not opened from an address.
 * @property {number} [seed]
 * @property {string} [route] The one that it last stood at.
 * @property {number} [undos]
 * @property {number} [restarts]
 */

const RIVERS_KEPT = 30;

/** @returns {RiverProgress[]} */
export function allRiverProgress() {
  // One day's alone may be stored without a list.
  return [recallJson("daily-river-progress") ?? []].flat();
}

/**
 * @param {string} date
 * @returns {RiverProgress}
 */
export function riverProgress(date) {
  return allRiverProgress().find((one) => one.date === date) ?? { date, hinted: [], routes: [] };
}

/** @param {RiverProgress} progress */
export function keepRiverProgress(progress) {
  const others = allRiverProgress().filter(({ date }) => date !== progress.date);
  const rivers = [...others, progress].slice(-RIVERS_KEPT);
  remember("localStorage", "daily-river-progress", JSON.stringify(rivers));
}
