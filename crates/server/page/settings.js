/** A player's own settings, which a link never changes. */

import { choiceIn } from "./address.js";
import { query } from "./api.js";
import { boardIn } from "./boards.js";
import { recall, remember } from "./memory.js";

/** @import { Options } from "./api.js" */
/** @typedef {import("./boards.js").BoardChoice & {speed: string}} Settings */

/**
 * @param {URLSearchParams} link
 * @param {Settings} usual
 * @param {Options} options
 * @returns {Settings}
 */
export function settingsIn(link, usual, { levels, speeds }) {
  const names = speeds.map((speed) => speed.name);
  return { ...boardIn(link, usual, levels), speed: choiceIn(link, "speed", names) ?? usual.speed };
}

/**
 * @param {Options} options
 * @returns {Settings}
 */
export function ownSettings(options) {
  const [width, height] = options.sizes[0];
  const usual = { width, height, wrap: false, speed: "normal" };
  try {
    return settingsIn(new URLSearchParams(recall("localStorage", "settings")), usual, options);
  } catch {
    return usual;
  }
}

/**
 * Keeps the one setting that the player changed.
 * @param {string} name The form's field.
 * @param {Settings} chosen
 * @param {Options} options
 */
export function keepSetting(name, { width, height, level, wrap, speed }, options) {
  /** @type {Record<string, Partial<Settings>>} */
  const changes = {
    size: { width, height, level },
    level: { level },
    wrap: { wrap },
    speed: { speed },
  };
  remember("localStorage", "settings", query({ ...ownSettings(options), ...changes[name] }));
}
