/** The apple, the snake's head and a cheer, on a canvas on which a cell is one unit. */

import { moved } from "./brush.js";

/** @import { Cell } from "./api.js" */
/** @import { Brush } from "./brush.js" */
/** @typedef {Record<string, string>} Colours */
/**
 * @typedef {object} Face
 * @property {Cell} facing
 * @property {Cell} looking
 * @property {boolean} isHungry Whether its mouth is open for the food ahead.
 */

const SPARKS = 12;

/**
 * @param {Brush} brush
 * @param {Cell} centre
 * @param {Colours} colours
 * @param {number} size 1 fills the cell.
 */
export function drawApple(brush, [row, column], colours, size) {
  if (size <= 0) return;
  const { context } = brush;
  context.save();
  context.translate(column, row);
  context.scale(size, size);
  brush.stroke([-0.2, 0], [-0.42, -0.05], colours.stem, 0.07);
  brush.oval([0.08, -0.11], colours.food, 0.29, 0.37, -0.2);
  brush.oval([0.08, 0.11], colours.food, 0.29, 0.37, 0.2);
  brush.oval([-0.36, 0.17], colours.leaf, 0.18, 0.085, -0.45);
  brush.oval([-0.03, -0.2], "#fff8", 0.055, 0.11, 0.4);
  context.restore();
}

/**
 * @param {Brush} brush
 * @param {Cell} centre
 * @param {Colours} colours
 * @param {Face} face
 */
export function drawHead(brush, [row, column], colours, { facing, looking, isHungry }) {
  const { context } = brush;
  const angle = Math.atan2(...facing);
  const gaze = Math.atan2(...looking) - angle;
  context.save();
  context.translate(column, row);
  context.rotate(angle);
  // From here on it faces right.
  if (!isHungry) {
    brush.stroke([0, 0.4], [0, 0.62], colours.food, 0.07);
    for (const side of [-1, 1]) brush.stroke([0, 0.62], [0.09 * side, 0.74], colours.food, 0.05);
  }
  brush.oval([0, 0.04], colours.head, 0.48, 0.42, 0);
  if (isHungry) brush.oval([0, 0.33], colours.mouth, 0.14, 0.24, 0);
  for (const side of [-1, 1]) {
    /** @type {Cell} */
    const eye = [0.25 * side, -0.08];
    brush.dot(eye, colours.head, 0.24);
    brush.dot(eye, colours.eye, 0.17);
    brush.dot(moved(eye, [Math.sin(gaze), Math.cos(gaze)], 0.065), colours.pupil, 0.095);
    if (!isHungry) brush.dot([0.1 * side, 0.35], colours.pupil, 0.035);
  }
  context.restore();
}

/**
 * Dots that fly out from a cell, and fade.
 * @param {Brush} brush
 * @param {Cell} centre
 * @param {string} colour
 * @param {number} reach
 * @param {number} progress From 0 to 1.
 */
export function drawSparks(brush, centre, colour, reach, progress) {
  const distance = 0.4 + reach * Math.sqrt(progress);
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (2 * Math.PI * spark) / SPARKS;
    const place = moved(
      centre,
      [Math.sin(angle), Math.cos(angle)],
      distance * (spark % 2 ? 0.7 : 1),
    );
    brush.dot(place, colour, 0.1 * (1 + reach / 2) * (1 - progress));
  }
}

/**
 * Words that rise a little, and fade.
 * @param {Brush} brush
 * @param {Cell} centre
 * @param {{text: string, colour: string, outline: string, height: number}} label
 * @param {number} progress From 0 to 1.
 */
export function drawLabel({ context }, [row, column], { text, colour, outline, height }, progress) {
  // Browsers round a font that is as small as a cell's one unit.
  const PIXELS = 40;
  context.save();
  context.translate(column, row - (height * progress) / 2);
  context.scale(height / PIXELS, height / PIXELS);
  context.globalAlpha = Math.min(1, 3 * (1 - progress));
  context.font = `bold ${PIXELS}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineWidth = PIXELS / 6;
  context.strokeStyle = outline;
  context.fillStyle = colour;
  context.strokeText(text, 0, 0);
  context.fillText(text, 0, 0);
  context.restore();
}
