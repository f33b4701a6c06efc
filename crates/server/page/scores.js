/** The leaderboard. */

import { addressOf, advance, choiceIn, keep, numberIn } from "./address.js";
import { Refusal, gamePath, query, request } from "./api.js";
import { enable, field, find, make, onClick, setText, show } from "./dom.js";
import { tableOf } from "./games.js";
import { lastGame, ownGames } from "./memory.js";
import { Task } from "./task.js";

/** @typedef {import("./api.js").Schemas["Entry"]} Entry */
/** @typedef {import("./api.js").Schemas["ScoreTable"]} Table */
/** @typedef {{kind?: string, player: string, isOnlyMine: boolean}} Filter */
/** @typedef {{entry: Entry, place: number, table: Table}} Row */
/** @typedef {number | typeof ALL} Choice A table's id, or all of them. */
/**
 * @typedef {object} State
 * @property {Table[]} tables
 * @property {Choice} [choice]
 * @property {Table[]} chosen With their best scores, as far down as they have been fetched.
 * @property {Filter} filter
 * @property {number} rows How many of those that pass the filter to show.
 */

export const TITLE = "Scores";
export const FALLBACK_LINK_TEXT = "See all the scores";
const ROWS = 20;
const MOST_A_REQUEST = 100;
const MOST_ROWS = 10_000;
const MOST_TABLES = 1000;
const ALL = "all";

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
  const asked = link.get("table") === ALL ? ALL : numberIn(link, "table");
  const choice = asked ?? (kind ? undefined : await lastPlayedTable(signal));
  state = await fetchScores(filter, choice, rows, signal);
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
 * @param {Choice | undefined} choice If there is none, the table that anyone last played on.
 * @param {number} rows
 * @param {AbortSignal} signal
 * @returns {Promise<State>}
 */
async function fetchScores(filter, choice, rows, signal) {
  /** @type {Table[]} */
  const tables = [];
  let after;
  do {
    const fields = query({ kind: filter.kind, limit: 0, tables_after: after });
    const page = await request(signal, `v1/scores?${fields}`);
    tables.push(...page.tables);
    after = page.next_tables_after;
  } while (after !== undefined && tables.length < MOST_TABLES);
  choice ??= tables[0]?.id;
  /** @type {State} */
  const found = { tables, choice, chosen: choice === ALL ? tables : [], filter, rows };
  if (typeof choice === "number") {
    const asked = await fetchPage(choice, [], signal);
    // People and bots have tables of their own, and the board should stay the same.
    const twin = isOfKind(asked, filter) ? undefined : tables.find((it) => isSameBoard(it, asked));
    found.chosen = [twin ?? asked];
    found.choice = found.chosen[0].id;
  }
  await fetchEnough(found, signal);
  return found;
}

/** @type {(table: Table, filter: Filter) => boolean} */
const isOfKind = (table, { kind }) => kind === undefined || table.kind === kind;

/** @type {(one: Table, other: Table) => boolean} */
function isSameBoard(one, other) {
  /** @type {(table: Table) => string} */
  const board = ({ width, height, wrap, level, wall_count }) =>
    query({ width, height, wrap, level, wall_count });
  return board(one) === board(other);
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
 * Goes down the tables until it has one row more than it shows, which tells that there are more.
 * @param {State} now
 * @param {AbortSignal} signal
 */
async function fetchEnough(now, signal) {
  for (let table = tableToSearch(now); table; table = tableToSearch(now)) {
    const longer = await fetchPage(table.id, table.scores, signal);
    now.chosen = now.chosen.map((other) => (other.id === longer.id ? longer : other));
    // A table that stays empty has nothing more to give.
    if (longer.scores.length === 0) break;
    if (now === state) draw();
  }
}

/**
 * @param {State} now
 * @returns {Table | undefined} The next to fetch more of, if more rows are wanted.
 */
function tableToSearch(now) {
  if (passingRows(now).length > now.rows) return undefined;
  // A table is listed without its scores, and none is empty.
  /** @type {(table: Table) => boolean} */
  const canGoOn = ({ scores, next_after }) =>
    scores.length === 0 || (Boolean(next_after) && scores.length < MOST_ROWS);
  return now.chosen.find((table) => isOfKind(table, now.filter) && canGoOn(table));
}

/**
 * @param {State} state
 * @returns {Row[]} Table by table.
 */
function passingRows({ chosen, filter }) {
  const own = ownGames();
  const wanted = filter.player.trim().toLowerCase();
  const rows = chosen
    .filter((table) => isOfKind(table, filter))
    .flatMap((table) => table.scores.map((entry, index) => ({ entry, place: index + 1, table })));
  return rows.filter(({ entry: { id, player } }) => {
    return (player ?? "").toLowerCase().includes(wanted) && (own.has(id) || !filter.isOnlyMine);
  });
}

/** Fetches what the whole form shows, so that no choice undoes one that is still on its way. */
async function choose() {
  if (!state) return;
  const filter = filterInForm();
  const { value } = field(form, "table");
  const choice = value === ALL ? ALL : Number(value) || undefined;
  isChoosing = true;
  const outcome = await fetching.run(async (signal) => {
    state = await fetchScores(filter, choice, ROWS, signal);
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
function address({ choice, filter, rows }) {
  const mine = filter.isOnlyMine ? 1 : undefined;
  return addressOf("scores", {
    table: choice,
    rows: rows > ROWS ? rows : undefined,
    kind: filter.kind,
    player: filter.player || undefined,
    mine,
  });
}

function draw() {
  const isEmpty = state !== undefined && state.chosen.length === 0 && !state.filter.kind;
  show("scores-empty", isEmpty);
  show("scores-card", state !== undefined && !isEmpty);
  if (!state) return;
  const { tables, choice, chosen, filter } = state;
  const listed = [...chosen.filter(({ id }) => !tables.some((it) => it.id === id)), ...tables];
  const choices = listed.map(({ id, name }) => {
    const isTwin = listed.some((other) => other.name === name && other.id !== id);
    return new Option(isTwin ? `${name} (table ${id})` : name, String(id));
  });
  field(form, "table").replaceChildren(...choices, new Option("all boards", ALL));
  field(form, "table").value = String(choice ?? ALL);
  field(form, "kind").value = filter.kind ?? "";
  if (field(form, "player").value !== filter.player) field(form, "player").value = filter.player;
  field(form, "mine").checked = filter.isOnlyMine;

  const own = ownGames();
  const passing = passingRows(state);
  const rows = passing
    .slice(0, state.rows)
    .map((shown) => row(shown, own.has(shown.entry.id), choice === ALL));
  find("scores-rows", HTMLElement).replaceChildren(...rows);
  const hasMore = passing.length > state.rows;
  // If it were hidden while it has the focus, the keyboard would lose its place.
  show("scores-more", hasMore || document.activeElement?.id === "scores-more");
  enable("scores-more", hasMore);
  setText("scores-count", countFor(state, passing.length));
}

/**
 * @param {State} state
 * @param {number} passing
 * @returns {string}
 */
function countFor(state, passing) {
  const { choice, chosen, filter, rows } = state;
  const place = typeof choice === "number" ? " on this board" : "";
  if (!chosen.some((table) => isOfKind(table, filter))) {
    return `No ${filter.kind === "bot" ? "bot" : "person"} has finished a game${place} yet.`;
  }
  const isFiltered = filter.isOnlyMine || filter.player.trim() !== "";
  if (!isFiltered || passing > rows) return "";
  if (tableToSearch(state)) return "Searching…";
  const games = chosen.flatMap((table) => table.scores).length.toLocaleString("en");
  const among = chosen.some((table) => table.next_after) ? `the best ${games}` : games;
  return `${passing} of ${among} games${place} ${passing === 1 ? "matches" : "match"}.`;
}

/**
 * @param {Row} row
 * @param {boolean} isMine
 * @param {boolean} namesBoard
 * @returns {HTMLElement}
 */
function row(
  { entry: { id, player, score, turn, status, ended }, place, table },
  isMine,
  namesBoard,
) {
  const cells = [
    [String(place)],
    [
      make("bdi", {}, player ?? "no name"),
      isMine ? make("small", {}, " (you)") : "",
      namesBoard ? make("small", { className: "board-name" }, table.name) : "",
    ],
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
