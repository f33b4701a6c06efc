/** Shapes on a canvas on which a cell is one unit, with its centre at (column, row). */

/** @import { Cell } from "./api.js" */

/**
 * @param {Cell} from
 * @param {Cell} to Its neighbour, which may be across a wrapped edge.
 * @returns {Cell} The step between them.
 */
export function stepBetween(from, to) {
  /** @type {(gap: number) => number} */
  const unwrapped = (gap) => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap);
  return [unwrapped(to[0] - from[0]), unwrapped(to[1] - from[1])];
}

/**
 * @param {Cell} cell
 * @param {Cell} step
 * @param {number} times
 * @returns {Cell}
 */
export function moved(cell, step, times) {
  return [cell[0] + step[0] * times, cell[1] + step[1] * times];
}

/**
 * @param {Cell[]} path
 * @param {number} distance
 * @returns {Cell[]} The point that far along. While it crosses a wrapped edge, it is on both sides.
 */
export function pointsAlong(path, distance) {
  const index = Math.min(Math.floor(distance), path.length - 1);
  const [from, to = from] = path.slice(index, index + 2);
  const step = stepBetween(from, to);
  const part = distance - index;
  const isWrapped = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) > 1;
  return [moved(from, step, part), ...(isWrapped ? [moved(to, step, part - 1)] : [])];
}

export class Brush {
  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
  }

  /**
   * @param {Cell} centre
   * @param {string} colour
   * @param {number} radius
   */
  dot([row, column], colour, radius) {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.arc(column, row, Math.max(0, radius), 0, 2 * Math.PI);
    this.context.fill();
  }

  /**
   * @param {Cell} centre
   * @param {string} colour
   * @param {number} across The radius from side to side, before it is turned.
   * @param {number} down
   * @param {number} turn In radians.
   */
  oval([row, column], colour, across, down, turn) {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.ellipse(column, row, across, down, turn, 0, 2 * Math.PI);
    this.context.fill();
  }

  /**
   * @param {Cell} from
   * @param {Cell} to
   * @param {string} colour
   * @param {number} width
   */
  stroke(from, to, colour, width) {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.beginPath();
    context.moveTo(from[1], from[0]);
    context.lineTo(to[1], to[0]);
    context.stroke();
  }

  /**
   * A ring that spreads and fades.
   * @param {Cell} centre
   * @param {string} colour
   * @param {number} progress From 0 to 1.
   */
  ripple([row, column], colour, progress) {
    const { context } = this;
    context.globalAlpha = 1 - progress;
    context.strokeStyle = colour;
    context.lineWidth = 0.16;
    context.beginPath();
    context.arc(column, row, 0.4 + progress, 0, 2 * Math.PI);
    context.stroke();
    context.globalAlpha = 1;
  }

  /**
   * A line along part of a path. It runs off a wrapped edge, and comes back at the other.
   * @param {Cell[]} path
   * @param {string} colour
   * @param {number} width
   * @param {number} start How far along it starts.
   * @param {number} end
   */
  line(path, colour, width, start = 0, end = path.length - 1) {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.beginPath();
    for (let index = Math.floor(start); index < Math.min(end, path.length - 1); index++) {
      const [from, to] = [path[index], path[index + 1]];
      const step = stepBetween(from, to);
      const beforeTo = moved(to, step, -1);
      const isWrapped = beforeTo[0] !== from[0] || beforeTo[1] !== from[1];
      for (const origin of isWrapped ? [from, beforeTo] : [from]) {
        const [firstRow, firstColumn] = moved(origin, step, Math.max(0, start - index));
        const [lastRow, lastColumn] = moved(origin, step, Math.min(1, end - index));
        if (origin !== from || index <= start) context.moveTo(firstColumn, firstRow);
        context.lineTo(lastColumn, lastRow);
      }
    }
    context.stroke();
  }
}
