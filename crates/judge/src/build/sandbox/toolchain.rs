//! What a tool needs to read, wherever its user has installed it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::build::tools;
use crate::language::outline::regex;

/// What a tool needs of the folder above its `bin`. That may be a home folder, so the rest is shut.
const PARTS_OF_AN_INSTALLATION: &str =
    "bin conf include lib lib64 libexec package.json pyvenv.cfg release";
/// Homebrew keeps each package in a keg of its own, and links them through these.
const PARTS_OF_HOMEBREW: [&str; 5] = ["Cellar", "opt", "lib", "bin", "include"];
const STORES: [&str; 2] = ["/nix/store", "/gnu/store"];

/// `tool` is an absolute path.
pub(super) fn files_for(tool: &Path) -> Vec<PathBuf> {
    let mut files = vec![tool.to_owned()];
    let installation = tool.ancestors().nth(2).unwrap_or(tool);
    for part in fs::read_dir(installation).into_iter().flatten().flatten() {
        let name = part.file_name().to_string_lossy().into_owned();
        if PARTS_OF_AN_INSTALLATION.split(' ').any(|known| known == name)
            || name.ends_with("-linux-gnu")
        {
            files.push(part.path());
        }
    }
    let cellar = tool.ancestors().find(|folder| folder.ends_with("Cellar"));
    if let Some(prefix) = cellar.and_then(Path::parent) {
        files.extend(PARTS_OF_HOMEBREW.map(|part| prefix.join(part)));
    }
    files.extend(STORES.iter().filter(|store| tool.starts_with(store)).map(PathBuf::from));
    if !tool.starts_with("/usr/bin") && !tool.starts_with("/bin") {
        files.extend(shared_libraries(tool));
    }
    files
}

fn shared_libraries(tool: &Path) -> Vec<PathBuf> {
    // It fails for a script, and for a program that has none.
    let script = r#"ldd "$0" || true"#;
    let list = tools::answer("/bin/sh".as_ref(), &["-c", script, &tool.to_string_lossy()]);
    let library = regex(r"(?m)^\s*(?:\S+ => )?(/.*) \(0x");
    library.captures_iter(&list.unwrap_or_default()).map(|found| found[1].into()).collect()
}
