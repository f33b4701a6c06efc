/** Draws one step of a Jump Game II trace. */

import { clamp } from "./board.js";
import { classes, make } from "./dom.js";

/** @typedef {[first: number, end: number]} Span */
/** @typedef {{caption: string, cell: number, window: Span, farthest: number, work: number, noted: Span, note: string}} Step */
/** @typedef {{nums: number[], window_name: string, note_name: string, work_unit: string, origin: number, steps: Step[]}} Trace */

/**
 * @param {HTMLElement} place
 * @param {Trace} trace
 * @param {number} position The number of steps taken.
 * @param {number[] | undefined} route Marked at the last step.
 */
export function drawCells(place, trace, position, route) {
  const { nums, steps } = trace;
  const step = steps[position - 1];
  const isLast = position === steps.length;
  /** @type {string[]} */
  const notes = nums.map((_, cell) => (cell === trace.origin ? "0" : "·"));
  for (const { note, noted } of steps.slice(0, position)) notes.fill(note, ...noted);
  const digits = String(
    nums.reduce((largest, length) => Math.max(largest, length), nums.length),
  ).length;
  const count = clamp(
    Math.floor((place.clientWidth - 70) / Math.max(46, 11 * digits + 18)),
    1,
    nums.length,
  );
  const first = clamp((step?.cell ?? 0) - Math.floor(count / 3), 0, nums.length - count);
  const shown = Array.from({ length: count }, (_, index) => first + index);
  /** @type {(label: string, text: (cell: number) => string | number, className?: (cell: number) => string) => HTMLElement} */
  const row = (label, text, className = () => "") =>
    make(
      "tr",
      {},
      make("th", {}, label),
      ...shown.map((cell) => make("td", { className: className(cell) }, String(text(cell)))),
    );
  /** @type {(cell: number) => string} */
  const look = (cell) =>
    classes({
      cell: true,
      window: cell >= step?.window[0] && cell < step?.window[1],
      current: !isLast && cell === step?.cell,
      route: isLast && route?.includes(cell),
    });
  /** @type {(cell: number) => string} */
  const marks = (cell) =>
    isLast ? "" : `${cell === step?.cell ? "▲" : ""}${cell === step?.farthest ? "⚑" : ""}`;
  const key = isLast
    ? route
      ? "Filled: a shortest route."
      : ""
    : `Shaded: the ${trace.window_name}. ▲ in hand, ⚑ farthest reach.`;
  place.replaceChildren(
    make(
      "table",
      {},
      row("index", (cell) => cell),
      row("nums", (cell) => nums[cell], look),
      row(trace.note_name, (cell) => notes[cell]),
      row("\u00a0", marks),
    ),
    make(
      "p",
      { className: "help" },
      `${key} Work: ${(step?.work ?? 0).toLocaleString("en")} ${trace.work_unit}.`,
    ),
  );
}
