use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::build::recipe::{File, Invocation, Job, Recipe};
use crate::build::tools;
use crate::error::{JudgeError, refuse};
use crate::language::outline::regex;

const RUNTIME: &str = "Microsoft.NETCore.App";

/// One version of an SDK or a runtime.
struct Installed {
    version: String,
    folder: PathBuf,
}

/// The compiler is run directly, since `dotnet build` takes several times as long.
pub(super) fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    let dotnet = tools::find(&["dotnet"], "csharp")?;
    let sdk = newest(&dotnet, "--list-sdks", "")?;
    let runtime = newest(&dotnet, "--list-runtimes", RUNTIME)?;
    let mut references = String::new();
    for entry in fs::read_dir(&runtime.folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with("System.") && name.ends_with(".dll") {
            references += &format!("-reference:\"{}\"\n", path.display());
        }
    }
    let config =
        json!({"runtimeOptions": {"framework": {"name": RUNTIME, "version": runtime.version}}});
    let files = vec![
        job.copy("Judged.cs"),
        harness_file!("JudgeHarness.cs"),
        File::new("references", &references),
        File::new("program.runtimeconfig.json", &config.to_string()),
    ];
    let invocation = |program: &Path, arguments: &str| {
        Invocation::new(&dotnet, "")
            .argument(program)
            .arguments(arguments.split_whitespace())
            .variable("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
            .variable("DOTNET_EnableDiagnostics", "0")
            // It would need memory of a kind that the sandbox refuses.
            .variable("DOTNET_EnableWriteXorExecute", "0")
    };
    let optimize = job.flags("-optimize", "");
    let compile = invocation(
        &sdk.folder.join("Roslyn/bincore/csc.dll"),
        &format!(
            "-nologo -noconfig -nostdlib -warn:3 -nowarn:105,168,169,219,414,649,1701,1702,8321,8632 {optimize} -unsafe -langversion:latest -debug:embedded \
         -codepage:65001 -preferreduilang:en -main:JudgeHarness -out:program.dll @references Judged.cs JudgeHarness.cs"
        ),
    );
    let heap_bytes = (u64::from(job.options.memory_mib()) << 20) * 7 / 8;
    let run = invocation(Path::new("program.dll"), "")
        .variable("DOTNET_GCHeapHardLimit", format!("{heap_bytes:x}"));
    let mut recipe = Recipe::new(files, vec![compile.arguments(job.companion_names())], run);
    recipe.tool_folders =
        vec![sdk.folder.join("../../host"), runtime.folder.join(".."), sdk.folder];
    Ok(vec![recipe])
}

/// The last that `dotnet` lists on a line that starts with `prefix`.
fn newest(dotnet: &Path, flag: &str, prefix: &str) -> Result<Installed, JudgeError> {
    let list = tools::ask(dotnet, &[flag]).unwrap_or_default();
    let line = regex(&format!(r"(?m)^{prefix} ?(\d\S*) \[(.+)\]$"));
    let Some(found) = line.captures_iter(&list).last() else {
        refuse!("judging csharp needs the .NET SDK, version 6 or later");
    };
    Ok(Installed { version: found[1].into(), folder: Path::new(&found[2]).join(&found[1]) })
}
