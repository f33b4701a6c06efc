/** The leaderboard. */

import { addressOf, advance, choiceIn, keep, numberIn } from "./address.js";
import { Refusal, gamePath, query, request } from "./api.js";
import { field, find, make, onClick, setText, show } from "./dom.js";
import { tableOf } from "./games.js";
import { lastGame, ownGames } from "./memory.js";
import { Task } from "./task.js";

/** @typedef {import("./api.js").Schemas["Entry"]} Entry */
/** @typedef {import("./api.js").Schemas["ScoreTable"]} Table */
/** @typedef {{kind?: string, player: string, isOnlyMine: boolean}} Filter */
/** @typedef {{entry: Entry, place: number}} Row */
/**
 * @typedef {object} State
 * @property {Table[]} tables
 * @property {Table} [table] With its best scores, as far down as they have been fetched.
 * @property {Filter} filter
 * @property {number} rows How many of those that pass the filter to show.
 */

export const TITLE = "Scores";
export const FALLBACK_LINK_TEXT = "See all the scores";
const ROWS = 20;
const MOST_A_REQUEST = 100;
const MOST_ROWS = 10_000;
const MOST_TABLES = 1000;

const form = find("scores-filter", HTMLFormElement);
const fetching = new Task({ resumes: true });
/** @type {State | undefined} */
let state;
let isChoosing = false;

export function start() {
  field(form, "table").addEventListener("change", choose);
  field(form, "kind").addEventListener("change", choose);
  field(form, "player").addEventListener("input", filterRows);
  field(form, "mine").addEventListener("change", filterRows);
  onClick("scores-more", showMore);
  find("scores-rows", HTMLElement).addEventListener("click", () =>
    history.replaceState({ scrollY }, ""),
  );
}

/**
 * @param {URLSearchParams} link
 * @param {AbortSignal} signal
 */
export async function open(link, signal) {
  const kind = choiceIn(link, "kind", ["live", "bot"]);
  const filter = { kind, player: link.get("player") ?? "", isOnlyMine: link.has("mine") };
  const rows = numberIn(link, "rows", 1, MOST_ROWS) ?? ROWS;
  const id = numberIn(link, "table") ?? (kind ? undefined : await lastPlayedTable(signal));
  state = await fetchScores(filter, id, rows, signal);
  keep(address(state));
  draw();
  scrollTo(0, history.state?.scrollY ?? 0);
}

export function close() {
  fetching.cancel();
  isChoosing = false;
  state = undefined;
  draw();
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<number | undefined>} The one that this tab's last game counts for.
 */
async function lastPlayedTable(signal) {
  if (!lastGame()) return undefined;
  const game = await request(signal, gamePath(lastGame())).catch(() => undefined);
  return game && (await tableOf(game, signal))?.id;
}

/**
 * @param {Filter} filter
 * @param {number | undefined} id The table, or else the one that anyone last played on.
 * @param {number} rows
 * @param {AbortSignal} signal
 * @returns {Promise<State>}
 */
async function fetchScores(filter, id, rows, signal) {
  /** @type {Table[]} */
  const tables = [];
  let after;
  do {
    const fields = query({ kind: filter.kind, limit: 0, tables_after: after });
    const page = await request(signal, `v1/scores?${fields}`);
    tables.push(...page.tables);
    after = page.next_tables_after;
  } while (after !== undefined && tables.length < MOST_TABLES);
  const isLeftOut = filter.kind && !tables.some((table) => table.id === id);
  const chosen = id === undefined || isLeftOut ? tables[0]?.id : id;
  /** @type {State} */
  const found = { tables, filter, rows };
  if (chosen !== undefined) found.table = await fetchPage(chosen, [], signal);
  await fetchEnough(found, signal);
  return found;
}

/**
 * @param {number} id
 * @param {Entry[]} held The rows that are here already.
 * @param {AbortSignal} signal
 * @returns {Promise<Table>}
 */
async function fetchPage(id, held, signal) {
  const fields = query({ table: id, limit: MOST_A_REQUEST, after: held.at(-1)?.id });
  /** @type {{tables: Table[]}} */
  const { tables } = await request(signal, `v1/scores?${fields}`);
  if (tables.length === 0) throw new Refusal("There is no such table of scores here.");
  return { ...tables[0], scores: [...held, ...tables[0].scores] };
}

/**
 * Goes down the table until it has one row more than it shows, which tells that there are more.
 * @param {State} now
 * @param {AbortSignal} signal
 */
async function fetchEnough(now, signal) {
  while (now.table && isSearching(now)) {
    now.table = await fetchPage(now.table.id, now.table.scores, signal);
    if (now === state) draw();
  }
}

/**
 * @param {State} now
 * @returns {boolean}
 */
function isSearching(now) {
  const canGoOn = now.table?.next_after && now.table.scores.length < MOST_ROWS;
  return Boolean(canGoOn) && passingRows(now).length <= now.rows;
}

/**
 * @param {State} state
 * @returns {Row[]}
 */
function passingRows({ table, filter }) {
  const own = ownGames();
  const wanted = filter.player.trim().toLowerCase();
  const rows = (table?.scores ?? []).map((entry, index) => ({ entry, place: index + 1 }));
  return rows.filter(({ entry: { id, player } }) => {
    return (player ?? "").toLowerCase().includes(wanted) && (own.has(id) || !filter.isOnlyMine);
  });
}

/** Fetches what the whole form shows, so that no choice undoes one that is still on its way. */
async function choose() {
  if (!state) return;
  const filter = filterInForm();
  const id = Number(field(form, "table").value) || undefined;
  isChoosing = true;
  const outcome = await fetching.run(async (signal) => {
    state = await fetchScores(filter, id, ROWS, signal);
    advance(address(state));
    draw();
  });
  if (outcome !== "cancelled") isChoosing = false;
  if (outcome === "failed") draw();
}

function showMore() {
  if (state) change({ rows: Math.min(state.rows + ROWS, MOST_ROWS) });
}

function filterRows() {
  if (isChoosing) choose();
  else change({ filter: filterInForm(), rows: ROWS });
}

/** @returns {State["filter"]} */
function filterInForm() {
  const [player, isOnlyMine] = [field(form, "player").value, field(form, "mine").checked];
  return { kind: field(form, "kind").value || undefined, player, isOnlyMine };
}

/** @param {Partial<State>} changes */
function change(changes) {
  if (!state) return;
  const now = Object.assign(state, changes);
  keep(address(now));
  draw();
  fetching.run((signal) => fetchEnough(now, signal));
}

/**
 * @param {State} state
 * @returns {string}
 */
function address({ table, filter, rows }) {
  const mine = filter.isOnlyMine ? 1 : undefined;
  return addressOf("scores", {
    table: table?.id,
    rows: rows > ROWS ? rows : undefined,
    kind: filter.kind,
    player: filter.player || undefined,
    mine,
  });
}

function draw() {
  const isEmpty = state !== undefined && !state.table && !state.filter.kind;
  show("scores-empty", isEmpty);
  show("scores-card", state !== undefined && !isEmpty);
  if (!state) return;
  const { tables, table, filter } = state;
  const listed = !table || tables.some(({ id }) => id === table.id) ? tables : [table, ...tables];
  const choices = listed.map(({ id, name }) => {
    const isTwin = listed.some((other) => other.name === name && other.id !== id);
    return new Option(isTwin ? `${name} (table ${id})` : name, String(id));
  });
  field(form, "table").replaceChildren(...choices);
  field(form, "table").value = String(table?.id);
  field(form, "kind").value = filter.kind ?? "";
  if (field(form, "player").value !== filter.player) field(form, "player").value = filter.player;
  field(form, "mine").checked = filter.isOnlyMine;

  const own = ownGames();
  const passing = passingRows(state);
  const rows = passing.slice(0, state.rows).map((shown) => row(shown, own.has(shown.entry.id)));
  find("scores-rows", HTMLElement).replaceChildren(...rows);
  show("scores-more", passing.length > state.rows);
  setText("scores-count", countFor(state, passing.length));
}

/**
 * @param {State} state
 * @param {number} passing
 * @returns {string}
 */
function countFor(state, passing) {
  const { table, filter, rows } = state;
  if (!table) return `No ${filter.kind === "bot" ? "bot" : "person"} has finished a game yet.`;
  const isFiltered = filter.isOnlyMine || filter.player.trim() !== "";
  if (!isFiltered || passing > rows) return "";
  if (isSearching(state)) return "Searching…";
  const among = `${table.next_after ? "the best " : ""}${table.scores.length.toLocaleString("en")}`;
  return `${passing} of ${among} games on this board ${passing === 1 ? "matches" : "match"}.`;
}

/**
 * @param {Row} row
 * @param {boolean} isMine
 * @returns {HTMLElement}
 */
function row({ entry: { id, player, score, turn, status, ended }, place }, isMine) {
  const cells = [
    [String(place)],
    [make("bdi", {}, player ?? "no name"), isMine ? make("small", {}, " (you)") : ""],
    [score.toLocaleString("en"), status === "won" ? ", won" : ""],
    [turn.toLocaleString("en")],
    [new Date(ended).toLocaleDateString(undefined, { dateStyle: "medium" })],
    [make("a", { href: addressOf("explain", { game: id }) }, "Replay")],
  ];
  return make(
    "tr",
    { className: isMine ? "mine" : "" },
    ...cells.map((cell) => make("td", {}, ...cell)),
  );
}
