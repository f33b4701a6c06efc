/* global trace */

/**
 * @typedef {string | {id: string, items: Value[], keys: string[] | null, length: number}} Value
 * @typedef {{name: string, value: Value}} Variable
 * @typedef {{line: number, depth: number, variables: Variable[], returned: Value | null, moves: number}} Stop
 */

/** @type {Stop[]} */
// @ts-expect-error The judge writes `trace` above this script.
const stops = trace.stops;
/** @type {any} */
// @ts-expect-error The same.
const { title, lines, ending, endsWrong, earlierCases, nums, boards } = trace;

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @type {(value: Value) => string[]} Those of every container in it. */
function idsIn(value) {
  return typeof value === "string" ? [] : [value.id, ...value.items.flatMap(idsIn)];
}

/** @type {(value: Value, shared: string[]) => HTMLElement} One that is in several places gets a letter. */
function drawValue(value, shared) {
  if (typeof value === "string") return element("span", value);
  const drawn = element("span", value.keys ? "{" : "[");
  value.items.forEach((item, index) => {
    drawn.append(index ? ", " : "", value.keys ? `${value.keys[index]}: ` : "");
    drawn.append(drawValue(item, shared));
  });
  drawn.append(value.length > value.items.length ? " …" : "", value.keys ? "}" : "]");
  if (shared.includes(value.id)) {
    drawn.className = "shared";
    drawn.append(element("sup", String.fromCharCode(65 + (shared.indexOf(value.id) % 26))));
  }
  return drawn;
}

/** @type {(stop: Stop, before?: Stop) => HTMLElement[]} Names for one container share a row. */
function variableRows(stop, before) {
  /** @type {Map<string, Variable[]>} */
  const rows = new Map();
  for (const variable of stop.variables) {
    const key = idsIn(variable.value)[0] ?? `plain ${variable.name}`;
    rows.set(key, [...(rows.get(key) ?? []), variable]);
  }
  const ids = [...rows.values()].flatMap(([first]) => idsIn(first.value));
  const shared = [...new Set(ids.filter((id, index) => ids.indexOf(id) < index))];
  return [...rows.values()].map((same) => {
    const cell = element("td", drawValue(same[0].value, shared));
    const old = before?.variables.find((variable) => variable.name === same[0].name);
    const oldText = old && drawValue(old.value, []).textContent;
    if (before && oldText !== drawValue(same[0].value, []).textContent) {
      cell.className = "changed";
      if (oldText) cell.append(" ", element("s", oldText));
    }
    return element("tr", element("th", same.map(({ name }) => name).join(" = ")), cell);
  });
}

/** @type {(stop: Stop) => HTMLElement[]} Under each cell are the indices that point at it. */
function arrayCells(stop) {
  const code = lines.map((/** @type {any} */ line) => line.text.replace(/\s/g, "")).join("\n");
  const indices = stop.variables.filter(({ name }) => code.includes(`[${name}]`));
  return nums.map((/** @type {number} */ length, /** @type {number} */ index) => {
    const names = indices.filter(({ value }) => value === String(index)).map(({ name }) => name);
    const parts = [element("small", String(index)), element("b", String(length))];
    return element("span", ...parts, names.join(" ") || " ");
  });
}

/** @type {(stop: Stop) => string} */
function action(stop) {
  const line = lines[stop.line - 1]?.label;
  if (stop.returned === null) return `Line ${line} runs next.`;
  return `Line ${line} returns ${drawValue(stop.returned, []).textContent}`.trim() + ".";
}

/** @param {number} wanted */
function show(wanted) {
  const at = Math.max(0, Math.min(wanted, stops.length - 1));
  const [stop, isLast] = [stops[at], at === stops.length - 1];
  byId("slider").value = at;
  byId("caption").textContent =
    `Step ${at + 1} of ${stops.length}. ${isLast ? ending : action(stop)}`;
  for (const row of codeRows) row.className = "";
  codeRows[stop.line - 1].className = isLast && endsWrong ? "wrong" : "current";
  codeRows[stop.line - 1].firstElementChild?.scrollIntoView({ block: "center" });
  const before = stops.slice(0, at).findLast((earlier) => earlier.depth <= stop.depth);
  byId("variables").replaceChildren(...variableRows(stop, before));
  if (nums) byId("picture").replaceChildren(...arrayCells(stop));
  else byId("picture").innerHTML = boards[stop.moves].picture;
  const earlier = earlierCases.length ? `These ran first: ${earlierCases.join(" and ")}` : "";
  byId("case").textContent = `${boards?.[stop.moves].caption ?? ""} ${earlier}`;
  history.replaceState(null, "", `#${at + 1}`);
}

/** @type {HTMLElement[]} */
const codeRows = lines.map((/** @type {any} */ line, /** @type {number} */ index) => {
  const row = element("tr", element("th", line.label), element("td", line.text));
  // Notes leave a gap where their prose was.
  row.hidden = !line.text.trim() && !lines[index - 1]?.text.trim();
  return row;
});
byId("title").textContent = document.title = title;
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
const stepInAddress = parseInt(location.hash.slice(1));
show((stepInAddress || (endsWrong ? stops.length : 1)) - 1);
