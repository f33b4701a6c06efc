/** Loads a JavaScript solution, and answers the judge's cases with it. */

const fs = require("node:fs");
const { createRequire } = require("node:module");
const vm = require("node:vm");

const FILE = "judged.js";
const IS_SNAKE = process.env.JUDGE_PROBLEM === "snake";
const results = fs.openSync(String(process.env.JUDGE_RESULTS), "w");

/** @param {string} line */
function say(line) {
  fs.writeSync(results, `${line}\n`);
}

/**
 * Prints an error with the user's own lines.
 * @param {any} error
 */
function show(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const own = lines.filter((line) => !/^\s+at /.test(line) || line.includes(FILE));
  fs.writeSync(2, `${own.slice(0, 10).join("\n")}\n`);
}

/**
 * The text as a plain script, on the same lines.
 * @param {string} text
 * @returns {string}
 */
function withoutModules(text) {
  return text
    .replace(/^#!.*/, "")
    .replace(/^import +(?:\* as )?(.+?) +from +(["'].+["'])/gm, "const $1 = require($2)")
    .replace(/^export +(?:default +)?(?=(?:function|class) +\w|const |let |var )/gm, "")
    .replace(/^export +default /gm, "module.exports = ")
    .replace(/^export +\{.*/gm, "");
}

/**
 * What `value` offers as a solution: a class for Snake, a function of the array for Jump.
 * @param {string} name
 * @param {any} value
 * @returns {any}
 */
function asSolution(name, value) {
  if (typeof value !== "function") return undefined;
  if (IS_SNAKE)
    return value.prototype?.move || (value.prototype && /^Snake/.test(name)) ? value : undefined;
  if (value.prototype?.jump) return (/** @type {number[]} */ nums) => new value().jump(nums);
  if (typeof value.jump === "function") return (/** @type {number[]} */ nums) => value.jump(nums);
  return name === "jump" || (/^(?!can|test).*jump/i.test(name) && value.length === 1)
    ? value
    : undefined;
}

/** @returns {any} The solution, if there is one. A test that fails after it is no harm. */
function load() {
  const text = withoutModules(fs.readFileSync(FILE, "utf8"));
  const declared = [...text.matchAll(/^[ \t]*(?:function|class|const|let|var)\s+([\w$]+)/gm)].map(
    (match) => match[1],
  );
  const own = {
    exports: /** @type {any} */ ({}),
    find: /** @type {(name: string) => any} */ (() => undefined),
  };
  // A line of its own, counted as line 0, gives a way into the file's scope.
  const script = `(function (module, exports, require) { module.find = (name) => { try { return eval(name); } catch {} };\n${text}\n})`;
  const run = vm.runInThisContext(script, { filename: FILE, lineOffset: -1 });
  const named = () => [
    ...declared.map((name) => [name, own.find(name)]),
    ...Object.entries(own.exports ?? {}),
  ];
  const solutions = () => named().filter(([name, value]) => asSolution(name, value));
  const exit = process.exit;
  process.exit = () => {
    throw new Error("process.exit was called");
  };
  try {
    run(own, own.exports, createRequire(`${process.env.JUDGE_FOLDER}/`));
  } catch (error) {
    if (solutions().length === 0) throw error;
    say("note Code outside the solution threw an error, and the rest of the file was passed over.");
  }
  process.exit = exit;
  const found = solutions();
  const usual = IS_SNAKE ? "SnakeGame" : "jump";
  const [name, value] = found.find(([name]) => name === usual) ??
    found.at(-1) ?? [usual, own.exports];
  const total = declared.filter((name) => asSolution(name, own.find(name))).length;
  if (total > 1)
    say(`note The file has ${total} solutions; the last one named ${name} was judged.`);
  return asSolution(name, value);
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
  const game = new solution(numbers[0], numbers[1], food);
  const scores = [];
  for (const direction of words[words.length - 1]) {
    scores.push(shown(game.move(direction)));
    if (scores.at(-1) === "-1") break;
  }
  return scores.join();
}

/** @returns {Generator<string>} */
function* cases() {
  const [file, buffer] = [fs.openSync(String(process.env.JUDGE_CASES), "r"), Buffer.alloc(1 << 16)];
  let line = "";
  for (let length; (length = fs.readSync(file, buffer)) > 0; ) {
    line += buffer.toString("latin1", 0, length);
    if (!line.endsWith("\n")) continue;
    yield line.trim();
    line = "";
  }
}

function main() {
  // Node would otherwise queue prints for an event loop that never gets a turn.
  /** @type {any[]} */
  const streams = [process.stdout, process.stderr];
  streams.forEach((stream) => stream._handle?.setBlocking?.(true));
  let solution;
  try {
    solution = load();
  } catch (error) {
    show(error);
    return say(error instanceof SyntaxError ? "compile_error" : "runtime_error");
  }
  if (!solution) return say("compile_error");
  say("ready");
  for (const line of cases()) {
    try {
      say(`= ${answer(solution, line.split(" "))}`);
    } catch (error) {
      show(error);
      say("runtime_error");
    }
  }
}

main();
