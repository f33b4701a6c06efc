/** The game and the river of the day, and how this browser has done at them. */

import { request } from "./api.js";
import { recall, remember } from "./memory.js";

/** @typedef {{date: string, previous: string, seed: number, width: number, height: number, wrap: boolean, level: string | null, speed: string, difficulty: string}} Daily */
/** @typedef {"board" | "river"} Kind */
/** @typedef {{rank: number, text: string}} Result The highest `rank` is the best. */
/** @typedef {{date: string, streak: number, best: Result}} Tally */

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Daily>}
 */
export function fetchDaily(signal) {
  return request(signal, "v1/daily");
}

/**
 * @param {Kind} kind
 * @returns {Tally | undefined} That of the last day that was finished.
 */
function lastTally(kind) {
  try {
    const tally = JSON.parse(recall("localStorage", `daily-${kind}`));
    return tally.best ? tally : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Kind} kind
 * @param {Daily} daily
 * @returns {Tally | undefined} Unless its streak has been broken.
 */
function tallyOf(kind, { date, previous }) {
  const tally = lastTally(kind);
  return tally && [date, previous].includes(tally.date) ? tally : undefined;
}

/**
 * @param {Kind} kind
 * @param {Daily} daily
 * @param {Result} result
 */
export function noteDaily(kind, daily, result) {
  // Yesterday's game was finished after today's.
  if (Date.parse(lastTally(kind)?.date ?? "") === Date.parse(daily.date) + DAY_MS) return;
  const before = tallyOf(kind, daily);
  const isAgain = before?.date === daily.date;
  if (isAgain && before.best.rank >= result.rank) return;
  const streak = (before?.streak ?? 0) + (isAgain ? 0 : 1);
  const tally = { date: daily.date, streak, best: result };
  remember("localStorage", `daily-${kind}`, JSON.stringify(tally));
}

/**
 * @param {Kind} kind
 * @param {Daily} daily
 * @returns {string}
 */
export function dailyStanding(kind, daily) {
  const tally = tallyOf(kind, daily);
  const best = tally?.date === daily.date ? `Your best: ${tally.best.text}.` : "Not finished yet.";
  const streak = tally ? ` Streak: ${tally.streak} ${tally.streak === 1 ? "day" : "days"}.` : "";
  return `The ${kind} of ${daily.date}. ${best}${streak}`;
}
