use std::fs;

use anyhow::Result;
use xtask::{cargo, command, execute, root, target};

const NODE_TOOLS: &str = "eslint@9.30.0 @eslint/js@9.30.0 globals@16.3.0 prettier@3.6.2 \
    typescript@5.8.3 @types/node@20.19.0 @mdn/browser-compat-data@8.1.9 openapi-typescript@7.8.0";
const PAGE: &str = "crates/server/page";
const OPENAPI_SNAPSHOT: &str = "crates/server/tests/server/snapshots/server__api__openapi.snap";
const NODE_SCRIPTS: &str = "crates/judge/harness/harness.cjs crates/judge/harness/libraries.cjs crates/judge/harness/tracers/tracer.cjs crates/cli/bots/bot.cjs";
const TRACE_PAGE: &str = "crates/judge/src/trace/page";
const CLASS_PAGE: &str = "crates/grade/src/export/page";
const DECLARATIONS: &str = "crates/judge/harness/leetcode.d.ts";

pub(crate) fn run() -> Result<()> {
    execute(&mut cargo("fmt --all --check"))?;
    execute(&mut cargo("fmt --check --manifest-path crates/fuzz/Cargo.toml"))?;
    execute(&mut command("rustfmt", "--check --edition 2024 crates/cli/bots/bot.rs"))?;
    execute(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings"))?;
    let mut rustdoc = cargo("doc --workspace --no-deps --document-private-items --locked");
    execute(rustdoc.env("RUSTDOCFLAGS", "--deny warnings"))?;
    if snake_testkit::tool(&["c++"], "linting the fuzz targets")?.is_some() {
        let mut clippy = cargo("clippy --manifest-path crates/fuzz/Cargo.toml -- --deny warnings");
        execute(clippy.env("CARGO_TARGET_DIR", target()))?;
    }
    javascript()?;
    crate::python::lint()
}

fn javascript() -> Result<()> {
    let Some(npm) = snake_testkit::tool(&["npm"], "linting JavaScript")? else { return Ok(()) };
    let folder = target().join("lint/node");
    let installed = folder.join("installed");
    if fs::read_to_string(&installed).ok().as_deref() != Some(NODE_TOOLS) {
        fs::create_dir_all(&folder)?;
        let mut npm = command(npm, "install --no-audit --no-fund --ignore-scripts --prefix");
        execute(npm.arg(&folder).args(NODE_TOOLS.split_whitespace()))?;
        fs::write(installed, NODE_TOOLS)?;
    }
    let modules = folder.join("node_modules");
    let tool = |name: &str, arguments: &str| command(modules.join(".bin").join(name), arguments);
    let scripts = format!("{PAGE} {NODE_SCRIPTS} {TRACE_PAGE}.js {CLASS_PAGE} xtask/lint");
    let all = format!("{scripts} {DECLARATIONS} {TRACE_PAGE}.html");
    execute(&mut tool("prettier", &format!("--check --print-width 100 {all}")))?;
    let mut eslint = tool("eslint", &format!("--config xtask/lint/eslint.config.cjs {scripts}"));
    execute(eslint.env("NODE_PATH", &modules))?;
    execute(command("node", "xtask/lint/browsers.cjs").arg(PAGE).env("NODE_PATH", &modules))?;
    // The page takes its types from the OpenAPI document, which a test holds to this snapshot.
    let snapshot = fs::read_to_string(root().join(OPENAPI_SNAPSHOT))?;
    fs::write(folder.join("api.json"), snapshot.rsplit("---\n").next().unwrap_or_default())?;
    let flags = "api.json --array-length --empty-objects-unknown --output openapi.d.ts";
    execute(tool("openapi-typescript", flags).current_dir(&folder))?;
    let strict = "--allowJs --checkJs --noEmit --strict --skipLibCheck --target es2023";
    let page = format!(
        "{strict} --module es2022 --moduleResolution bundler {PAGE}/main.js {TRACE_PAGE}.js \
         {CLASS_PAGE}/search.js {CLASS_PAGE}/review.js"
    );
    execute(tool("tsc", &page).arg("--baseUrl").arg(&folder))?;
    let node = format!("{strict} --module node16 {NODE_SCRIPTS} --types node --typeRoots");
    execute(tool("tsc", &node).arg(modules.join("@types")))
}
