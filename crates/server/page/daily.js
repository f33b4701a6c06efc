/**
 * The game and the river of the day, and how this browser has done at them.
 *
 * The server works out each change, and only then is it stored. Tabs share what is stored, so a
 * change is dropped and worked out again if another tab has made one meanwhile.
 */

import { query, request } from "./api.js";
import { recall, remember } from "./memory.js";

/** @import { Schemas } from "./api.js" */
/** @typedef {Schemas["Daily"]} Daily */
/** @typedef {Schemas["CrossingRecord"]} CrossingRecord */
/** @typedef {"board" | "river"} Kind */
/** @typedef {{date: string, score?: number, crossing?: Schemas["Attempt"]}} Result */

const RIVERS_KEPT = 30;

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
 * @param {string} name
 * @param {unknown} value
 */
function rememberJson(name, value) {
  remember("localStorage", name, JSON.stringify(value));
}

/**
 * @param {Kind} kind
 * @returns {Schemas["Streak"] | undefined}
 */
function streakOf(kind) {
  const stored = recallJson(`daily-${kind}`);
  return stored?.best ? stored : undefined;
}

/**
 * @param {Kind} kind
 * @returns {Result[]} Those that are not in the streak yet.
 */
function waitingResults(kind) {
  return recallJson(`daily-${kind}-results`) ?? [];
}

/**
 * Stores it at once, so that it counts even if the connection is lost or the page is left.
 * @param {Kind} kind
 * @param {Result} result
 */
export function finishDaily(kind, result) {
  rememberJson(`daily-${kind}-results`, [...otherResults(kind, result), result]);
}

/**
 * @param {Kind} kind
 * @param {Result} result
 * @returns {Result[]}
 */
function otherResults(kind, result) {
  return waitingResults(kind).filter((other) => !isSame(other, result));
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {AbortSignal} signal
 * @param {Kind} kind
 */
async function addResultsToStreak(signal, kind) {
  while (waitingResults(kind).length > 0) {
    const [result] = waitingResults(kind);
    const before = streakOf(kind);
    /** @type {Schemas["StreakReply"]} */
    const { stored } = await request(signal, "v1/daily/streak", { ...result, stored: before });
    if (!isSame(streakOf(kind), before)) continue;
    rememberJson(`daily-${kind}`, stored);
    rememberJson(`daily-${kind}-results`, otherResults(kind, result));
  }
}

/**
 * @param {AbortSignal} signal
 * @param {Kind} kind
 * @param {string} date
 * @returns {Promise<string>} The best result of that date, and the streak as it stands today.
 */
export async function dailyStanding(signal, kind, date) {
  await addResultsToStreak(signal, kind);
  /** @type {Schemas["StreakReply"]} */
  const reply = await request(signal, "v1/daily/streak", { date, stored: streakOf(kind) });
  const { best, days_today: days } = reply;
  const result = best ? `Your best: ${best}.` : "Not finished yet.";
  const streak = days > 0 ? ` Streak: ${days} ${days === 1 ? "day" : "days"}.` : "";
  return `The ${kind} of ${date}. ${result}${streak}`;
}

/** @returns {(CrossingRecord & {date: string})[]} */
function riverRecords() {
  // One day's alone may be stored without a list.
  return [recallJson("daily-river-progress") ?? []].flat();
}

/**
 * @param {string} date
 * @returns {CrossingRecord | undefined} Nothing, until that day's river has been begun.
 */
export function riverRecord(date) {
  return riverRecords().find((record) => record.date === date);
}

/**
 * @param {string} date
 * @param {CrossingRecord} record
 */
export function keepRiverRecord(date, record) {
  const others = riverRecords().filter((other) => other.date !== date);
  rememberJson("daily-river-progress", [...others, { date, ...record }].slice(-RIVERS_KEPT));
}
