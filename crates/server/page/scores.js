/** The leaderboard. */

import { query, request } from "./api.js";
import { find, make, onClick, show } from "./dom.js";

/** @typedef {{id: string, player: string | null, score: number, turn: number, status: string, ended: string}} Entry */
/** @typedef {{name: string, width: number, height: number, scores: Entry[], next_offset: number | null}} Table */

const select = find("scores-table", HTMLSelectElement);
/** @type {Table[]} */
let tables = [];

export function start() {
  select.addEventListener("change", draw);
  onClick("scores-more", async () => {
    const table = tables[select.selectedIndex];
    const { width, height, next_offset: offset } = table;
    /** @type {{tables: Table[]}} */
    const page = await request(`v1/scores?${query({ width, height, offset })}`);
    const more = page.tables.find(({ name }) => name === table.name);
    if (offset !== table.next_offset) return;
    table.scores.push(...(more?.scores ?? []));
    table.next_offset = more?.next_offset ?? null;
    draw();
  });
}

export async function open() {
  ({ tables } = await request("v1/scores"));
  select.replaceChildren(...tables.map(({ name }) => new Option(name)));
  show("scores-empty", tables.length === 0);
  show("scores-card", tables.length > 0);
  if (tables.length > 0) draw();
}

function draw() {
  const { scores, next_offset: next } = tables[select.selectedIndex];
  const rows = scores.map(({ id, player, score, turn, status, ended }, index) => {
    const replay = make("a", { href: `#explain?game=${id}` }, "Replay");
    const result = status === "won" ? `${score}, won` : String(score);
    const cells = [
      String(index + 1),
      player ?? "no name",
      result,
      turn.toLocaleString("en"),
      ended.slice(0, 10),
      replay,
    ];
    return make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));
  });
  find("scores-rows", HTMLElement).replaceChildren(...rows);
  show("scores-more", next !== null);
}
