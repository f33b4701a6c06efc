use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::build::recipe::{File, Invocation, Job, Recipe};
use crate::build::tools;
use crate::error::{JudgeError, refuse};
use crate::language::outline::regex;

const RUNTIME: &str = "Microsoft.NETCore.App";
const FLAGS: &str = "-nologo -noconfig -nostdlib -unsafe -langversion:latest -debug:embedded -codepage:65001 \
    -warn:3 -nowarn:105,168,169,219,414,649,1701,1702,8321,8632 @references";
const PROGRAM: &str = "-main:JudgeEntry -out:program.dll Judged.cs JudgeEntry.cs";

/// The compiler is run directly, since `dotnet build` takes several times as long.
pub(super) fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    let mut dotnet = tools::find(&["dotnet"], "csharp")?;
    let sdk = newest(&dotnet, "--list-sdks", "")?;
    let runtime = newest(&dotnet, "--list-runtimes", RUNTIME)?;
    if let Some(home) = sdk.ancestors().nth(2).filter(|_| tools::is_shim(&dotnet)) {
        dotnet = home.join("dotnet");
    }
    let mut references = String::new();
    for entry in fs::read_dir(&runtime)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with("System.") && name.ends_with(".dll") {
            references += &format!("-reference:\"{}\"\n", path.display());
        }
    }
    let version = runtime.file_name().unwrap_or_default().to_string_lossy();
    let config = json!({"runtimeOptions": {"framework": {"name": RUNTIME, "version": version}}});
    let references = File::new("references", &references);
    let harness = harness_file!("JudgeHarness.cs");
    let mut files = vec![
        job.copy("Judged.cs"),
        harness_file!("JudgeEntry.cs"),
        references.clone(),
        File::new("program.runtimeconfig.json", &config.to_string()),
    ];
    let start = |program: &Path| {
        Invocation::new(&dotnet, "")
            .argument(program)
            // This also keeps the compiler's messages in English.
            .variable("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
            .variable("DOTNET_EnableDiagnostics", "0")
            // It would need memory of a kind that the sandbox refuses.
            .variable("DOTNET_EnableWriteXorExecute", "0")
    };
    let csc = start(&sdk.join("Roslyn/bincore/csc.dll"))
        .arguments(FLAGS.split(' '))
        .argument(job.flags("-optimize+", "-optimize-"));
    let library = csc.clone().arguments(["-target:library", &harness.name]);
    let cached = job.cached(&version, vec![harness.clone(), references], library);
    let mut compile = csc.arguments(PROGRAM.split(' ')).arguments(job.companion_names());
    let mut harness_assembly = PathBuf::from("program.dll");
    if let Some(entry) = cached.as_ref().filter(|entry| entry.is_ready()) {
        harness_assembly = entry.path.join("JudgeHarness.dll");
    } else {
        compile = compile.argument(&harness.name);
        files.push(harness);
    }
    let heap_bytes = (u64::from(job.runner.limits.memory_mib()) << 20) * 7 / 8;
    let run = start(Path::new("program.dll"))
        .argument(harness_assembly)
        .variable("DOTNET_GCHeapHardLimit", format!("{heap_bytes:x}"));
    let mut recipe = Recipe::new(files, vec![compile], run);
    if let Some(mut entry) = cached {
        entry.is_for_compiling = false;
        recipe.cached.push(entry);
    }
    recipe.tool_folders = vec![sdk.join("../../host"), runtime.join(".."), sdk];
    Ok(vec![recipe])
}

/// The folder, named for its version, of the last that `dotnet` lists after `prefix`.
fn newest(dotnet: &Path, flag: &str, prefix: &str) -> Result<PathBuf, JudgeError> {
    let list = tools::answer(dotnet, &[flag]).unwrap_or_default();
    let line = regex(&format!(r"(?m)^{prefix} ?(\d\S*) \[(.+)\]$"));
    let Some(found) = line.captures_iter(&list).last() else {
        refuse!("judging csharp needs the .NET SDK, version 6 or later");
    };
    Ok(Path::new(&found[2]).join(&found[1]))
}
