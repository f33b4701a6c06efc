/** Traces a JavaScript solution. The inspector calls back in this thread, so no port is opened. */

const inspector = require("node:inspector");
const util = require("node:util");

const MOST_ITEMS = 20;
const MOST_LEVELS = 3;
const GIVEN_BY_THE_HARNESS = ["module", "exports", "require", "arguments"];

const session = new inspector.Session();
/** @type {Map<object, string>} */
const ids = new Map();

/** @type {(method: string, parameters?: object) => any} */
function ask(method, parameters = {}) {
  let answer;
  session.post(method, parameters, (_, result) => (answer = result));
  return answer;
}

/** @type {(remote: any) => any} The value that the inspector's handle stands for. */
function valueOf(remote) {
  if (!remote.objectId) return remote.type === "number" ? Number(remote.description) : remote.value;
  const functionDeclaration = "function () { globalThis.judgeValue = this; }";
  ask("Runtime.callFunctionOn", { objectId: remote.objectId, functionDeclaration });
  return Reflect.get(globalThis, "judgeValue");
}

/** @type {(value: any, levels?: number) => unknown} */
function describe(value, levels = MOST_LEVELS) {
  if (typeof value !== "object" || value === null) return util.inspect(value);
  const isList = Array.isArray(value) || value instanceof Set || util.types.isTypedArray(value);
  const entries = isList ? [] : value instanceof Map ? [...value] : Object.entries(value);
  const items = isList ? Array.from(value) : entries.map((entry) => entry[1]);
  if (!ids.has(value)) ids.set(value, String(ids.size));
  return {
    id: ids.get(value),
    items: items.slice(0, levels ? MOST_ITEMS : 0).map((item) => describe(item, levels - 1)),
    keys: isList ? null : entries.slice(0, MOST_ITEMS).map((entry) => String(entry[0])),
    length: items.length,
  };
}

/** @type {(frame: any) => {name: string, value: unknown}[]} */
function variables(frame) {
  const values = {};
  for (const scope of [...frame.scopeChain].reverse()) {
    if (scope.type !== "global") Object.assign(values, valueOf(scope.object));
  }
  const owner = valueOf(frame.this);
  const members = owner === globalThis ? [] : Object.entries(owner ?? {});
  return [...Object.entries(values), ...members.map(([name, value]) => [`this.${name}`, value])]
    .filter(([name, value]) => value !== undefined && !GIVEN_BY_THE_HARNESS.includes(name))
    .filter(([, value]) => typeof value !== "function")
    .map(([name, value]) => ({ name, value: describe(value) }));
}

/** @type {(file: string, say: (line: string) => void) => void} */
exports.start = (file, say) => {
  let scriptId = "";
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (params.url === file) scriptId = params.scriptId;
  });
  session.on("Debugger.paused", ({ params }) => {
    const frames = params.callFrames.filter((frame) => frame.location.scriptId === scriptId);
    const { location, returnValue } = frames[0];
    const returned = returnValue && describe(valueOf(returnValue));
    const place = { line: location.lineNumber + 1, depth: frames.length };
    say(`stop ${JSON.stringify({ ...place, variables: variables(frames[0]), returned })}`);
  });
  ask("Debugger.enable");
  const start = { scriptId, lineNumber: 0 };
  for (const location of ask("Debugger.getPossibleBreakpoints", { start }).locations) {
    ask("Debugger.setBreakpoint", { location });
  }
};
