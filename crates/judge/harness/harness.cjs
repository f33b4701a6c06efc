/** Loads a JavaScript or TypeScript solution, and answers the judge's cases with it. */

const fs = require("node:fs");
const modules = require("node:module");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

const libraries = require("./libraries.cjs");

const FILE = process.argv[2];
/** Where `tsc` puts its output. */
const COMPILED = "judged.js";
const IS_SNAKE = process.env.JUDGE_PROBLEM === "snake";
const results = fs.openSync(String(process.env.JUDGE_RESULTS), "w");

/** @param {string} line */
function say(line) {
  fs.writeSync(results, `${line}\n`);
}

/**
 * Prints an error with the user's own lines, and tells the judge.
 * @param {any} error
 * @param {string} verdict
 */
function fail(error, verdict) {
  if (error instanceof libraries.Missing) return say(`missing ${error.message}`);
  if (error instanceof libraries.NotFound) verdict = "compile_error";
  const lines = String(error?.stack ?? error).split("\n");
  const own = lines.filter((line) => !/^\s+at /.test(line) || line.includes(FILE));
  fs.writeSync(2, `${withWrittenLines(own.slice(0, 10).join("\n"))}\n`);
  say(verdict);
}

/**
 * A trace with the lines of the TypeScript in place of those that it was compiled to.
 * @param {string} trace
 * @returns {string}
 */
function withWrittenLines(trace) {
  if (!fs.existsSync(`${COMPILED}.map`)) return trace;
  const map = new modules.SourceMap(JSON.parse(fs.readFileSync(`${COMPILED}.map`, "utf8")));
  return trace.replace(/judged\.ts:(\d+):(\d+)/g, (_, line, column) => {
    const entry = /** @type {any} */ (map.findEntry(line - 1, column - 1));
    return `${FILE}:${entry.originalLine + 1}`;
  });
}

/** @returns {string} The solution as JavaScript. */
function script() {
  if (fs.existsSync(COMPILED)) return fs.readFileSync(COMPILED, "utf8");
  const strip = /** @type {any} */ (modules).stripTypeScriptTypes;
  const compiler = "the TypeScript compiler: npm install --global typescript";
  if (!strip) throw new libraries.Missing(`Node 22.13 or later, or ${compiler}`);
  try {
    say("note Its types were not checked, as tsc is not on PATH.");
    return strip(fs.readFileSync(FILE, "utf8"));
  } catch (error) {
    // An enum, for one, is more than a type.
    const isUnsupported = /UNSUPPORTED/.test(/** @type {any} */ (error).code);
    throw isUnsupported ? new libraries.Missing(compiler) : error;
  }
}

/**
 * A module as a plain script, on the same lines.
 * @param {string} text
 * @returns {string}
 */
function withoutModuleSyntax(text) {
  /** @type {(all: string, names: string, from: string) => string} */
  const asRequire = (_, names, from) => {
    const bindings = names
      .replace(/\* as /, "")
      .replaceAll(" as ", ": ")
      .split(/,\s*(?=\{)/);
    const declare = (/** @type {string} */ binding) => {
      const isDefault = !binding.startsWith("{") && !names.includes("* as ");
      return `const ${binding} = await module.import(${from}, ${isDefault})`;
    };
    return bindings.map(declare).join("; ");
  };
  return `"use strict"; ${text}`
    .replace(/(?<=^|^"use strict"; )import +([^;"']+?) +from +(["'].+?["'])/gm, asRequire)
    .replace(
      /(?<=^|^"use strict"; )export +(?:default +)?(?=(?:async +)?(?:function|class) +\w|const |let |var )/gm,
      "",
    )
    .replace(/(?<=^|^"use strict"; )export +default /gm, "module.exports = ")
    .replace(/(?<=^|^"use strict"; )import +(["'].+?["'])/gm, "await module.import($1)")
    .replace(/\bimport\.meta\b/g, "module.meta")
    .replace(/^export +\{[^}]*\};?/gm, (list) => list.replace(/[^\n]/g, ""));
}

/**
 * The text as the body of a function, which is how Node runs a file.
 * @param {string} text
 * @param {string} [kind] `async` allows a top-level `await`.
 * @returns {Function}
 */
function compile(text, kind = "") {
  const code = text.replace(/^#!.*/, "");
  const isStrict = /^(\s|\/\/.*|\/\*[^]*?\*\/)*["']use strict["']/.test(code);
  // A line of its own, counted as line 0, gives a way into the file's scope.
  const opening = `(${kind} function (module, exports, require) { ${isStrict ? '"use strict";' : ""}`;
  const way = "module.find = (judgeName) => { try { return eval(judgeName); } catch {} };";
  return vm.runInThisContext(`${opening} ${way}\n${code}\n})`, { filename: FILE, lineOffset: -1 });
}

/** @returns {Function} */
function compileAsWrittenIfPossible() {
  const text = script();
  try {
    return compile(text);
  } catch (error) {
    if (!/^(import|export)\b|\bimport\.meta\b|\bawait\b/m.test(text)) throw error;
    say("note Its imports and exports were read as `require` and plain declarations.");
    return compile(withoutModuleSyntax(text.replace(/^#!.*/, "")), "async");
  }
}

/**
 * The solution that the judge saw in the text, or else one with LeetCode's names.
 * @param {{exports: any, find: (name: string) => any}} file
 * @returns {((nums: number[]) => any) | ((...sizes: any[]) => (direction: string) => any) | undefined}
 */
function pick(file) {
  const name = process.env.JUDGE_FUNCTION ?? (IS_SNAKE ? "move" : "jump");
  const ownerName = process.env.JUDGE_OWNER ?? (IS_SNAKE ? "SnakeGame" : "");
  /** @type {(name: string) => any} */
  const named = (name) =>
    file.find(name) ?? file.exports?.[name] ?? file.exports?.default ?? file.exports;
  if (!ownerName) return typeof named(name) === "function" ? named(name) : undefined;
  let owner = named(ownerName);
  const usual = named(IS_SNAKE ? "SnakeGame" : "Solution");
  if (typeof owner === "function" && usual?.prototype instanceof owner) owner = usual;
  if (!IS_SNAKE && !owner?.prototype?.[name] && typeof owner?.[name] === "function")
    return (/** @type {number[]} */ nums) => owner[name](nums);
  if (typeof owner !== "function") return undefined;
  if (!IS_SNAKE) return (/** @type {number[]} */ nums) => new owner()[name](nums);
  return (/** @type {any[]} */ ...sizes) => {
    const game = new owner(...sizes);
    return (/** @type {string} */ direction) => game[name](direction);
  };
}

/**
 * What an `import` of the user's gives.
 * @param {string} name
 * @param {boolean} wantsDefault
 * @returns {Promise<any>}
 */
async function importModule(name, wantsDefault) {
  const path = `${process.env.JUDGE_FOLDER}/${name}`;
  const isOwnFile = name.startsWith(".") && fs.existsSync(path);
  const module = isOwnFile ? await import(pathToFileURL(path).href) : libraries.load(name);
  return wantsDefault ? (module.default ?? module) : module;
}

/** @returns {Promise<any>} The solution, if there is one. A test that fails after it is no harm. */
async function load() {
  const run = compileAsWrittenIfPossible();
  const meta = { url: pathToFileURL(FILE).href, filename: FILE, main: false };
  const file = { exports: {}, find: () => undefined, import: importModule, meta };
  const exit = process.exit;
  process.exit = () => {
    throw new Error("process.exit was called");
  };
  libraries.install();
  try {
    const start = async () => run.call(file.exports, file, file.exports, libraries.load);
    await start().catch((error) => {
      if (!libraries.imitateBrowser(error)) throw error;
      say("note It was written for a browser, so `document` and the like did nothing.");
      return start();
    });
  } catch (error) {
    if (!pick(file)) throw error;
    say("note Code outside the solution threw an error, and the rest of the file was passed over.");
  }
  process.exit = exit;
  return pick(file);
}

/**
 * @param {any} solution
 * @param {string[]} words
 * @returns {string}
 */
function answer(solution, words) {
  /** @type {(value: unknown) => string} */
  const shown = (value) =>
    (typeof value === "string" ? JSON.stringify(value) : String(value))
      .slice(0, 40)
      .replaceAll("\n", " ");
  const numbers = words.map(Number);
  if (!IS_SNAKE) return shown(solution(numbers.slice(1)));
  const food = Array.from({ length: numbers[2] }, (_, index) =>
    numbers.slice(3 + 2 * index, 5 + 2 * index),
  );
  const move = solution(numbers[0], numbers[1], food);
  const scores = [];
  for (const direction of words[words.length - 1]) {
    scores.push(shown(move(direction)));
    if (scores.at(-1) === "-1") break;
  }
  return scores.join();
}

/** @returns {Generator<string>} */
function* cases() {
  const file = fs.openSync(String(process.env.JUDGE_CASES), "r");
  const buffer = Buffer.alloc(1 << 16);
  let unfinished = "";
  for (let length; (length = fs.readSync(file, buffer)) > 0; ) {
    const lines = buffer.toString("latin1", 0, length).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

async function main() {
  // Node would otherwise queue prints for an event loop that never gets a turn.
  /** @type {any[]} */
  const streams = [process.stdout, process.stderr];
  for (const stream of streams) stream._handle?.setBlocking?.(true);
  let solution;
  try {
    solution = await load();
  } catch (error) {
    return fail(error, error instanceof SyntaxError ? "compile_error" : "runtime_error");
  }
  if (!solution) return say("compile_error");
  if (process.env.JUDGE_TRACE) require(`${__dirname}/tracer.cjs`).start(FILE, say);
  say("ready");
  for (const line of cases()) {
    try {
      say(`= ${answer(solution, line.split(" "))}`);
    } catch (error) {
      fail(error, "runtime_error");
    }
  }
}

main();
