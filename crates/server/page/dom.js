/** Small helpers for the page. Text only ever goes in as text. */

/**
 * The element with this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`#${id} is not a ${type.name}`);
  return found;
}

/**
 * @param {string} id
 * @param {string | number} text
 */
export function setText(id, text) {
  const shown = text.toLocaleString("en");
  const element = find(id, HTMLElement);
  if (element.textContent !== shown) element.textContent = shown;
}

/**
 * @param {string} id
 * @param {boolean} isShown
 */
export function show(id, isShown) {
  find(id, HTMLElement).hidden = !isShown;
}

/**
 * Runs `action` on a click, and tells the user if it fails.
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  find(id, HTMLElement).addEventListener("click", () => attempt(action));
}

/** @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} choices
 */
export function fill(select, choices) {
  select.replaceChildren(...choices.map((choice) => new Option(choice)));
}

/**
 * The names whose conditions hold, as a class list.
 * @param {Record<string, boolean | undefined>} conditions
 * @returns {string}
 */
export function classes(conditions) {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

let noticeTimer = 0;

/**
 * Shows a message for a few seconds; an empty one clears it.
 * @param {string} message
 */
export function notify(message) {
  setText("notice", message);
  show("notice", message !== "");
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => show("notice", false), 8000);
}

/** @param {string} place What follows the `#`. */
export async function shareLink(place) {
  const link = new URL(`#${place}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify(`Copied ${link}`);
  } catch {
    notify(`Copy this link: ${link}`);
  }
}

/**
 * Calls `action` with each key pressed while `view` shows, unless a control needs that key.
 * @param {string} view
 * @param {(key: string) => boolean} action Returns whether it used the key.
 */
export function onKey(view, action) {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const controls =
      key === " " || key === "enter"
        ? "button, a, input, select, textarea"
        : "input, select, textarea";
    const isTaken = event.target instanceof Element && event.target.matches(controls);
    if (find(view, HTMLElement).hidden || isTaken || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (action(key)) event.preventDefault();
  });
}
