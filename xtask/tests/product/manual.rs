//! The manual's examples print what it says they do.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use tempfile::tempdir;

#[test]
fn every_console_example_is_true() -> Result<()> {
    let Some(_) = snake_testkit::tool(&["python3"], "the manual's test")? else { return Ok(()) };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut pages = vec![root.join("README.md")];
    pages.extend(
        fs::read_dir(root.join("docs"))?
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.extension() == Some("md".as_ref())),
    );
    let mut examples = 0;
    for page in pages {
        let (folder, text) = (tempdir()?, fs::read_to_string(page)?);
        let blocks = text.split("```console").skip(1).flat_map(|rest| rest.split("\n```").next());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("snake() {{ \"$0\" \"$@\" 2>&1; }}; {line}")])
                .arg(xtask::program("snake")?);
            let output =
                shell.current_dir(&folder).env("SNAKE_DATA_DIR", folder.path()).output()?;
            assert_eq!(String::from_utf8(output.stdout)?.trim_end(), expected.trim_end(), "{line}");
            examples += 1;
        }
    }
    assert!(examples >= 5);
    Ok(())
}
