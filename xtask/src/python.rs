//! The Python module. It stands outside the workspace, so nothing else here needs Python.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use xtask::{cargo, command, execute, root, target};

const CRATE: &str = "crates/python";
const TOOLS: &str = "pytest==9.2.0 mypy==2.5.0 ruff==0.12.0 types-gdb==16.3.0.20260712";
const SOURCE: &str = "crates/python/python crates/python/benches docs/learn.py";
/// The Python outside the module.
const SCRIPTS: &str = "crates/judge/harness/harness.py crates/judge/harness/tracers/judge_tracer.py \
    crates/judge/harness/tracers/gdb_tracer.py docs/bot.py crates/core/src/lesson/python crates/cli/bots/bot.py";

fn environment() -> PathBuf {
    target().join("python/environment")
}

/// The Python that [`install`] puts the module in, with `arguments` parted by spaces.
pub(crate) fn python(arguments: &str) -> Command {
    let mut command = command(environment().join("bin/python"), arguments);
    command.env("CARGO_TARGET_DIR", target().join("python")).env("PYTHONDONTWRITEBYTECODE", "1");
    command
}

/// Builds and installs the module as a user would. Returns `false` if there is no Python.
pub(crate) fn install() -> Result<bool> {
    let chosen = std::env::var("SNAKE_PYTHON").unwrap_or_else(|_| "python3".into());
    let Some(python3) = snake_testkit::tool(&[&chosen], "the Python module")? else {
        return Ok(false);
    };
    if !environment().join("bin/pip").exists() {
        // PyTorch is too large to install here, so Stable-Baselines3 is used if that Python has it.
        execute(command(python3, "-m venv --system-site-packages").arg(environment()))?;
    }
    execute(&mut python(&format!("-m pip install --quiet {TOOLS} ./{CRATE}")))?;
    Ok(true)
}

pub(crate) fn lint() -> Result<()> {
    execute(&mut cargo(&format!("fmt --check --manifest-path {CRATE}/Cargo.toml")))?;
    if !install()? {
        return Ok(());
    }
    for check in
        ["clippy --locked -- --deny warnings", "doc --locked --no-deps --document-private-items"]
    {
        let mut command = cargo(check);
        command.current_dir(root().join(CRATE)).env("CARGO_TARGET_DIR", target().join("python"));
        execute(command.env("RUSTDOCFLAGS", "--deny warnings"))?;
    }
    let all = format!("--no-cache --line-length 100 {SOURCE} {SCRIPTS} {CRATE}/tests");
    execute(&mut python(&format!("-m ruff format --check {all}")))?;
    execute(&mut python(&format!("-m ruff check {all} crates/judge/starters")))?;
    let cache = target().join("python/mypy");
    // One at a time, since two have the same name.
    for script in SCRIPTS.split_whitespace() {
        let mut mypy = python(&format!("-m mypy --strict {script} --cache-dir"));
        execute(mypy.arg(&cache).env("MYPYPATH", "crates/judge/harness/tracers"))?;
    }
    let mut mypy = python(&format!("-m mypy --strict {SOURCE}"));
    if !python("-c").arg("import stable_baselines3").output()?.status.success() {
        snake_testkit::skip("checking the types of snake_engine.sb3", "stable-baselines3")?;
        mypy.args(["--exclude", "sb3"]);
    }
    execute(mypy.env("MYPY_CACHE_DIR", &cache))?;
    execute(python("-m mypy.stubtest snake_engine._native").current_dir(target().join("python")))
}

pub(crate) fn test() -> Result<()> {
    if install()? {
        execute(&mut python(&format!("-m pytest --quiet -rs -p no:cacheprovider {CRATE}/tests")))?;
    }
    Ok(())
}
