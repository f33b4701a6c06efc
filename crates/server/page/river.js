/** Draws the Frog view. */

import { classes, enable, find, make, setText, show } from "./dom.js";

/** @import { State } from "./frog.js" */

const river = find("frog-river", HTMLElement);

/**
 * @param {State | undefined} state
 * @param {(stone: number) => void} onJump
 */
export function drawRiver(state, onJump) {
  show("frog-game", state !== undefined);
  if (!state) return;
  const { nums, frog, record, par, seed } = state.puzzle;
  const stones = nums.map((_, stone) => stoneButton(state, stone, onJump));
  const hadFocus = river.contains(document.activeElement);
  river.style.setProperty("--stones", String(nums.length));
  river.replaceChildren(...stones);
  enable("frog-undo", frog.position > 0);
  enable("frog-restart", frog.position > 0);
  if (hadFocus) {
    const next =
      stones[frog.in_reach[0]] ?? find(frog.best_route ? "frog-new" : "frog-undo", HTMLElement);
    next.focus({ preventScroll: true });
  }
  const advice = frog.hint
    ? `Hint: jump +${frog.hint - frog.position}.`
    : "There is no way on from here. Undo.";
  setText("frog-caption", isHinted(state) ? advice : frog.caption);
  setText("frog-jumps", routeOf(state).length);
  setText("frog-par", par);
  setText("frog-hints", record.hinted.length);
  setText("frog-standing", state.standing);
  show("frog-standing", state.standing !== "");
  setText("frog-seed", String(seed));
  find("frog-difficulty", HTMLSelectElement).value = state.puzzle.difficulty;
}

/** Scrolls to the frog, and lets it hop. */
export function showLanding() {
  const stone = river.querySelector(".frog");
  stone?.classList.add("landed");
  stone?.scrollIntoView({ block: "nearest" });
}

/** @type {(state: State) => number[]} */
const routeOf = ({ puzzle: { record } }) =>
  record.route ? record.route.split(",").map(Number) : [];

/** @type {(state: State) => boolean} */
const isHinted = ({ puzzle: { record, frog } }) => record.hinted.includes(frog.position);

/**
 * @param {State} state
 * @param {number} stone
 * @param {(stone: number) => void} onJump
 * @returns {HTMLButtonElement}
 */
function stoneButton(state, stone, onJump) {
  const { nums, frog } = state.puzzle;
  const isBank = stone === nums.length - 1;
  const isInReach = frog.in_reach.includes(stone);
  const best = frog.best_route?.includes(stone);
  const className = classes({
    stone: true,
    bank: isBank,
    trap: nums[stone] === 0 && !isBank,
    frog: stone === frog.position,
    visited: stone < frog.position && [0, ...routeOf(state)].includes(stone),
    hinted: isHinted(state) && stone === frog.hint,
    best,
  });
  const onclick = () => onJump(stone);
  const note = make("small", {}, isInReach ? `+${stone - frog.position}` : best ? "best" : "");
  const face = isBank ? "⚑" : String(nums[stone]);
  const button = make("button", { className, onclick, disabled: !isInReach }, face, note);
  const name = isBank ? "The far bank" : `Stone ${stone}, longest jump ${nums[stone]}`;
  button.setAttribute("aria-label", stone === frog.position ? `${name}, the frog is here` : name);
  return button;
}
