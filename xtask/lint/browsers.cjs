// Fails if the page uses a part of JavaScript, the DOM or CSS that a supported browser lacks.

const fs = require("node:fs");
const path = require("node:path");
const data = require("@mdn/browser-compat-data");
const ts = require("typescript");

const OLDEST = { chrome: 111, firefox: 115, safari: 16.4, safari_ios: 16.4 };

const page = process.argv[2];
const files = fs.readdirSync(page).map((name) => path.join(page, name));

/**
 * @param {string} place
 * @param {string} name
 * @param {any} feature
 */
function check(place, name, feature) {
  for (const [browser, oldest] of Object.entries(OLDEST)) {
    const statements = [feature?.__compat?.support[browser] ?? []].flat();
    const covers = (/** @type {any} */ { version_added: added, flags, prefix }) =>
      added && !flags && !prefix && parseFloat(added.replace("≤", "")) <= oldest;
    if (statements.length > 0 && !statements.some(covers)) {
      console.error(`${place}: ${name} is not in ${browser} ${oldest}`);
      process.exitCode = 1;
    }
  }
}

/**
 * @param {ts.TypeChecker} checker
 * @param {ts.Type} type
 * @returns {string[]} Its name and those of all that it extends.
 */
function lineage(checker, type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => lineage(checker, part));
  const declared = type.symbol ? checker.getDeclaredTypeOfSymbol(type.symbol) : type;
  const bases = declared.getBaseTypes() ?? [];
  return [type.symbol?.name ?? "", ...bases.flatMap((base) => lineage(checker, base))];
}

function checkScripts() {
  const scripts = files.filter((file) => file.endsWith(".js"));
  const program = ts.createProgram(scripts, { allowJs: true, target: ts.ScriptTarget.ESNext });
  const checker = program.getTypeChecker();
  const find = (/** @type {string} */ name) => data.api[name] ?? data.javascript.builtins[name];
  /** @type {(file: string, node: ts.Node) => void} */
  const visit = (file, node) => {
    if (ts.isPropertyAccessExpression(node)) {
      const member = node.name.text;
      const type = checker.getApparentType(checker.getTypeAtLocation(node.expression));
      for (const owner of lineage(checker, type)) {
        check(file, `${owner}.${member}`, find(owner)?.[member]);
      }
      const global = find(node.expression.getText());
      check(file, node.getText(), global?.[`${member}_static`] ?? global?.[member]);
    } else if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const name = node.expression.getText();
      check(file, name, data.api.Window[name] ?? find(name));
    }
    ts.forEachChild(node, (child) => visit(file, child));
  };
  for (const file of scripts) visit(file, /** @type {ts.Node} */ (program.getSourceFile(file)));
}

function checkStyles() {
  const { properties, selectors, types, "at-rules": rules } = data.css;
  for (const file of files.filter((file) => file.endsWith(".css"))) {
    const text = fs.readFileSync(file, "utf8").replace(/\/\*.*?\*\/|url\(.*\)/g, "");
    for (const [, name] of text.matchAll(/^\s+([a-z-]+):\s/gm)) {
      // A phone has no pointer to change, and no corner to drag.
      if (name !== "cursor" && name !== "resize") check(file, name, properties[name]);
    }
    for (const [, name] of text.matchAll(/:([a-z-]+)/g)) check(file, `:${name}`, selectors[name]);
    for (const [, name] of text.matchAll(/@([a-z-]+)/g)) check(file, `@${name}`, rules[name]);
    for (const [, name] of text.matchAll(/\s([a-z-]+)\(/g)) {
      check(file, `${name}()`, types[name] ?? types.color[name]);
    }
  }
}

checkScripts();
checkStyles();
