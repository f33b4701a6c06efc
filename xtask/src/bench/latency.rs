//! From saving a Jump solution to its verdict, beside the language's own build and run of it.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use xtask::root;

use super::measure::snake;
use super::table::Table;
use super::table::Target::AtMost;

const ROUNDS: usize = 5;
const CHECKS: &str =
    "-O1 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all";

/// What makes the solution a program by itself, and the shell line that builds and runs that.
pub(super) struct Baseline {
    pub(super) extension: &'static str,
    pub(super) before: &'static str,
    pub(super) after: &'static str,
    pub(super) script: &'static str,
}

#[rustfmt::skip]
pub(super) const BASELINES: [Baseline; 9] = [
    Baseline { extension: "py", before: "from typing import *\n", after: "Solution().jump([1, 1])", script: "python3 own.py" },
    Baseline {
        extension: "cpp",
        before: "#include <bits/stdc++.h>\nusing namespace std;\n",
        after: "int main() { vector<int> nums{1, 1}; return Solution().jump(nums) - 1; }",
        script: "c++ -std=c++2b -D_GLIBCXX_ASSERTIONS $CHECKS own.cpp -o own && ./own",
    },
    Baseline { extension: "c", before: "#include <math.h>\n#include <stdio.h>\n", after: "", script: "cc $CHECKS own.c -o own -lm && ./own" },
    Baseline {
        extension: "java",
        before: "",
        after: "class Own { public static void main(String[] a) { new Solution().jump(new int[] {1, 1}); } }",
        script: "javac -d . own.java && java -cp . Own",
    },
    // The compiler alone, since `dotnet build` takes several times as long.
    Baseline {
        extension: "cs",
        before: "using System;\n",
        after: "class Own { static void Main() { new Solution().Jump(new[] {1, 1}); } }",
        script: r#"home=$(dotnet --list-sdks | sed -n '$s/.*\[\(.*\)\/sdk\]/\1/p'); run=$(ls -d "$home"/shared/Microsoft.NETCore.App/* | tail -n 1)
            echo "{\"runtimeOptions\":{\"framework\":{\"name\":\"Microsoft.NETCore.App\",\"version\":\"${run##*/}\"}}}" >own.runtimeconfig.json
            dotnet "$(ls "$home"/sdk/*/Roslyn/bincore/csc.dll | tail -n 1)" -nologo -optimize -debug:embedded -main:Own -out:own.dll \
                $(printf -- '-r:%s ' "$run"/System.*.dll) own.cs && dotnet own.dll"#,
    },
    Baseline { extension: "js", before: "", after: "jump([1, 1]);", script: "node own.js" },
    Baseline { extension: "ts", before: "", after: "jump([1, 1]);", script: "tsc --target es2022 --lib esnext --skipLibCheck --noEmitOnError false own.ts; node own.js" },
    Baseline { extension: "rs", before: "struct Solution;\n", after: "fn main() { Solution::jump(vec![1, 1]); }", script: "rustc --edition 2024 -C opt-level=1 own.rs && ./own" },
    Baseline { extension: "go", before: "package main\n", after: "func main() { jump([]int{1, 1}) }", script: "go build -o own own.go && ./own" },
];

pub(super) fn run(table: &mut Table) -> Result<()> {
    for baseline in &BASELINES {
        let Baseline { extension, before, after, script } = *baseline;
        let folder = tempfile::tempdir()?;
        let cache = folder.path().join("cache");
        let name = format!("plain_jump.{extension}");
        let text =
            fs::read_to_string(root().join("crates/judge/tests/solutions/accepted").join(&name))?;
        // The Rust one has imports from a project, which would need repairs.
        let text: String =
            text.split_inclusive('\n').filter(|line| !line.starts_with("use ")).collect();
        let comment = if extension == "py" { "#" } else { "//" };
        let mut edits = 0..;
        let mut judge = |cache: &Path| -> Result<f64> {
            fs::write(folder.path().join(&name), format!("{text}{comment} {:?}\n", edits.next()))?;
            seconds(snake("judge").arg(&name).env("SNAKE_CACHE_DIR", cache).current_dir(&folder))
        };
        judge(Path::new(""))?;
        let uncached = judge(Path::new(""))?;
        let first = judge(&cache)?;
        snake_testkit::wait_until("the cache is filled", || {
            let entries = fs::read_dir(&cache).into_iter().flatten().flatten();
            Ok(entries.into_iter().all(|entry| entry.path().join("ready").exists()))
        })?;
        let (mut ours, mut own) = (f64::MAX, f64::MAX);
        for round in 0..ROUNDS {
            ours = ours.min(judge(&cache)?);
            let whole = format!("{before}{text}{after}\n{comment} {round}\n");
            fs::write(folder.path().join(format!("own.{extension}")), whole)?;
            own = own.min(shell_seconds(script, folder.path())?);
        }
        let work = format!(
            "Judging `{name}`: {ours:.2} s, its own tools {own:.2} s, the first run {first:.2} s, with no cache {uncached:.2} s"
        );
        if extension == "cpp" {
            table.add(&work, ours / own, "×", AtMost(0.6));
        } else {
            table.add(&work, ours - own, " s more", AtMost(0.5));
        }
    }
    Ok(())
}

pub(super) fn seconds(command: &mut Command) -> Result<f64> {
    let started = Instant::now();
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} failed: {output:?}");
    Ok(started.elapsed().as_secs_f64())
}

/// The time that a line of the shell takes. It may use `$CHECKS`.
pub(super) fn shell_seconds(script: &str, folder: &Path) -> Result<f64> {
    seconds(Command::new("sh").args(["-c", script]).env("CHECKS", CHECKS).current_dir(folder))
}
