/** The frog puzzle. The server says what is in reach, and what is best. */

import { query, request } from "./api.js";
import { attempt, classes, fill, find, make, onClick, onKey, setText, shareLink } from "./dom.js";

/** @typedef {{position: number, in_reach: number[], hint: number | null, caption: string, best_route: number[] | null}} Frog */

const river = find("frog-river", HTMLElement);
const difficulty = find("frog-difficulty", HTMLSelectElement);
/** @type {{nums: number[], par: number, seed: number, frog: Frog} | undefined} */
let puzzle;
/** The stones jumped to. @type {number[]} */
let route = [];
/** Each action waits for the one before, so that quick keys all count. */
let queue = Promise.resolve();

/** @param {import("./api.js").Options} options */
export function start({ difficulties }) {
  fill(difficulty, difficulties);
  difficulty.addEventListener("change", newRiver);
  onClick("frog-new", newRiver);
  onClick("frog-undo", undo);
  onClick("frog-hint", hint);
  onClick("frog-share", () =>
    shareLink(`frog?${query({ seed: puzzle?.seed, difficulty: difficulty.value })}`),
  );
  onKey("frog-view", (key) => {
    if (/^[1-9]$/.test(key)) inTurn(() => jump(puzzle?.frog.in_reach[Number(key) - 1]));
    else if (key === "u" || key === "backspace") undo();
    else if (key === "h") hint();
    else if (key === "n") newRiver();
    else return false;
    return true;
  });
}

/** @param {URLSearchParams} link */
export function open(link) {
  if (link.has("seed")) {
    difficulty.selectedIndex = Math.max(
      0,
      [...difficulty.options].findIndex((option) => option.value === link.get("difficulty")),
    );
    inTurn(() => load(Number(link.get("seed")), []));
  } else if (!puzzle) {
    newRiver();
  }
}

/** @param {() => unknown} action */
function inTurn(action) {
  queue = queue.then(() => attempt(action));
}

function newRiver() {
  inTurn(() => load(Math.floor(Math.random() * 1e6), []));
}

function undo() {
  inTurn(() => load(puzzle?.seed, route.slice(0, -1)));
}

function hint() {
  inTurn(() => draw(true));
}

/** @param {number | undefined} stone */
async function jump(stone) {
  if (stone !== undefined && puzzle?.frog.in_reach.includes(stone))
    await load(puzzle.seed, [...route, stone]);
}

/**
 * @param {number | undefined} seed
 * @param {number[]} stones
 */
async function load(seed, stones) {
  puzzle = await request(
    `v1/jump/puzzle?${query({ seed, difficulty: difficulty.value, route: stones.join() })}`,
  );
  route = stones;
  draw(false);
}

/** @param {boolean} withHint */
function draw(withHint) {
  if (!puzzle) return;
  const { nums, par, seed, frog } = puzzle;
  const stones = nums.map((length, stone) => {
    const [isBank, isInReach] = [stone === nums.length - 1, frog.in_reach.includes(stone)];
    const best = frog.best_route?.includes(stone);
    const className = classes({
      stone: true,
      bank: isBank,
      trap: length === 0 && !isBank,
      frog: stone === frog.position,
      visited: stone < frog.position && [0, ...route].includes(stone),
      hinted: withHint && stone === frog.hint,
      best,
    });
    const ariaLabel = `${isBank ? "The far bank" : `Stone ${stone}, longest jump ${length}`}${stone === frog.position ? ", the frog is here" : ""}`;
    const onclick = () => inTurn(() => jump(stone));
    const note = make("small", {}, isInReach ? `+${stone - frog.position}` : best ? "best" : "");
    return make(
      "button",
      { className, ariaLabel, onclick, disabled: !isInReach },
      isBank ? "⚑" : String(length),
      note,
    );
  });
  const hadFocus = river.contains(document.activeElement);
  river.style.setProperty("--stones", String(nums.length));
  river.replaceChildren(...stones);
  if (hadFocus)
    (
      stones[frog.in_reach[0]] ?? find(frog.best_route ? "frog-new" : "frog-undo", HTMLElement)
    ).focus();
  const advice =
    frog.hint === null
      ? "There is no way on from here. Undo."
      : `Hint: jump +${frog.hint - frog.position}.`;
  setText("frog-caption", withHint && !frog.best_route ? advice : frog.caption);
  setText("frog-jumps", route.length);
  setText("frog-par", par);
  setText("frog-seed", String(seed));
}
