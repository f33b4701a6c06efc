/** Draws jumps as arcs. */

/** @typedef {[from: number, to: number]} Leap */

/** Shorter jumps than this many pixels are drawn together. */
const SHORTEST = 1;

/**
 * @param {string} id That of an `svg` with one `path`.
 * @param {Leap[]} leaps
 * @param {(cell: number) => number} middle The pixels from the left of the picture to a cell.
 */
export function drawArcs(id, leaps, middle) {
  const picture = document.getElementById(id);
  const floor = (picture?.clientHeight ?? 0) - 1;
  let path = "";
  let drawnTo = -Infinity;
  for (const [from, to] of leaps) {
    const [start, end] = [middle(from), middle(to)];
    if (end - drawnTo < SHORTEST) continue;
    drawnTo = end;
    // A curve rises half as far as its control point.
    const rise = Math.min(end - start + 10, 2 * (floor - 2));
    path += `M${start} ${floor}Q${(start + end) / 2} ${floor - rise} ${end} ${floor}`;
  }
  picture?.firstElementChild?.setAttribute("d", path);
}
