/** The forms that choose a board. */

import { fill } from "./dom.js";

/** @typedef {{width?: number, height?: number, level?: string, wrap: boolean}} BoardChoice */

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @returns {HTMLSelectElement & HTMLInputElement}
 */
export function field(form, name) {
  return /** @type {any} */ (form.elements.namedItem(name));
}

/**
 * @param {HTMLFormElement} form
 * @param {string[]} levels
 */
export function offerLevels(form, levels) {
  fill(field(form, "level"), ["none", ...levels]);
  form.addEventListener("submit", (event) => event.preventDefault());
}

/**
 * The board that the form describes. A level has its own size, so choosing one greys that out.
 * @param {HTMLFormElement} form
 * @returns {BoardChoice}
 */
export function chosenBoard(form) {
  const [size, level] = [field(form, "size"), field(form, "level").value];
  const [width, height] = size.value.split("×").map(Number);
  const wrap = field(form, "wrap")?.checked ?? false;
  size.disabled = level !== "none";
  return size.disabled ? { level, wrap } : { width, height, wrap };
}

/**
 * Sets the form from a link or from what was remembered. Fields that are not given stay.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} given
 */
export function restore(form, given) {
  if (given.has("width") && given.has("height")) {
    const [size, name] = [field(form, "size"), `${given.get("width")}×${given.get("height")}`];
    if (![...size.options].some((option) => option.value === name)) size.append(new Option(name));
    [size.value, field(form, "level").value] = [name, "none"];
  }
  for (const name of ["level", "speed"]) {
    const option = [...field(form, name).options].find(
      (option) => option.value === given.get(name),
    );
    if (option) option.selected = true;
  }
  if (given.has("wrap")) field(form, "wrap").checked = given.get("wrap") === "true";
}

/**
 * Reads a stored value, after setting it if one is given. Browsers may forbid storage, and the
 * page then works without it.
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} name
 * @param {string} [value]
 * @returns {string}
 */
export function stored(place, name, value) {
  try {
    if (value !== undefined) window[place].setItem(name, value);
    return window[place].getItem(name) ?? "";
  } catch {
    return "";
  }
}
