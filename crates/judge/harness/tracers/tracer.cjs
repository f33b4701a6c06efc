/**
 * Traces a JavaScript solution, and runs none of its getters. The inspector calls back in this
 * thread, so no port is opened.
 */

const inspector = require("node:inspector");
const util = require("node:util");

const MOST_ITEMS = 20;
const MOST_LEVELS = 4;
const GIVEN_BY_THE_HARNESS = ["module", "exports", "require", "arguments"];
const GETTER = Symbol("getter");

/** @typedef {{lineNumber: number, columnNumber: number}} Place */

const session = new inspector.Session();
/** @type {Map<object, string>} */
const ids = new Map();
/** @type {string[]} The script, with spaces for its comments. */
let lines = [];

/** @type {(method: string, parameters?: object) => any} */
function ask(method, parameters = {}) {
  let answer;
  session.post(method, parameters, (_, result) => (answer = result));
  return answer;
}

/** @type {(remote: any) => any} The value that the inspector's handle stands for. */
function valueOf(remote) {
  if (remote.type === "bigint") return BigInt(remote.description.slice(0, -1));
  if (!remote.objectId) return remote.type === "number" ? Number(remote.description) : remote.value;
  const functionDeclaration = "function () { globalThis.judgeValue = this; }";
  ask("Runtime.callFunctionOn", { objectId: remote.objectId, functionDeclaration });
  return Reflect.get(globalThis, "judgeValue");
}

/** @type {(owner: object, name: string | number) => unknown} */
function member(owner, name) {
  const property = Object.getOwnPropertyDescriptor(owner, name);
  return property?.get ? GETTER : property?.value;
}

/** @type {(owner: object) => [string, unknown][]} */
const members = (owner) => Object.keys(owner).map((name) => [name, member(owner, name)]);

/** @type {(value: any) => {kind: string, items: unknown[], keys?: unknown[], length: number}} */
function contents(value) {
  if (Array.isArray(value) || util.types.isTypedArray(value)) {
    const length = Math.min(value.length, MOST_ITEMS);
    const items = Array.from({ length }, (_, index) => member(value, index));
    return { kind: "list", items, length: value.length };
  }
  if (util.types.isSet(value)) {
    const items = [...Set.prototype.values.call(value)];
    return { kind: "set", items, length: items.length };
  }
  const isMap = util.types.isMap(value);
  const entries = isMap ? [...Map.prototype.entries.call(value)] : members(value);
  const keys = entries.slice(0, MOST_ITEMS).map(([key]) => (isMap ? describe(key, 1) : key));
  const items = entries.map(([, item]) => item);
  return { kind: isMap ? "map" : "object", items, keys, length: items.length };
}

/** @type {(value: any, levels?: number) => unknown} */
function describe(value, levels = MOST_LEVELS) {
  if (value === GETTER) return "<getter>";
  if (util.types.isProxy(value)) return "<proxy>";
  if (typeof value === "function") return "<function>";
  if (typeof value !== "object" || value === null) return util.inspect(value);
  if (!ids.has(value)) ids.set(value, String(ids.size));
  const { items, ...rest } = contents(value);
  const shown = items.slice(0, levels ? MOST_ITEMS : 0).map((item) => describe(item, levels - 1));
  return { ...rest, id: ids.get(value), items: shown };
}

/** @type {(one: Place, other: Place) => boolean} */
function isBefore(one, other) {
  const order = one.lineNumber - other.lineNumber || one.columnNumber - other.columnNumber;
  return order < 0;
}

/**
 * Until its declaration has run, a variable holds whatever last used its place in the frame.
 * @type {(name: string, scope: any, here: Place) => boolean}
 */
function isDeclared(name, scope, here) {
  const { lineNumber, columnNumber } = scope.startLocation;
  const earlier = lines.slice(lineNumber, here.lineNumber + 1);
  const current = earlier.pop()?.slice(0, here.columnNumber) ?? "";
  // In the head of a `for`, its own variables are ready after the first part.
  const head = /\bfor\s*\(.*;/.exec(current)?.[0] ?? "";
  const parameters = scope.type === "local" ? /.*(\)|=>)/.exec(current)?.[0] : "";
  const text = [...earlier, head || parameters].join("\n").slice(columnNumber);
  return text.split(/[^\p{ID_Continue}$]+/u).includes(name);
}

/** @type {(frame: any) => [string, unknown][]} The innermost come last. */
function namesInScope({ scopeChain, location }) {
  const values = new Map();
  for (const scope of [...scopeChain].reverse()) {
    if (scope.type === "global") continue;
    const isInTheFrame = ["local", "block"].includes(scope.type) && scope.startLocation;
    for (const [name, value] of members(valueOf(scope.object))) {
      if (!isInTheFrame || isDeclared(name, scope, location)) values.set(name, value);
    }
  }
  return [...values];
}

/** @type {(remote: any) => [string, unknown][]} With the private ones. */
function membersOfThis(remote) {
  const owner = valueOf(remote);
  if (typeof owner !== "object" || owner === null || owner === globalThis) return [];
  const properties = ask("Runtime.getProperties", {
    objectId: remote.objectId,
    ownProperties: true,
  });
  const all = members(owner);
  for (const { name, value } of properties.privateProperties ?? []) {
    if (value) all.push([name, valueOf(value)]);
  }
  return all.map(([name, value]) => [`this.${name}`, value]);
}

/** @type {(frame: any) => {name: string, value: unknown}[]} */
function variables(frame) {
  return [...namesInScope(frame), ...membersOfThis(frame.this)]
    .filter(([name, value]) => value !== undefined && !GIVEN_BY_THE_HARNESS.includes(name))
    .filter(([, value]) => typeof value !== "function")
    .map(([name, value]) => ({ name, value: describe(value) }));
}

/** @type {(file: string, say: (line: string) => void) => void} */
exports.start = (file, say) => {
  let scriptId = "";
  let firstLine = 0;
  /** @type {Place[]} For each function that is running, where it last stopped. */
  const places = [];
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (params.url === file) [scriptId, firstLine] = [params.scriptId, params.startLine];
  });
  session.on("Debugger.paused", ({ params }) => {
    const frames = params.callFrames.filter((frame) => frame.location.scriptId === scriptId);
    const { returnValue, functionName } = frames[0];
    const [here, depth] = [/** @type {Place} */ (frames[0].location), frames.length];
    // A callback that is written inside a line belongs to that line.
    if (!functionName && frames[1]?.location.lineNumber === here.lineNumber) return;
    const before = places[depth - 1];
    places.length = depth - 1;
    if (!returnValue) places.push(here);
    const goesOnInTheLine = before?.lineNumber === here.lineNumber && isBefore(before, here);
    if (goesOnInTheLine && !returnValue) return;
    const place = { function: functionName || "function", line: here.lineNumber + 1, depth };
    const returned = returnValue && describe(valueOf(returnValue));
    say(`stop ${JSON.stringify({ ...place, variables: variables(frames[0]), returned })}`);
  });
  ask("Debugger.enable");
  /** @type {string} */
  const script = ask("Debugger.getScriptSource", { scriptId }).scriptSource;
  lines = script.replace(/\/\/.*|\/\*[^]*?\*\//g, (text) => text.replace(/./g, " ")).split("\n");
  // The harness puts a line of its own before the solution's first.
  lines = lines.slice(-firstLine);
  const start = { scriptId, lineNumber: 0 };
  for (const location of ask("Debugger.getPossibleBreakpoints", { start }).locations) {
    ask("Debugger.setBreakpoint", { location });
  }
};
