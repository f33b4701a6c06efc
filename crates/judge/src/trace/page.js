/* global trace */

/**
 * @typedef {{kind: string, id: string, items: Value[], keys: Value[] | null, length: number}} Container
 * @typedef {string | Container} Value
 * @typedef {{name: string, value: Value}} Variable
 * @typedef {[number, number]} Cell
 * @typedef {{function: string, line: number, values: string}} Caller
 * @typedef {{number: number, function: string, line: number, depth: number, moves: number,
 *   variables: Variable[], returned: Value | null, is_yield: boolean, isAnswer: boolean,
 *   callers: Caller[], body?: Cell[] | null}} Stop
 */

/** @type {any} */
// @ts-expect-error The judge writes `trace` above this script.
const data = trace;
/** @type {Stop[]} */
const stops = data.stops;
/** @type {{label: string, text: string}[]} */
const lines = data.lines;
const { heading, state, nums } = data;
/** @type {Record<string, string>} */
const BRACKETS = { list: "[]", tuple: "()", set: "{}", map: "{}", object: "{}" };

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @type {(value: Value) => string[]} Those of every container in it that can change. */
function idsIn(value) {
  if (typeof value === "string") return [];
  return [...(value.kind === "tuple" ? [] : [value.id]), ...value.items.flatMap(idsIn)];
}

/** @type {(value: Value, shared: string[]) => HTMLElement} One that is in several places gets a letter. */
function drawValue(value, shared) {
  if (typeof value === "string") return element("span", value);
  const [opening, closing] = BRACKETS[value.kind];
  const drawn = element("span", opening);
  value.items.forEach((item, index) => {
    drawn.append(index ? ", " : "", value.keys ? `${textOf(value.keys[index])}: ` : "");
    drawn.append(drawValue(item, shared));
  });
  drawn.append(value.length > value.items.length ? " …" : "", closing);
  if (shared.includes(value.id)) {
    drawn.className = "shared";
    drawn.append(element("sup", String.fromCharCode(65 + (shared.indexOf(value.id) % 26))));
  }
  return drawn;
}

/** @type {(value: Value) => string} */
const textOf = (value) => drawValue(value, []).textContent ?? "";

/** @type {(stop: Stop, before?: Stop) => HTMLElement[]} Names for one container share a row. */
function variableRows(stop, before) {
  /** @type {Map<string, Variable[]>} */
  const rows = new Map();
  for (const variable of stop.variables) {
    const { name, value } = variable;
    const key = typeof value === "string" || value.kind === "tuple" ? `alone ${name}` : value.id;
    rows.set(key, [...(rows.get(key) ?? []), variable]);
  }
  const ids = [...rows.values()].flatMap(([first]) => idsIn(first.value));
  const shared = [...new Set(ids.filter((id, index) => ids.indexOf(id) < index))];
  return [...rows.values()].map((same) => {
    const cell = element("td", drawValue(same[0].value, shared));
    const old = before?.variables.find((variable) => variable.name === same[0].name);
    const oldText = old && textOf(old.value);
    if (before && oldText !== textOf(same[0].value)) {
      cell.className = "changed";
      if (oldText) cell.append(" ", element("s", oldText));
    }
    return element("tr", element("th", same.map(({ name }) => name).join(" = ")), cell);
  });
}

/** @type {(at: number) => Stop | undefined} The stop before, in the same call or the one that made it. */
function stopBefore(at) {
  for (let index = at - 1; stops[index]?.number === stops[index + 1].number - 1; index--) {
    if (stops[index].depth <= stops[at].depth) return stops[index];
  }
}

/** @type {(stop: Stop) => HTMLElement[]} */
function stackItems({ callers, depth, function: name }) {
  if (depth === 1) return [];
  const items = [element("li", `In ${name}, ${depth} calls deep`)];
  for (const { function: caller, line, values } of callers) {
    items.push(
      element("li", `from ${caller}, line ${lines[line - 1].label}${values && `: ${values}`}`),
    );
  }
  if (callers.length < depth - 1) items.push(element("li", "…"));
  return items;
}

/** @returns {Set<string>} The names that the code uses as an index into the case's array. */
function indexNames() {
  const whole = nums.slice(0, 20).join();
  const isTheArray = (/** @type {Variable} */ { value }) =>
    typeof value !== "string" && value.items.join() === whole;
  const arrays = new Set(
    stops.flatMap((stop) => stop.variables.filter(isTheArray)).map(({ name }) => name),
  );
  const code = lines.map(({ text }) => text).join("\n");
  const withoutOwner = (/** @type {string} */ name) => name.replace(/^this(\.|->)/, "");
  const isAnArray = (/** @type {string} */ name) =>
    [...arrays].map(withoutOwner).includes(withoutOwner(name));
  const names = new Set();
  for (const [, array, index] of code.matchAll(
    /([\w.]+?)(?:\[|\.at\(|\.get\()\s*([\w.]+)\s*[\])]/g,
  )) {
    if (isAnArray(array)) names.add(index);
  }
  for (const [, index, array] of code.matchAll(
    /(\w+)\s*,\s*\w+\)? in enumerate\(([\w.]+)(?:\[:-1\])?\)/g,
  )) {
    if (isAnArray(array)) names.add(index);
  }
  return names;
}
const indices = nums ? indexNames() : new Set();

/** @type {(label: string, cells: string[], wrong?: number) => HTMLElement} */
function arrayRow(label, cells, wrong) {
  const row = element("tr", element("th", label), ...cells.map((text) => element("td", text)));
  if (wrong !== undefined) row.children[wrong + 1].className = "wrong";
  return row;
}

/** @type {(stop: Stop) => HTMLElement} Under each cell are the indices that point at it. */
function drawArray(stop) {
  /** @type {string[]} */
  const places = nums.map((/** @type {number} */ _, /** @type {number} */ index) => String(index));
  const pointers = stop.variables.filter(({ name }) => indices.has(name));
  const namesAt = (/** @type {string} */ place) =>
    pointers.filter(({ value }) => value === place).map(({ name }) => `↑${name}`);
  const table = element(
    "table",
    arrayRow("index", places),
    arrayRow("array", nums.map(String)),
    arrayRow(
      "",
      places.map((place) => namesAt(place).join(" ") || " "),
    ),
  );
  table.className = "array";
  const own = stop.variables.find(({ name }) => name === state?.variable)?.value;
  if (typeof own === "object") {
    const at = (/** @type {string} */ place) =>
      own.keys ? own.keys.indexOf(place) : Number(place);
    const entries = places.map((place) => textOf(own.items[at(place)] ?? ""));
    const wrong = stop.number >= data.opening ? state.table.cell : undefined;
    table.append(
      arrayRow(state.variable, entries, wrong),
      arrayRow("should be", state.table.right),
    );
  }
  return table;
}

/** @type {(label: string, view: any, classOf: (cell: string) => string) => HTMLElement} */
function drawBoard(label, { rows, columns }, classOf) {
  const headings = columns.map((/** @type {number} */ column) => element("th", String(column)));
  const table = element("table", element("tr", element("th"), ...headings));
  for (const row of rows) {
    const line = element("tr", element("th", String(row)));
    for (const column of columns) {
      const kind = classOf(`${row},${column}`);
      const symbol = { head: "@", body: "o", extra: "o", missing: "·", food: "*" }[kind];
      line.append(Object.assign(element("td", symbol ?? ""), { className: kind }));
    }
    table.append(line);
  }
  table.className = "board";
  return element("figure", element("figcaption", label), table);
}

/** @type {(stop: Stop) => HTMLElement[]} */
function drawBoards(stop) {
  const view = data.boards[stop.moves];
  const isAfter = stop.isAnswer && !view.after.isOver;
  const game = isAfter ? view.after : view.before;
  /** @type {string[]} */
  const right = game.body.map(String);
  const label = `The right game, ${isAfter ? "after" : "before"} move ${stop.moves + 1} (going ${view.way})`;
  const boards = [
    drawBoard(label, view, (cell) => {
      if (cell === String(game.head)) return "head";
      if (right.includes(cell)) return "body";
      return cell === String(game.food) ? "food" : "";
    }),
  ];
  if (!data.bodyName) return boards;
  const own = stop.body?.map(String);
  const isInView = (/** @type {Cell} */ [row, column]) =>
    view.rows.includes(row) && view.columns.includes(column);
  const outside = stop.body?.filter((cell) => !isInView(cell)).map((cell) => `[${cell}]`) ?? [];
  const remark = own
    ? outside.length
      ? `, with ${outside.join(" ")} out of view`
      : ""
    : ", not known here";
  // In the middle of a move, a difference is no fault.
  const isCompared = isAfter && state && own;
  const yours = drawBoard(`Yours, from ${data.bodyName}${remark}`, view, (cell) => {
    if (own?.includes(cell)) return isCompared && !right.includes(cell) ? "extra" : "body";
    return isCompared && right.includes(cell) ? "missing" : "";
  });
  return [yours, ...boards];
}

/** @type {(stop: Stop) => string} */
function caption(stop) {
  const line = lines[stop.line - 1]?.label;
  if (state && stop.number === data.opening) return state.sentence;
  if (stop.number === data.total || stop.number === data.failing) return data.ending;
  if (stop.returned === null) return `Line ${line} runs next.`;
  return (
    `Line ${line} ${stop.is_yield ? "yields" : "returns"} ${textOf(stop.returned)}`.trim() + "."
  );
}

/** @param {number} wanted */
function show(wanted) {
  const at = Math.max(0, Math.min(wanted, stops.length - 1));
  const stop = stops[at];
  byId("slider").value = at;
  byId("caption").textContent = `Step ${stop.number} of ${data.total}. ${caption(stop)}`;
  for (const row of codeRows) row.className = "";
  codeRows[stop.line - 1].className = stop.number === data.failing ? "wrong" : "current";
  const culprit =
    stop.number === data.opening && state?.line ? codeRows[state.line - 1] : undefined;
  if (culprit) culprit.className = "wrong";
  (culprit ?? codeRows[stop.line - 1]).firstElementChild?.scrollIntoView({ block: "center" });
  byId("variables").replaceChildren(...variableRows(stop, stopBefore(at)));
  byId("stack").replaceChildren(...stackItems(stop));
  byId("picture").replaceChildren(...(nums ? [drawArray(stop)] : drawBoards(stop)));
  history.replaceState({ run: data.run }, "", `#${stop.number}`);
}

function drawReport() {
  byId("title").textContent = document.title = `${heading.title}: ${heading.verdict}`;
  const facts = [
    ["Expected", data.expected],
    ["Got", heading.got],
    ["Printed", heading.output.trimEnd()],
    ["Hint", heading.hint],
    ["Run first", data.earlierCases.join("\n")],
  ];
  for (const [label, text] of facts) {
    if (text) byId("report").append(element("tr", element("th", label), element("td", text)));
  }
}

const codeRows = lines.map((line, index) => {
  const row = element("tr", element("th", line.label), element("td", line.text));
  // Notes leave a gap where their prose was.
  row.hidden = !line.text.trim() && !lines[index - 1]?.text.trim();
  return row;
});
drawReport();
byId("code").append(...codeRows);
byId("slider").max = stops.length - 1;

/** @type {(steps: number) => void} */
const stepBy = (steps) => show(byId("slider").valueAsNumber + steps);
byId("slider").oninput = () => stepBy(0);
byId("back").onclick = () => stepBy(-1);
byId("forward").onclick = () => stepBy(1);
document.onkeydown = (event) => {
  const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (!steps || event.altKey || event.metaKey) return;
  event.preventDefault();
  stepBy(steps);
};
// The step in the address may be from a run that this file has since replaced.
const isRewritten = history.state && history.state.run !== data.run;
const first = (!isRewritten && parseInt(location.hash.slice(1))) || data.opening;
show(stops.findLastIndex(({ number }) => number <= first));
